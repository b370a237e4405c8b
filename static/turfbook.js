// Small comforts. Every core form works without them.

const root = document.documentElement;
root.classList.add("js");
try {
  if (localStorage.theme) root.dataset.theme = localStorage.theme;
} catch {
  // Storage may be blocked, and then the system's theme applies.
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function warn(text) {
  const close = element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss" }, "✕");
  close.dataset.dismiss = "";
  const toast = element("div", { className: "toast refusal", role: "alert" }, element("p", {}, text), close);
  document.getElementById("notice").replaceChildren(toast);
}

function reasonIn(xhr) {
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  return page.querySelector("main .lede")?.textContent;
}

function switchTheme() {
  const dark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = dark ? "light" : "dark";
}

async function explain(term) {
  let [name, text] = [term.dataset.name || term.textContent, term.title];
  if (term.href) {
    try {
      const reply = await fetch(term.href, { headers: { Accept: "application/json" } });
      ({ name, text } = await reply.json());
    } catch {
      return warn("The explanation could not be fetched. Check your connection.");
    }
  }
  document.getElementById("tip")?.remove();
  const tip = element("div", { id: "tip", popover: "auto", role: "status" });
  document.body.append(tip);
  tip.showPopover();
  tip.append(element("h2", {}, name), element("p", {}, text));
}

async function copy(button) {
  const source = document.querySelector(button.dataset.copy);
  source.select();
  // The clipboard API is missing over plain HTTP, which is how a club's laptop serves.
  if (navigator.clipboard) await navigator.clipboard.writeText(source.value).catch(() => {});
  else document.execCommand("copy");
  button.textContent = "Copied";
}

const onClick = {
  "[data-dismiss]": (button) => button.closest(".toast").remove(),
  "[data-theme-switch]": switchTheme,
  "[data-print]": () => print(),
  "[data-copy]": copy,
  ".term": explain,
};

document.addEventListener(
  "click",
  (event) => {
    // A fast reply can land between the halves of a double click, bringing a fresh token.
    const button = event.target.closest("form[method=post] button:not([type=button], [data-repeat])");
    if (button && event.detail > 1) return event.preventDefault();
    for (const [selector, act] of Object.entries(onClick)) {
      const target = event.target.closest(selector);
      if (target) {
        event.preventDefault();
        event.stopPropagation();
        return act(target);
      }
    }
  },
  true,
);

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("span.term")) explain(event.target);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A whole error page must not land inside a fragment's place.
  const { xhr } = detail;
  if (xhr.status < 400 || xhr.getResponseHeader("HX-Retarget") || detail.target === document.body) return;
  const reason = reasonIn(xhr);
  if (reason && xhr.status !== 422) {
    detail.shouldSwap = false;
    warn(reason);
  }
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // htmx swaps only the body, so the styles and scripts that the new page needs are added here.
  if (!detail.boosted || detail.target !== document.body || detail.xhr.status !== 200) return;
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  const assets = (doc) => [...doc.head.querySelectorAll("link[href], script[src]")];
  const address = (asset) => asset.getAttribute("href") || asset.getAttribute("src");
  const loaded = new Set(assets(document).map(address));
  for (const asset of assets(page).filter((asset) => !loaded.has(address(asset)))) {
    const source = asset.localName === "link" ? { rel: asset.rel, href: address(asset) } : { src: address(asset) };
    document.head.append(element(asset.localName, source));
  }
});

document.addEventListener("htmx:beforeHistoryUpdate", ({ detail }) => {
  // A change that stays on its page adds no step for Back, and one that leads away starts at the top.
  const next = new URL(detail.history.path, location);
  if (next.pathname !== location.pathname) scrollTo(0, 0);
  else if (detail.requestConfig.verb === "post") detail.history.type = "replace";
});

document.addEventListener("htmx:responseError", ({ detail }) => {
  // A proxy's own error page has no reason in it.
  const reason = reasonIn(detail.xhr) ?? "The server could not take that just now. Try again in a moment.";
  warn(detail.requestConfig.verb === "post" ? `${reason} What you typed is still here.` : reason);
});
document.addEventListener("htmx:sendError", () =>
  warn("That did not reach the server. What you typed is still here: check your connection and try again."),
);
