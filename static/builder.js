// A purchase keeps the panel's scroll and focus. Moving to another panel starts at its top.

let shown;
const view = () => document.querySelector("#panel [data-view]")?.dataset.view;

document.addEventListener("htmx:beforeRequest", () => (shown = view()));
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target.id !== "panel") return;
  // So that a reload comes back to the same place.
  history.replaceState(history.state, "", document.querySelector("#panel [data-view]").dataset.url);
  if (view() === shown) return;
  shown = view();
  detail.target.scrollTop = 0;
  detail.target.querySelector("h2").focus({ preventScroll: true });
});
