// Sheets: small forms that open over the table. Without script, `:target` opens them.
import { discard, hasChanges } from "./drafts.js";

const LINKS = "a[href^='#sheet-'], .sheet a[data-close]";

/** @type {HTMLElement | null} */
let opener = null;

export function openSheet() {
  return document.querySelector("#sheets > [data-open]");
}

/** @param {Element | null} piece */
function formsOf(piece) {
  return [...(piece?.querySelectorAll("form") ?? [])];
}

/** @param {Element | null} piece */
export function isBeingFilledIn(piece) {
  return piece === openSheet() && formsOf(piece).some(hasChanges);
}

export function closeSheet() {
  const sheet = openSheet();
  if (!sheet) return;
  // A field that was touched would keep its old words when someone else changes them.
  for (const form of formsOf(sheet)) if (!hasChanges(form)) discard(form);
  sheet.removeAttribute("data-open");
  if (sheet.hasAttribute("data-withdrawn")) sheet.remove();
  if (opener?.isConnected) opener.focus({ preventScroll: true });
}

/** @param {Element | null} piece */
export function showSheet(piece) {
  if (piece !== openSheet()) closeSheet();
  piece?.setAttribute("data-open", "");
  // A phone brings up its keyboard only during the tap itself.
  const field = piece?.querySelector("form:only-of-type [name^='text.']");
  const first = field ?? piece?.querySelector(".sheet");
  if (first instanceof HTMLElement) first.focus();
}

function cancel() {
  for (const form of formsOf(openSheet())) discard(form);
  closeSheet();
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(LINKS);
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if (link.hasAttribute("data-close")) return cancel();
  showSheet(document.getElementById(link.hash.slice(1)));
  if (!link.closest(".sheet")) opener = link;
});

// It listens first, so as not to close a sheet that the same tap goes on to open.
document.addEventListener(
  "click",
  ({ target }) => {
    const outside =
      target instanceof Element && !target.closest(".sheet, .bar, #moments, #tap-guard");
    if (outside && !isBeingFilledIn(openSheet())) closeSheet();
  },
  { capture: true },
);

document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
