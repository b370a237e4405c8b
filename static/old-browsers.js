// Fills in what the other scripts and the templates use, and the oldest supported browsers lack.

if (!AbortSignal.timeout) {
  AbortSignal.timeout = (milliseconds) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  };
}

// Safari 15.0 to 15.3 has the property, and leaves it empty for a <button>.
{
  let pressed;
  addEventListener("click", ({ target }) => (pressed = target.closest("button")), true);
  addEventListener(
    "submit",
    (event) => {
      if (!event.submitter && pressed?.form === event.target)
        Object.defineProperty(event, "submitter", { value: pressed });
    },
    true,
  );
}

// Opening one of the <details> that share a name closes the others.
if (!("name" in HTMLDetailsElement.prototype)) {
  addEventListener(
    "toggle",
    ({ target }) => {
      if (!target.matches("details[name][open]")) return;
      for (const other of document.getElementsByName(target.getAttribute("name")))
        if (other !== target) other.removeAttribute("open");
    },
    true,
  );
}
