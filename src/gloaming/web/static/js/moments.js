// Presents each moment once, in order. What has been seen is kept by this device alone.
import { kept } from "./drafts.js";
import { chime } from "./sound.js";

const SMALL_MS = { least: 2500, most: 7000 };
/** Nobody taps a TV, so there a large moment goes on by itself. */
const WATCHED_MS = 8000;

const { dataset, classList } = document.body;
const watching = classList.contains("screen");
const key = `${dataset.table} ${watching ? "screen " : ""}moments`;
let seen = Number(kept(key) ?? dataset.firstMoment);
let shownAt = 0;
let timer = 0;

/** @param {Element} piece */
function entryOf(piece) {
  return Number(piece.id.slice(1));
}

/** @param {Element} piece */
function isLarge(piece) {
  return piece.querySelector(".large") !== null;
}

function showing() {
  return document.querySelector("#moments > [data-showing]");
}

/** @param {Element} piece */
function markSeen(piece) {
  seen = Math.max(seen, entryOf(piece));
  kept(key, seen);
}

function goOn() {
  const piece = showing();
  if (!piece) return;
  const hadFocus = piece.contains(document.activeElement);
  markSeen(piece);
  piece.removeAttribute("data-showing");
  presentMoments();
  const middle = document.querySelector(".middle");
  if (hadFocus && !showing()?.contains(document.activeElement) && middle instanceof HTMLElement) {
    middle.focus({ preventScroll: true });
  }
}

/**
 * @param {Element} piece
 * @param {boolean} large
 */
function present(piece, large) {
  piece.setAttribute("data-showing", large ? "large" : "small");
  shownAt = Date.now();
  chime(330);
  if (!large) return markSeen(piece);
  const typing = document.activeElement?.matches("textarea, [name^='text.']");
  if (!typing && !watching) piece.querySelector("button")?.focus({ preventScroll: true });
}

/** Call it whenever the screen has changed. */
export function presentMoments() {
  clearTimeout(timer);
  const all = [...document.querySelectorAll("#moments > *")];
  const waiting = all.filter((piece) => entryOf(piece) > seen && piece !== showing());
  // A pause cuts through, and what it cut begins again afterwards. Nothing passes unseen.
  const held = document.hidden || document.querySelector(".paused") !== null;
  if (held) showing()?.removeAttribute("data-showing");
  // Behind a small moment the table would give away a large one, so those before it are large too.
  const large = waiting.some(isLarge);
  if (large && showing()?.matches("[data-showing=small]")) return goOn();
  if (!(held || showing()) && waiting[0]) present(/** @type {Element} */ (waiting.shift()), large);

  const size = showing()?.getAttribute("data-showing");
  for (const part of document.querySelectorAll(".ring, .middle, .dock, .tabs, .drawers, #sheets")) {
    part.toggleAttribute(
      "inert",
      size === "large" && !part.querySelector(":focus:is(textarea, input)"),
    );
  }
  const stay = size === "small" ? SMALL_MS[waiting.length ? "least" : "most"] : WATCHED_MS;
  if (size === "small" || (size && watching)) timer = setTimeout(goOn, shownAt + stay - Date.now());
}

/** A TV that nobody touches would go to sleep in the middle of a scene. */
function stayAwake() {
  if (watching && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

if (dataset.table) {
  kept(key, seen);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".go-on")) goOn();
  });
  document.addEventListener("visibilitychange", () => {
    presentMoments();
    stayAwake();
  });
  stayAwake();
}
