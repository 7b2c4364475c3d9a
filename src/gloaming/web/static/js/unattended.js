// What a TV has to do for itself, since nobody touches it.

const PAGE_MS = 8000;

let touched = false;

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** Show by turns what does not fit, until someone turns out to be there to scroll. */
function turnPage() {
  const middle = document.querySelector(".middle");
  // It is inert while a large moment hides it.
  if (!middle || touched || middle.hasAttribute("inert")) return;
  const below = middle.scrollHeight - middle.clientHeight - middle.scrollTop;
  middle.scrollTo(0, below > 16 ? middle.scrollTop + middle.clientHeight * 0.7 : 0);
}

for (const type of ["wheel", "touchmove"]) {
  addEventListener(type, () => (touched = true), { passive: true });
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
setInterval(turnPage, PAGE_MS);

export {};
