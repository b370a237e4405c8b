// Keeps a campaign's page fresh. The server answers 204, with no body, while nothing has changed.

{
  const EVERY = 10_000;
  let asking = false;

  const inUse = (board) => {
    const selection = getSelection();
    const fields = [...board.querySelectorAll("input:not([type=hidden], [readonly]), textarea")];
    return (
      fields.some((field) => field === document.activeElement || field.value !== field.defaultValue) ||
      (!selection.isCollapsed && board.contains(selection.anchorNode)) ||
      board.querySelector(".htmx-request")
    );
  };

  const replace = (board, fresh) => {
    const focused = board.contains(document.activeElement) ? document.activeElement : null;
    const opened = [...board.querySelectorAll("details[id][open]")];
    board.replaceWith(fresh);
    htmx.process(fresh);
    for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
    if (!focused) return;
    const twin = (other) => other.id === focused.id && other.href === focused.href && other.textContent === focused.textContent;
    [...fresh.querySelectorAll(focused.localName)].find(twin)?.focus({ preventScroll: true });
  };

  const refresh = async () => {
    const board = document.querySelector("[data-stamp]");
    if (!board || asking || document.hidden || inUse(board)) return;
    const address = new URL(location);
    address.searchParams.set("seen", board.dataset.stamp);
    asking = true;
    try {
      const reply = await fetch(address, { cache: "no-store" });
      if (reply.status === 404) delete board.dataset.stamp;
      if (reply.status !== 200) return;
      const holder = Object.assign(document.createElement("template"), { innerHTML: await reply.text() });
      const fresh = holder.content.querySelector("[data-stamp]");
      if (fresh && board.isConnected && !inUse(board)) replace(board, fresh);
    } catch {
      // Club networks come and go. The next attempt catches up.
    } finally {
      asking = false;
    }
  };

  setInterval(refresh, EVERY);
  document.addEventListener("visibilitychange", refresh);
}
