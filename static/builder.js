// A purchase keeps the panel's scroll and focus. Moving to another panel starts at its top.

let shown, wasOpen;
const view = () => document.querySelector("#panel [data-view]")?.dataset.view;
const sheet = () => document.querySelector("#panel .open");
const onPhone = () => matchMedia("(width < 900px)").matches;

document.addEventListener("htmx:beforeRequest", () => ([shown, wasOpen] = [view(), sheet()]));
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  // Its offer to buy anyway belongs to the list that has just been replaced.
  if (detail.target.id === "wares") document.querySelector("#notice .refusal")?.remove();
  if (detail.target.id !== "panel") return;
  // So that a reload comes back to the same place, and Back closes a phone's sheet.
  const { url } = document.querySelector("#panel [data-view]").dataset;
  const opened = onPhone() && sheet() && !wasOpen;
  if (opened) {
    wasOpen = true;
    history.replaceState(null, ""); // Without htmx's mark, coming back needs no reload.
    history.pushState({ sheet: true }, "", url);
  } else history.replaceState(history.state, "", url);
  if (view() === shown && !opened) return;
  document.querySelector("#notice .refusal")?.remove();
  shown = view();
  detail.target.scrollTop = 0;
  detail.target.querySelector("h2").focus({ preventScroll: true });
});

document.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("#panel [data-close]")) return;
    event.preventDefault();
    event.stopPropagation();
    sheet().classList.remove("open");
    if (history.state?.sheet) history.back();
    else history.replaceState(history.state, "", location.pathname);
  },
  true,
);

addEventListener("popstate", () => {
  if (history.state?.sheet) location.reload();
  else sheet()?.classList.remove("open");
});

// Some browsers keep a page for Back whatever its headers say.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// A link to a fighter's panel shows their card beside it.
const asked = new URLSearchParams(location.search).get("fighter");
document.getElementById(`f-${asked}`)?.scrollIntoView({ block: "nearest" });
