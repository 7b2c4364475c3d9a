// Applies a frame from the server to the page.
import { followVoices } from "./composer.js";
import { restoreDrafts } from "./drafts.js";
import { morph } from "./morph.js";
import { clearAnnouncements, signal } from "./signals.js";

/**
 * @typedef {object} Frame
 * @property {boolean} [reload] What this device is to the table has changed.
 * @property {number} revision
 * @property {number} edition Rises when something already shown is struck or changed.
 * @property {boolean} whole Whatever is not in `put` is to be dropped.
 * @property {[slot: string, id: string, after: string | null, html: string][]} put
 * @property {string[]} drop
 */

let shown = -1;
let leaving = false;
let leading = false;
/** @type {number | undefined} */
let edition;

export function revisionShown() {
  return shown;
}

/** Whoever presses the main button goes on to the next moment, whatever they have left open. */
export function lead() {
  leading = true;
}

function pageEdition() {
  return document.querySelector("[data-edition]")?.getAttribute("data-edition");
}

/**
 * Leave this page. The first place asked for wins, whatever frames are still on their way.
 * @param {string} address
 */
export function goTo(address) {
  if (!leaving) location.replace(address);
  leaving = true;
}

function reload() {
  goTo(document.body.dataset.here ?? location.href);
}

function isCorrecting() {
  if (document.querySelector("form[aria-busy]")) return true;
  return [...document.querySelectorAll("textarea")].some(
    (each) => each.value !== each.defaultValue,
  );
}

/** While a hand is being looked through, only a new heading is a new moment. */
function moment() {
  const choosing = document.querySelector("#b-hand .primary");
  return document.querySelector(choosing ? "#heading h1" : "#heading")?.textContent;
}

function isTyping() {
  const field = document.querySelector("textarea:focus, .field :focus");
  return field !== null && /** @type {HTMLInputElement} */ (field).value !== "";
}

/** Someone who is writing, choosing or looking something up is not carried off to a new moment. */
function isBusy() {
  const busy = "textarea:focus, .cards :checked, .slot :is(.fold, .drawer)[open]";
  return document.querySelector(busy) !== null;
}

/** @param {Frame["put"][number]} piece */
function put([slotId, id, afterId, html]) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = /** @type {Element} */ (template.content.firstElementChild);
  const old = document.getElementById(id);
  const slot = document.getElementById(slotId);
  const after = afterId ? document.getElementById(afterId) : null;
  if (old) morph(old, fresh);
  const element = old ?? fresh;
  if (element.parentNode !== slot || element.previousElementSibling !== after) {
    if (after) after.after(element);
    else slot?.prepend(element);
  }
  return old ? [] : [fresh];
}

/** @param {Frame} frame */
export function show(frame) {
  if (frame.reload) return reload();
  if (frame.edition !== edition) clearAnnouncements();
  [shown, edition] = [frame.revision, frame.edition];

  const focused = document.activeElement;
  const [editionBefore, momentBefore] = [pageEdition(), moment()];

  const kept = new Set(frame.put.map(([, id]) => id));
  const all = [...document.querySelectorAll(".slot > .piece")].map((piece) => piece.id);
  for (const id of frame.whole ? all.filter((id) => !kept.has(id)) : frame.drop) {
    document.getElementById(id)?.remove();
  }
  const arrived = frame.put.flatMap(put);

  if (pageEdition() !== editionBefore && !isCorrecting()) reload();
  restoreDrafts();
  followVoices();
  keepFocus(focused);
  if (moment() !== momentBefore && (leading || !isBusy())) scrollTo(0, 0);
  leading = false;
  const asking = arrived.find((piece) => piece.querySelector("[data-announce]"));
  if (asking && !isTyping()) asking.scrollIntoView({ block: "nearest" });
  signal(arrived, isTyping());
  document.body.dataset.revision = String(shown);
}

/**
 * When the button that was pressed is gone, go on from the heading and not the top of the page.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  const next = focused.isConnected ? focused : document.querySelector("main");
  if (!(next instanceof HTMLElement)) return;
  if (next !== focused) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}
