// The tracker's taps wait in a queue that outlives a reload. Each keeps its own token, so sending
// one again is harmless. Replies are patched in, so nothing that is open or typed is disturbed.

(() => {
  const POLL_EVERY = 2000;
  const PATIENCE = 8000;
  const tracker = () => document.getElementById("tracker");
  let waiting = [];
  let waitingFor = null;
  let sending = false;
  let polling = false;
  let stuck = false;
  let missedPolls = 0;

  function queue() {
    if (waitingFor !== tracker().dataset.taps) {
      waitingFor = tracker().dataset.taps;
      try {
        waiting = JSON.parse(localStorage[waitingFor] || "[]");
      } catch {
        waiting = [];
      }
      stuck = waiting.length > 0;
    }
    return waiting;
  }

  function keep(taps) {
    waiting = taps;
    try {
      if (taps.length) localStorage[waitingFor] = JSON.stringify(taps);
      else localStorage.removeItem(waitingFor);
    } catch {
      // Without storage, the queue lasts as long as the page.
    }
    showQueue();
  }

  function showQueue() {
    if (!tracker()) return;
    const taps = queue();
    for (const button of tracker().querySelectorAll("button[name=tap]")) {
      button.classList.toggle("sending", taps.some(({ fields }) => fields.tap === button.value));
    }
    const banner = document.getElementById("unsent");
    const lost = stuck && taps.length > 0;
    const more = taps.length > 3 ? `, and ${taps.length - 3} more` : "";
    const text = lost
      ? `Did not reach the server: ${taps.slice(0, 3).map(({ label }) => label).join(", ")}${more}.`
      : "No connection, so this page may be behind.";
    banner.hidden = !lost && missedPolls < 2;
    if (banner.firstElementChild.textContent !== text) banner.firstElementChild.textContent = text;
    banner.querySelector("[data-forget]").hidden = !lost;
  }

  function patch(old, next) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
      return;
    }
    for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
      if (name === "open" || old.getAttribute(name) === next.getAttribute(name)) continue;
      if (next.hasAttribute(name)) old.setAttribute(name, next.getAttribute(name));
      else old.removeAttribute(name);
    }
    // Old nodes are only ever removed, never moved: a move would lose focus and scroll.
    const key = (node) => `${node.nodeName}#${node.getAttribute?.("id") ?? ""}`;
    let cursor = old.firstChild;
    for (const wanted of [...next.childNodes]) {
      let match = cursor;
      while (match && key(match) !== key(wanted)) {
        match = wanted.nodeType === Node.ELEMENT_NODE ? match.nextSibling : null;
      }
      if (!match) {
        old.insertBefore(wanted, cursor);
        continue;
      }
      while (cursor !== match) cursor = drop(cursor);
      patch(match, wanted);
      cursor = match.nextSibling;
    }
    while (cursor) cursor = drop(cursor);
  }

  function drop(node) {
    const following = node.nextSibling;
    node.remove();
    return following;
  }

  function catchUp(html) {
    const next = new DOMParser().parseFromString(html, "text/html").getElementById("tracker");
    const now = tracker();
    if (!next) return location.reload();
    if (now?.dataset.taps === next.dataset.taps && Number(next.dataset.seen) >= Number(now.dataset.seen)) {
      patch(now, next);
    }
  }

  async function ask(url, options) {
    const headers = { "HX-Request": "true", "HX-Current-URL": location.href };
    const reply = await fetch(url, { headers, signal: AbortSignal.timeout(PATIENCE), ...options });
    return { status: reply.status, headers: reply.headers, html: await reply.text() };
  }

  async function send(tap) {
    const { value } = tracker().querySelector("[name=csrfmiddlewaretoken]");
    const signIn = tracker().dataset.signIn;
    const body = new URLSearchParams({ ...tap.fields, csrfmiddlewaretoken: value });
    const reply = await ask(tap.url, { method: "POST", body });
    const onward = reply.headers.get("HX-Redirect");
    const refused = reply.headers.has("HX-Retarget");
    if (onward?.startsWith(signIn)) location.assign(onward);
    if (onward?.startsWith(signIn) || (reply.status !== 200 && !refused)) throw new Error("Not taken");
    stuck = false;
    missedPolls = 0;
    document.getElementById("notice").innerHTML = refused ? reply.html : "";
    if (!refused && !onward) catchUp(reply.html);
    keep(waiting.filter((each) => each !== tap));
    if (onward) location.assign(onward);
  }

  async function flush() {
    if (sending) return;
    sending = true;
    try {
      while (tracker() && queue().length) await send(queue()[0]);
    } catch {
      stuck = true;
    }
    sending = false;
    showQueue();
  }

  async function poll() {
    if (!tracker() || document.hidden || polling || sending) return;
    polling = true;
    if (queue().length) await flush();
    try {
      const url = new URL(tracker().dataset.poll, location);
      url.searchParams.set("seen", tracker().dataset.seen);
      const reply = await ask(url);
      missedPolls = reply.status < 500 ? 0 : missedPolls + 1;
      if (!tracker()) return;
      if (reply.headers.has("HX-Redirect")) location.assign(reply.headers.get("HX-Redirect"));
      else if (reply.status !== 204 && reply.status < 500) catchUp(reply.html);
    } catch {
      missedPolls += 1;
    } finally {
      polling = false;
      showQueue();
    }
  }

  function shut() {
    const sheet = tracker()?.querySelector("[name=sheet][open]");
    if (!sheet) return;
    sheet.open = false;
    sheet.querySelector("summary").focus({ preventScroll: true });
  }

  function describe(button) {
    const about = button.closest(".fighter .sheet")?.ariaLabel;
    const test = button.closest("fieldset.test")?.querySelector("b")?.textContent;
    return [about, test, button.ariaLabel || button.textContent.replace("›", "").trim()].filter(Boolean).join(" ");
  }

  document.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (!form.closest("#tracker") || !button) return;
    event.preventDefault();
    const token = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const fields = { token, tap: button.value, card: form.elements.card?.value ?? "" };
    keep([...queue(), { url: form.getAttribute("action"), fields, label: describe(button) }]);
    if (form.elements.card) form.reset();
    if (button.matches("[data-to-top]")) scrollTo({ top: 0 });
    flush();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-shut]")) shut();
    if (target.closest("[data-retry]")) poll();
    if (target.closest("[data-forget]")) keep([]);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && shut());
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  setInterval(poll, POLL_EVERY);
  if (tracker()) flush();
})();
