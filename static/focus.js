// Finds a place for the focus when a swap or a dismissal takes away the control that had it.

{
  let held; // What has focus, or had it until a swap.
  let place; // The last of those outside the notice, to come back to.
  let byKeyboard = false;

  const notice = () => document.getElementById("notice");
  const likeness = (control) =>
    [
      control.form?.getAttribute("action")?.split("?")[0],
      control.getAttribute("href"),
      control.name,
      control.localName === "button" && control.value,
      control.getAttribute("aria-label") ?? control.textContent.trim(),
    ].join();

  const take = (target) => {
    if (!target?.offsetHeight || target.checkVisibility?.() === false) return false;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (document.activeElement !== target) return false;
    const { top, bottom } = target.getBoundingClientRect();
    if (byKeyboard && (bottom < 0 || top > innerHeight)) target.scrollIntoView({ block: "nearest" });
    return true;
  };

  // The control's twin, or else the part of the page that it was in.
  const candidates = () => {
    if (place?.path !== location.pathname) return [];
    const parts = place.ids.map((id) => document.getElementById(id)).filter(Boolean);
    const twins = [...(parts[0] ?? document).querySelectorAll(place.tag)].filter((each) => likeness(each) === place.likeness);
    return [...twins, ...parts, notice().firstElementChild];
  };

  const restore = () => {
    if (!held || held.isConnected || document.activeElement !== document.body) return;
    [...candidates(), document.querySelector("h1")].some(take);
  };

  document.addEventListener("keydown", () => (byKeyboard = true), true);
  document.addEventListener("pointerdown", () => ([held, byKeyboard] = [null, false]), true);

  document.addEventListener("focusin", ({ target }) => {
    held = target;
    if (notice().contains(target)) return;
    const ids = [];
    for (let part = target.closest("main [id]"); part; part = part.parentElement.closest("main [id]")) ids.push(part.id);
    place = { path: location.pathname, tag: target.localName, likeness: likeness(target), ids };
  });

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    // An offer to do it anyway is at the far end of the page, too many Tabs away.
    const offer = target === notice() && target.querySelector(".refusal form")?.closest(".refusal");
    if (offer) take(offer);
    else restore();
  });
  document.addEventListener("dismissed", restore);
}
