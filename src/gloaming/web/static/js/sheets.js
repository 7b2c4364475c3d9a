// Sheets: small forms that open over the table. Without script, `:target` opens them.
import { discard, hasTyping } from "./drafts.js";

const LINKS = "a[href^='#sheet-'], .sheet a[data-close]";

/** @type {HTMLElement | null} */
let opener = null;

export function openSheet() {
  return document.querySelector("#sheets > [data-open]");
}

export function closeSheet() {
  const sheet = openSheet();
  sheet?.removeAttribute("data-open");
  if (sheet?.hasAttribute("data-withdrawn")) sheet.remove();
  if (sheet && opener?.isConnected) opener.focus({ preventScroll: true });
}

/**
 * A sheet that is being typed in stays when its move is withdrawn, and the words stay with it.
 * @param {Element} piece
 */
export function keepsWithdrawn(piece) {
  const kept = piece === openSheet() && [...piece.querySelectorAll("form")].some(hasTyping);
  return piece.toggleAttribute("data-withdrawn", kept);
}

function cancel() {
  for (const form of openSheet()?.querySelectorAll("form") ?? []) discard(form);
  closeSheet();
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(LINKS);
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if (link.hasAttribute("data-close")) return cancel();
  const inSheet = link.closest(".sheet");
  closeSheet();
  if (!inSheet) opener = link;
  const sheet = document.getElementById(link.hash.slice(1));
  sheet?.setAttribute("data-open", "");
  // A phone brings up its keyboard only during the tap itself.
  const fields = sheet?.querySelectorAll("form:only-of-type [name^='text.']") ?? [];
  const first = fields[0] ?? sheet?.querySelector(".sheet");
  if (first instanceof HTMLElement) first.focus();
});

document.addEventListener("click", ({ target }) => {
  const outside = target instanceof Element && !target.closest(`.sheet, .bar, ${LINKS}`);
  if (outside && ![...(openSheet()?.querySelectorAll("form") ?? [])].some(hasTyping)) closeSheet();
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
