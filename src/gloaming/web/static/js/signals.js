// Draws attention: to a screen reader, in the tab's title, and with a soft sound.
import { chime } from "./sound.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("messages"));
const title = document.title;

const TOLD = "#feed > *, #talk > *";

let state = stateNow();
let heard = Math.max(0, ...[...document.querySelectorAll(TOLD)].map(entryOf));
let fading = 0;

/**
 * The script holds no sentence of its own. The server puts them in the page, in its language.
 * @param {string} name
 */
export function message(name) {
  return content.querySelector(`[data-name=${name}]`)?.textContent ?? "";
}

function stateNow() {
  return document.querySelector(".waiting")?.getAttribute("data-state") ?? "";
}

/** @param {Element} piece */
export function entryOf(piece) {
  return Number(piece.id.slice(1));
}

/** @param {Element} element */
export function spoken(element) {
  return (element.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** @param {string} text */
export function announce(text) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
}

/**
 * Tell the player what has gone wrong, or what they must wait for. An empty text clears the last.
 * @param {string} text
 */
export function report(text) {
  trouble.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => trouble.replaceChildren(), 12000);
}

// It has been read by the time that the player does something else.
for (const type of ["pointerdown", "input"]) {
  document.addEventListener(type, ({ target }) => {
    if (target !== document.getElementById("tap-guard")) report("");
  });
}

/** What has been struck must not linger here either. */
export function clearAnnouncements() {
  announcer.replaceChildren();
}

function retitle() {
  const prefix = state && message(state === "paused" ? "paused" : "your-turn");
  document.title = prefix ? `${prefix} · ${title}` : title;
}

/** @param {Element[]} arrived The pieces that were not on the page before. */
export function signal(arrived) {
  const before = state;
  state = stateNow();
  while (announcer.children.length > 20) announcer.firstChild?.remove();

  for (const piece of arrived) {
    const alert = piece.querySelector("[data-announce]");
    if (alert) announce(spoken(alert));
  }
  const told = arrived.filter((piece) => piece.matches(TOLD) && entryOf(piece) > heard);
  for (const piece of told.sort((one, other) => entryOf(one) - entryOf(other))) {
    heard = entryOf(piece);
    announce(spoken(piece));
  }
  if (state === before) return;
  retitle();
  if (state) chime(state === "paused" ? 220 : 440);
  const waiting = document.querySelector(".waiting");
  if (state === "yours" && waiting) announce(spoken(waiting));
}

retitle();
