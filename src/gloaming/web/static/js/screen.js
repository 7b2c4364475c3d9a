// Applies a frame from the server to the page.
import { followVoices, showWriting } from "./composer.js";
import { beforeStrike, dropStruckCorrections, hasTyping, restoreDrafts } from "./drafts.js";
import { isUnseenMoment, presentMoments } from "./moments.js";
import { morph } from "./morph.js";
import { beforeChange } from "./motion.js";
import { beforeStoryChanges, keepEarlier, refreshEarlier } from "./reading.js";
import { beforeSheetChanges, formsOf, isBeingFilledIn } from "./sheets.js";
import { clearAnnouncements, signal } from "./signals.js";
import { guardAgain } from "./taps.js";
import { markNew } from "./unread.js";

/**
 * @typedef {object} Frame
 * @property {boolean} [reload] What this device is to the table has changed.
 * @property {string} [writing] A frame with this seat in it says only that they are writing.
 * @property {number} revision
 * @property {number} edition Rises when something already shown is struck or changed.
 * @property {boolean} whole Whatever is not in `put` is to be dropped.
 * @property {[slot: string, id: string, after: string | null, html: string][]} put
 * @property {string[]} drop
 */

let shown = -1;
let leaving = false;
let edition = Number(document.body.dataset.loadedEdition);

export function revisionShown() {
  return shown;
}

/** @type {{revision: number, act: () => void}[]} */
const waiting = [];

/**
 * @param {number} revision
 * @param {() => void} act
 */
export function onceShown(revision, act) {
  if (shown >= revision) act();
  else waiting.push({ revision, act });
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

// A form that the browser sends itself is leaving too, and a frame must not overtake its answer.
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target instanceof Element && target.matches("[method=post]")) {
    leaving = true;
  }
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) leaving = false;
});

function reload() {
  goTo(document.body.dataset.here ?? location.href);
}

function heading() {
  return document.querySelector("h1")?.textContent;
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
  if (frame.writing) return showWriting(frame.writing);
  const changed = frame.edition !== edition;
  if (changed) {
    dropStruckCorrections();
    clearAnnouncements();
    for (const piece of document.querySelectorAll("[data-withdrawn]")) piece.remove();
  }
  const moved = frame.revision !== shown && shown >= 0;
  [shown, edition] = [frame.revision, frame.edition];

  const focused = document.activeElement;
  const [editionBefore, headingBefore, animate] = [pageEdition(), heading(), beforeChange()];
  const keepPlace = beforeStoryChanges();
  const followSheet = beforeSheetChanges();
  const dropStruckEdits = changed ? beforeStrike() : undefined;

  const kept = new Set(frame.put.map(([, id]) => id));
  const all = [...document.querySelectorAll(".slot > .piece")].map((piece) => piece.id);
  const dropped = new Set(frame.drop);
  const gone = all.filter((id) => (frame.whole ? !kept.has(id) : dropped.has(id)));
  for (const id of gone) {
    const piece = document.getElementById(id);
    // It stays until the player has done with it.
    const stays = piece && !changed && (isBeingFilledIn(piece) || isUnseenMoment(piece));
    if (stays) piece.setAttribute("data-withdrawn", "");
    else if (piece && !keepEarlier(piece)) piece.remove();
  }
  const missedLines = !document.querySelector("#feed > *") && frame.whole;
  const arrived = frame.put.flatMap(put);
  if (changed || missedLines) refreshEarlier();
  for (const piece of arrived) {
    const writer = piece.querySelector("#feed .passage[data-by]")?.getAttribute("data-by");
    if (writer) showWriting(writer, false);
  }

  for (const { revision, act } of waiting.splice(0)) onceShown(revision, act);
  dropStruckEdits?.();
  if (pageEdition() !== editionBefore) {
    import("./editions.js").then(({ showNewEdition }) => showNewEdition(changed, reload), reload);
  }
  if (document.querySelector(".share")) import("./sharing.js");
  restoreDrafts();
  followVoices();
  keepPlace();
  markNew();
  keepPlace(); // A mark takes room too.
  keepFocus(focused);
  followSheet();
  const alerted = arrived.some((piece) => piece.matches("#alerts > :not(#recap)"));
  if (alerted || heading() !== headingBefore) document.querySelector(".middle")?.scrollTo(0, 0);
  if (alerted && !document.getElementById("pages")) scrollTo(0, 0);
  // On a phone, a lesson's next step or the ending would be behind the drawer.
  const shut = document.body.dataset.drawer && document.querySelector(".tabs .shut");
  const stepped = arrived.some((piece) => piece.querySelector("[data-step]"));
  const ended =
    arrived.some(({ id }) => id === "farewell") &&
    !formsOf(document.querySelector(".drawers")).some(hasTyping);
  if ((stepped || ended) && shut instanceof HTMLElement && shut.offsetParent) shut.click();
  if (moved) guardAgain();
  animate();
  presentMoments();
  signal(arrived);
  document.body.dataset.revision = String(shown);
}

/**
 * When the button that was pressed is gone, go on from the table and not the top of the page.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  const next = focused.isConnected ? focused : document.querySelector(".middle, .plain main");
  if (!(next instanceof HTMLElement)) return;
  if (next !== focused && next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
}
