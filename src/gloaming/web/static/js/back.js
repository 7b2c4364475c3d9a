// A phone's Back gesture closes an open sheet or drawer, where the browser lets a page ask for it.
// The history is not used for this: going back through it could show a hand that has been hidden.

/** @type {{destroy(): void, onclose: (() => void) | null} | undefined} */
let watcher;

/** Give the link that closes whatever lies over the table. */
function closer() {
  const sheet = document.querySelector("#sheets > [data-open] [data-close]");
  const shut = document.body.dataset.drawer ? document.querySelector(".tabs .shut") : null;
  return /** @type {HTMLElement | null} */ (sheet ?? shut);
}

function watch() {
  const { CloseWatcher } = /** @type {any} */ (window);
  if (!CloseWatcher || Boolean(watcher) === Boolean(closer())) return;
  watcher?.destroy();
  watcher = closer() ? new CloseWatcher() : undefined;
  if (!watcher) return;
  watcher.onclose = () => {
    watcher = undefined;
    closer()?.click();
    watch();
  };
}

const attributeFilter = ["data-open", "data-drawer"];
new MutationObserver(watch).observe(document.body, { attributeFilter, subtree: true });
