// Draws attention: to a screen reader, in the tab's title, by a banner, and with a soft sound.
import { message } from "./messages.js";
import { chime } from "./sound.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
const banner = /** @type {HTMLElement} */ (document.getElementById("banner"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const title = document.title;

let state = stateNow();
let heard = Math.max(0, ...[...document.querySelectorAll("#feed > *")].map(entryOf));
let hiding = 0;
let fading = 0;

function stateNow() {
  return document.querySelector(".waiting")?.getAttribute("data-state") ?? "";
}

/** @param {Element} piece */
function entryOf(piece) {
  return Number(piece.id.slice(1));
}

/** @param {Element} element */
function spoken(element) {
  return (element.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** @param {string} text */
function announce(text) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
}

/**
 * Tell the player of something that has gone wrong. An empty text clears the last.
 * @param {string} text
 */
export function report(text) {
  trouble.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => trouble.replaceChildren(), 12000);
}

/** @param {string} text */
function showBanner(text) {
  banner.textContent = text;
  banner.hidden = false;
  retitle(text);
  chime(330);
  clearTimeout(hiding);
  hiding = setTimeout(hideBanner, 6000);
}

function hideBanner() {
  banner.hidden = true;
  banner.replaceChildren();
  retitle();
}

/** What has been struck must not linger here either. */
export function clearAnnouncements() {
  announcer.replaceChildren();
  hideBanner();
}

function retitle(news = "") {
  const turn = state === "yours" ? message("your-turn") : "";
  const prefix = state === "paused" ? message("paused") : news || turn;
  document.title = prefix ? `${prefix} · ${title}` : title;
}

/**
 * @param {Element[]} arrived The pieces that were not on the page before.
 * @param {boolean} typing The page was not scrolled to them, so a question needs its banner.
 */
export function signal(arrived, typing) {
  const before = state;
  state = stateNow();
  if (state === "paused" && before !== state) scrollTo(0, 0);
  while (announcer.children.length > 20) announcer.firstChild?.remove();

  for (const piece of arrived) {
    const alert = piece.querySelector("[data-announce] h2");
    if (alert) announce(spoken(alert));
    if (alert && typing) showBanner(spoken(alert));
    if (piece.parentElement?.id !== "feed" || entryOf(piece) <= heard) continue;
    heard = entryOf(piece);
    announce(spoken(piece));
    if (piece.querySelector(".scene, .chapter")) hideBanner();
    const entrance = [...piece.querySelectorAll(".entrance :is(.told, .detail)")];
    if (entrance.length) showBanner(entrance.map(spoken).join("\n"));
  }
  if (state === before) return;
  retitle();
  if (state) chime(state === "paused" ? 220 : 440);
  if (state === "yours") announce(spoken(document.querySelector(".waiting") ?? banner));
}

retitle();
