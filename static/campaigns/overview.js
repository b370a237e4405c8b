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
    const returnToPlace = markPlace(board);
    board.replaceWith(fresh);
    htmx.process(fresh);
    returnToPlace();
  };

  const refresh = async () => {
    const board = document.querySelector("[data-stamp]");
    if (!board || asking || document.hidden || inUse(board)) return;
    const address = new URL(location);
    address.searchParams.set("seen", board.dataset.stamp);
    asking = true;
    try {
      const reply = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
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
