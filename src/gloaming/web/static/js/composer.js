// The boxes that lines are written in. A line keeps the voice that it was begun in, or asks.

import { forgetChoices, hasTyping } from "./drafts.js";
import { openDrawer } from "./drawers.js";
import { message, report } from "./signals.js";
import { loadForTable, saveForTable } from "./storage.js";

/** @typedef {{value: string, label: string, struck: string | undefined}} Voice */

const WRITING_EVERY_MS = 3000;
const WRITING_SHOWN_MS = 7000;

/** @type {Map<string, Voice | null>} For when storage is switched off. */
const begunIn = new Map();
/** @type {string | undefined} */
let offered;
/** @type {HTMLFormElement | null} */
let shown = null;
let openedStory = false;
let toldAt = Number.NEGATIVE_INFINITY;

/** @param {HTMLFormElement} form */
function partsOf(form) {
  const radios = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[type=radio]")]);
  return { radios, notice: /** @type {HTMLElement} */ (form.querySelector(".begun")) };
}

/**
 * @param {HTMLFormElement} form
 * @param {Voice | null} voice
 */
function remember(form, voice) {
  begunIn.set(form.id, voice);
  saveForTable(`voice ${form.id}`, voice);
}

/**
 * Choose the voice that the line was begun in. If that is closed choose none, and say so.
 * @param {HTMLFormElement} form
 */
function keepVoice(form) {
  const { radios, notice } = partsOf(form);
  const { hold, scene, struck } = notice.dataset;
  /** @type {Voice | null | undefined} */
  const voice = loadForTable(`voice ${form.id}`) ?? begunIn.get(form.id);
  for (const each of radios) each.checked = each.value === voice?.value;
  const same = radios.find((each) => each.checked);
  // The label has a name in it, which may have been struck since.
  if (voice?.label && voice.struck !== struck) remember(form, { ...voice, label: "" });
  const label = same?.dataset.label ?? (voice?.struck === struck && voice?.label);
  const closed = voice?.value.startsWith(`${scene}/`) ? "closed" : "earlier";
  const why = same ? "late" : !label ? "unknown" : hold && hold !== "over" ? "held" : closed;
  const asks = !same || same.closest(".late");
  const text = asks ? message(`begun-${why}`).replace("{0}", () => label || "") : "";
  if (notice.textContent === text) return;
  notice.textContent = text;
  // Between scenes a phone shows the cards, which must not hide a line that is half written.
  if (!text || hold || form.offsetParent || document.body.dataset.drawer) return;
  // One that was left on an earlier visit can wait, if this player has come back to make a move.
  if (!begunIn.get(form.id) && document.querySelector(".waiting[data-state=yours]")) return;
  openedStory = true;
  openDrawer("latest");
}

/** Call it whenever the screen, or what is typed, has changed. */
export function followVoices() {
  for (const box of document.querySelectorAll("textarea")) grow(box);
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector("form.composer"));
  // On a shared device each seat has its own, and the turn may pass while one is being typed in.
  if (shown && shown !== form && hasTyping(shown)) report(message("draft-kept"));
  shown = form;
  if (!form) return;
  (hasTyping(form) ? keepVoice : suggestVoice)(form);
  // On a phone the voices are one row, in which the chosen one must be on show.
  const chip = /** @type {HTMLElement | null} */ (form.querySelector("label:has(:checked)"));
  const row = chip?.parentElement;
  if (!chip || !row) return;
  const [own, all] = [chip.getBoundingClientRect(), row.getBoundingClientRect()];
  row.scrollLeft += Math.min(own.left - all.left, 0) || Math.max(own.right - all.right, 0);
}

/**
 * With a new scene or a new part, an empty box goes back to the voice that the game suggests.
 * @param {HTMLFormElement} form
 */
function suggestVoice(form) {
  const { radios, notice } = partsOf(form);
  const before = offered;
  offered = String(radios.map(({ value }) => value));
  notice.textContent = "";
  if (!loadForTable(form.id)) remember(form, null);
  const unusual = !form.querySelector("label:not(.late) > :checked");
  if ((before ?? offered) !== offered || unusual) forgetChoices(form);
  if (!openedStory) return;
  openedStory = false;
  if (document.body.dataset.drawer === "latest") openDrawer("");
}

/**
 * Say what keeps a form from being sent, if anything does.
 * @param {HTMLFormElement} form
 */
export function lacksVoice(form) {
  return form.matches(".composer:not(:has(:checked))") ? partsOf(form).notice.textContent : "";
}

/** @param {HTMLTextAreaElement} box */
function grow(box) {
  if (!box.value) return box.style.removeProperty("height");
  if (!box.offsetParent) return;
  // The row holds its height meanwhile, or all that is around it would jump.
  const row = /** @type {HTMLElement} */ (box.parentElement);
  const { scrollTop } = box;
  row.style.minHeight = `${row.offsetHeight}px`;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
  row.style.minHeight = "";
  box.scrollTop = scrollTop;
}

/** @param {HTMLFormElement} form */
function tellOthers(form) {
  if (!form.matches(".written-play:not(.voiceless)") || !hasTyping(form)) return;
  if (performance.now() - toldAt < WRITING_EVERY_MS) return;
  toldAt = performance.now();
  const body = new URLSearchParams({ as: String(new FormData(form).get("as") ?? "") });
  fetch(`${document.body.dataset.table}/writing`, { method: "POST", body }).catch(() => {});
}

/** @type {Map<string, number>} */
const writers = new Map();

/**
 * @param {string} seat
 * @param {boolean} [writing]
 */
export function showWriting(seat, writing = true) {
  const place = document.querySelector(`#seat-${seat} .seat`);
  clearTimeout(writers.get(seat));
  if (!writing) return place?.removeAttribute("data-writing");
  place?.setAttribute("data-writing", message("writing"));
  writers.set(seat, setTimeout(showWriting, WRITING_SHOWN_MS, seat, false));
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  const form = target.closest("form.composer");
  if (form instanceof HTMLFormElement) {
    const { radios, notice } = partsOf(form);
    const chosen = radios.find((each) => each.checked);
    const label = chosen?.dataset.label ?? "";
    if (chosen && hasTyping(form)) {
      remember(form, { value: chosen.value, label, struck: notice.dataset.struck });
    }
    if (target.matches("textarea")) tellOthers(form);
  }
  followVoices();
});

// A post may have many paragraphs, so by post Enter begins a new one.
document.addEventListener("keydown", (event) => {
  const box = event.target instanceof Element && event.target.closest(".composer-row textarea");
  // Safari ends composition before this event, and marks it only by its old key code.
  if (!box || event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  const chatty = matchMedia("(hover: hover)").matches && !box.closest(".post-play");
  if (event.ctrlKey || event.metaKey || (chatty && !event.shiftKey)) {
    event.preventDefault();
    box.closest("form")?.requestSubmit();
  }
});

addEventListener("storage", () => setTimeout(followVoices));
