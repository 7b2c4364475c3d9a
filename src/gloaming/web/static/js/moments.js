// Presents each moment once, in order. What has been seen is kept by this device alone.
import { hasNewLimits, markLimitsSeen, REMINDER } from "./agreed.js";
import { announce, entryOf, spoken } from "./signals.js";
import { chime } from "./sound.js";
import { loadForTable, saveForTable } from "./storage.js";

const SMALL_MS = { read: 1500, least: 2500, most: 7000, letter: 60 };
/** Nobody taps a TV, so there a large moment goes on by itself. */
const WATCHED_MS = { least: 5000, most: 8000 };
const LONGEST_MS = 30000;

const { dataset, classList } = document.body;
const watching = classList.contains("screen");
const key = watching ? "screen moments" : "moments";
let seen = Number(loadForTable(key)?.seen ?? dataset.firstMoment);
let shownAt = 0;
let timer = 0;

/** @param {Element} piece */
function isLarge(piece) {
  return piece.querySelector(".large") !== null;
}

function showing() {
  return document.querySelector("#moments > [data-showing]");
}

/** @param {Element} piece */
function markSeen(piece) {
  if (piece.id === REMINDER) markLimitsSeen(piece);
  seen = Math.max(seen, entryOf(piece));
  saveForTable(key, { seen });
  piece.removeAttribute("data-showing");
  if (piece.hasAttribute("data-withdrawn")) piece.remove();
}

/** A small moment that is cut short is shown again, unless there has been time to read it. */
function interrupt() {
  const piece = showing();
  const read = piece?.matches("[data-showing=small]") && Date.now() - shownAt > SMALL_MS.read;
  if (piece && read) markSeen(piece);
  piece?.removeAttribute("data-showing");
}

/**
 * The server sends only the latest moments. One that this player has yet to see outstays that.
 * @param {Element} piece
 */
export function isUnseenMoment(piece) {
  return piece.matches("#moments > *") && entryOf(piece) > seen;
}

function goOn() {
  const piece = showing();
  if (!piece) return;
  const hadFocus = piece.contains(document.activeElement);
  markSeen(piece);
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
  // Every other moment has been announced with its entry.
  if (piece.id === REMINDER) announce(spoken(piece.querySelector(".news") ?? piece));
  if (!large) return;
  const typing = document.activeElement?.matches("textarea, [name^='text.']");
  if (!typing && !watching) piece.querySelector("button")?.focus({ preventScroll: true });
}

function unseen() {
  const pieces = [...document.querySelectorAll("#moments > *")].filter((piece) =>
    piece.id === REMINDER ? hasNewLimits(piece) : isUnseenMoment(piece),
  );
  return pieces.sort((one, other) => entryOf(one) - entryOf(other));
}

/** Call it whenever the screen has changed. */
export function presentMoments() {
  clearTimeout(timer);
  // A pause cuts through, and what it cut begins again afterwards. Nothing passes unseen.
  const held = document.hidden || document.querySelector(".paused") !== null;
  // Behind a small moment the table would give away a large one, so those before it are large too.
  const large = unseen().some(isLarge);
  if (held || (large && showing()?.matches("[data-showing=small]"))) interrupt();
  const [next, another] = unseen();
  if (next && !(held || showing())) present(next, large);

  const size = showing()?.getAttribute("data-showing");
  for (const part of document.querySelectorAll(".ring, .middle, .dock, .tabs, .drawers, #sheets")) {
    part.toggleAttribute(
      "inert",
      size === "large" && !part.querySelector(":focus:is(textarea, input)"),
    );
  }
  const usual = (size === "small" ? SMALL_MS : WATCHED_MS)[another ? "least" : "most"];
  const words = showing()?.querySelector(".words, .agreed")?.textContent ?? "";
  const stay = Math.min(usual + words.length * SMALL_MS.letter, LONGEST_MS);
  if (size === "small" || (size && watching)) timer = setTimeout(goOn, shownAt + stay - Date.now());
}

if (dataset.firstMoment) {
  saveForTable(key, { seen });
  addEventListener("pagehide", interrupt);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".go-on")) goOn();
  });
  document.addEventListener("visibilitychange", presentMoments);
}
