// Which lines and veils this device has been shown. The server keeps no order of them, which could
// tell whose each is, so only the device knows what is new.
import { loadForTable, saveForTable } from "./storage.js";

export const REMINDER = "m0";

/** @param {Element | null} piece */
function limitsIn(piece) {
  return [...(piece?.querySelectorAll("[data-limit]") ?? [])];
}

/** @param {Element} limit */
function idOf(limit) {
  return limit.getAttribute("data-limit");
}

/** A lobby has the list on its page, so there only what is added from now on is news. */
let onArrival = limitsIn(document.getElementById(REMINDER)).map(idOf);
/** @type {Map<string, (string | null)[]>} For when storage is switched off. */
const shown = new Map();

/** @param {Element} piece */
function keyOf(piece) {
  const readers = piece.querySelector(".large")?.getAttribute("data-readers");
  return typeof readers === "string" ? `limits ${readers}` : "";
}

/**
 * Mark what is new in the reminder, and tell whether anything is.
 * @param {Element} piece
 */
export function hasNewLimits(piece) {
  const key = keyOf(piece);
  const known = key ? (shown.get(key) ?? loadForTable(key)?.known) : onArrival;
  const isNew = (/** @type {Element} */ limit) => !known?.includes(idOf(limit));
  // A pause holds the reminder back, and shows the list itself.
  for (const each of [piece, document.querySelector(".paused")].flatMap(limitsIn)) {
    each.classList.toggle("new", Boolean(known) && isNew(each));
  }
  return limitsIn(piece).some(isNew);
}

/** @param {Element} piece */
export function markLimitsSeen(piece) {
  const [key, known] = [keyOf(piece), limitsIn(piece).map(idOf)];
  onArrival = known;
  shown.set(key, known);
  if (key) saveForTable(key, { known });
}
