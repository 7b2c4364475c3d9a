// Sends a form without leaving the page. What was typed stays until the server has taken it.
import { followVoices, lacksVoice } from "./composer.js";
import { forgetChoices, hasChanges, hasTyping, sending } from "./drafts.js";
import { expect } from "./live.js";
import { goTo, onceShown } from "./screen.js";
import { closeSheet, formsOf, isBeingFilledIn, openSheet, showSheet } from "./sheets.js";
import { message, report } from "./signals.js";

const TRIES = 4;
const SLOW_MS = 3000;
const DOUBLE_TAP_MS = 450;

/**
 * Every try carries the same request id, so a move that did arrive is not made twice.
 * @param {string} address
 * @param {URLSearchParams} body
 */
async function post(address, body) {
  for (let tried = 1; ; tried++) {
    try {
      const headers = { accept: "application/json" };
      const signal = AbortSignal.timeout?.(10000);
      const response = await fetch(address, { method: "POST", body, headers, signal });
      if (response.status !== 503 || tried === TRIES) return await response.json();
    } catch {
      if (tried === TRIES) return null;
    }
    await new Promise((resolve) => setTimeout(resolve, 400 * tried));
  }
}

/** @type {WeakMap<HTMLFormElement, {said: string, id: string}>} */
const unanswered = new WeakMap();

/**
 * Give a function that sends what is in a form now, and says whether the table took it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function prepare(form, button) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  body.delete("request_id");
  const said = body.toString();
  const earlier = unanswered.get(form);
  const id =
    earlier?.said === said ? earlier.id : crypto.getRandomValues(new Uint32Array(3)).join("");
  // Pausing twice does no harm, and a pause mistaken for a repeat would.
  if (!button?.matches("[data-always-new]")) unanswered.set(form, { said, id });
  body.set("request_id", id);
  if (form.matches(".composer, .talk-box"))
    body.set("utc_offset", `${-new Date().getTimezoneOffset()}`);

  const clear = sending(form);
  for (const each of [form, button]) each?.setAttribute("aria-busy", "true");
  return async (go = true) => {
    const slow = setTimeout(() => report(message("slow")), SLOW_MS);
    const answer = go && (await post(document.body.dataset.here ?? "", body));
    clearTimeout(slow);
    for (const each of [form, button]) each?.removeAttribute("aria-busy");
    if (go) report(answer ? (answer.error?.message ?? "") : message("unreachable"));
    if (!answer || answer.error) {
      if (form.matches(".option")) forgetChoices(form); // Or it would seem to have been saved.
      return false;
    }

    unanswered.delete(form);
    // An option that was cleared sooner would flick back to its old value.
    if (form.matches(".option")) onceShown(answer.revision, clear);
    else clear();
    followVoices();
    form.closest(".fold:not(.stays-open)")?.removeAttribute("open");
    const sheet = openSheet();
    const done = sheet && !isBeingFilledIn(sheet);
    if (done && (sheet.contains(form) || !form.isConnected)) closeSheet();
    const leadsOn = queued > 1 && form.querySelector("[data-from]");
    if (answer.goto && !leadsOn) goTo(answer.goto);
    else expect(answer.revision);
    return true;
  };
}

/**
 * List the forms whose words or choices the main button would leave behind. They are sent first.
 * @param {HTMLElement | null} button
 */
function besides(button) {
  const beside = button?.matches(".dock .primary") ? ["#sheets > :not([data-withdrawn]) form"] : [];
  if (button?.matches("#reading [name='pick.voice']")) beside.push("form:has([data-from])");
  if (button?.matches("[data-closes]")) beside.push("form.composer:has(:checked)");
  const forms = beside.flatMap((selector) => [...document.querySelectorAll(selector)]);
  return /** @type {HTMLFormElement[]} */ (forms).filter(
    (form) =>
      (form.matches(".composer") ? hasTyping : hasChanges)(form) && !form.hasAttribute("aria-busy"),
  );
}

/**
 * Words are not sent for the player if they are out of sight, come with a warning, or still need
 * someone to be chosen for them.
 * @param {HTMLFormElement} form
 */
function needsAttention(form) {
  const sheet = form.closest("#sheets > *");
  return sheet && (sheet !== openSheet() || form.querySelector("button[name], .hint"));
}

/** Moves go one at a time, so that none overtakes what was typed or chosen before it. */
let queue = Promise.resolve(true);
let queued = 0;

/** @param {ReturnType<typeof prepare>[]} sends */
function enqueue(sends) {
  if (!queued) queue = Promise.resolve(true);
  for (const send of sends) {
    queued++;
    queue = queue.then(send).finally(() => queued--);
  }
}

/**
 * Send only what was changed, so that two people writing about one person overwrite nothing else.
 * @param {Element | null} sheet
 */
function save(sheet) {
  const edits = formsOf(sheet).filter((form) => form.matches(".edit") && hasChanges(form));
  if (!edits.length) closeSheet();
  enqueue(edits.filter((form) => !isRepeat(form, null)).map((form) => prepare(form, null)));
}

/**
 * A form that is on its way takes no second move, unless that is plainly another one.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function isRepeat(form, button) {
  const another = form.matches(".option") || button?.matches(".person:not(.strong, [aria-busy])");
  return form.hasAttribute("aria-busy") && !another;
}

/**
 * To reply under an open recap is to have read it. If this fails, the recap only stays.
 * @param {HTMLFormElement} reply
 */
function markRead(reply) {
  const [form] = formsOf(document.querySelector("#recap [open]"));
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (form && body.get("as") === new FormData(reply).get("as")) {
    post(document.body.dataset.here ?? "", body);
  }
}

let pausedAt = Number.NEGATIVE_INFINITY;

/**
 * A pause never waits its turn. A double tap is one pause, or it would seem that two had asked.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} button
 */
function pause(form, button) {
  if (performance.now() - pausedAt < DOUBLE_TAP_MS) return;
  pausedAt = performance.now();
  prepare(form, button)();
}

document.addEventListener("submit", (event) => {
  const [form, button] = [/** @type {HTMLFormElement} */ (event.target), event.submitter];
  if (!document.body.dataset.live || !form.matches("[data-move]:not([data-leaves])")) return;
  event.preventDefault();
  if (button?.matches("[data-always-new]")) return pause(form, button);
  // Whoever is typing keeps the keyboard, and must not send a line past a limit that is news.
  if (document.querySelector("[data-showing=large] .limits")) return report(message("read-limits"));
  if (isRepeat(form, button)) return;
  if (lacksVoice(form)) return report(lacksVoice(form) ?? "");

  if (form.matches(".edit")) return save(form.closest(".sheet"));

  const first = besides(button);
  const unfinished = first.find(needsAttention);
  if (unfinished) {
    showSheet(unfinished.closest("#sheets > *"));
    return report(message("unfinished"));
  }
  enqueue([...first.map((each) => prepare(each, null)), prepare(form, button)]);
  if (form.matches(".composer") || button?.matches("[data-closes]")) markRead(form);
});

// A lobby's option is saved as soon as it is chosen.
document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element && target.closest("form.option");
  if (form instanceof HTMLFormElement) form.requestSubmit();
});

document.addEventListener(
  "invalid",
  (event) => {
    if (!(event.target instanceof Element && event.target.matches(".cards input"))) return;
    event.preventDefault();
    report(message("choose-a-card"));
  },
  { capture: true },
);
