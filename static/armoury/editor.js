// The house rules editor: finding a mistake, narrowing a long list, and warning before edits are lost.

const plainSpelling = (text) => text.toLowerCase().replaceAll("our", "or"); // So "armor" finds armour.

const showMistake = () => document.querySelector('.editor [aria-invalid="true"]')?.focus();
showMistake();
document.addEventListener("htmx:afterSettle", ({ target }) => target === document.body && showMistake());

document.addEventListener("input", ({ target }) => {
  target.closest("[data-unsaved]")?.setAttribute("data-unsaved", "yes");
  if (!target.matches("[data-filter]")) return;
  const wanted = plainSpelling(target.value.trim());
  for (const row of document.querySelectorAll("[data-name]")) {
    row.hidden = !plainSpelling(row.dataset.name).includes(wanted);
  }
});

// A form that htmx sends stays unsaved until the reply replaces it.
document.addEventListener("submit", (event) => event.defaultPrevented || event.target.removeAttribute("data-unsaved"));
document.addEventListener("click", ({ target }) =>
  target.closest("[data-leave]")?.closest("form").removeAttribute("data-unsaved"),
);
addEventListener("beforeunload", (event) => {
  if (document.querySelector('[data-unsaved="yes"]')) event.preventDefault();
});
