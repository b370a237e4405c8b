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

function warn(text, fault) {
  const close = element("button", { type: "button", className: "quiet", ariaLabel: "Dismiss" }, "✕");
  close.dataset.dismiss = "";
  const toast = element("div", { className: "toast refusal", role: "alert" }, element("p", {}, text), close);
  if (fault) toast.dataset.fault = fault;
  document.getElementById("notice").replaceChildren(toast);
}

function dismiss(toast) {
  toast.remove();
  document.dispatchEvent(new Event("dismissed"));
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
      return warn("The explanation could not be fetched. Check your connection.", "read");
    }
    document.querySelector("#notice [data-fault=read]")?.remove();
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
  "[data-dismiss]": (button) => dismiss(button.closest(".toast")),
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
  if (event.key === "Escape" && event.target.closest(".toast")) dismiss(event.target.closest(".toast"));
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

const isPoll = ({ elt }) => elt.matches("[hx-trigger^=every]");

function failed({ requestConfig }, reason) {
  if (requestConfig.verb === "post") warn(`${reason} What you typed is still here.`, "change");
  else if (!isPoll(requestConfig) || !document.querySelector("#notice [data-fault]")) warn(reason, "read");
}

document.addEventListener("htmx:responseError", ({ detail }) =>
  // A proxy's own error page has no reason in it.
  failed(detail, reasonIn(detail.xhr) ?? "The server could not take that just now. Try again in a moment."),
);
document.addEventListener("htmx:sendError", ({ detail }) =>
  failed(detail, "That did not reach the server. Check your connection and try again."),
);

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  // Any answer shows that the site is back. A poll's does not mean that a lost change was made.
  const toast = document.querySelector("#notice [data-fault]");
  if (!toast || detail.xhr.status >= 500) return;
  if (toast.dataset.fault === "read" || !isPoll(detail.requestConfig)) dismiss(toast);
  else if (toast.dataset.fault === "change") warn("The site is back. Try your last change again.", "retry");
});
