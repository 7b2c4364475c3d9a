// One intention makes one move. After a tap, that spot takes no other for a moment, whatever has
// moved under it. A page that has just loaded is guarded by `base.css`, before this has run.

const GUARD_MS = 450;
/** A move's answer may come late, and bring a new button under a finger that is about to retry. */
const ANSWER_MS = 2000;

const guard = Object.assign(document.createElement("div"), { id: "tap-guard", hidden: true });
document.body.append(guard);

let tappedAt = Number.NEGATIVE_INFINITY;
let lifting = 0;

function cover() {
  guard.hidden = false;
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    guard.hidden = true;
  }, GUARD_MS);
}

/** Call it when the screen has changed. Only the first change after a tap can be its answer. */
export function guardAgain() {
  if (performance.now() - tappedAt < ANSWER_MS) cover();
  tappedAt = Number.NEGATIVE_INFINITY;
}

/**
 * Someone else's move has changed a list of buttons that this player may be aiming at.
 * @param {Element[]} moved
 */
export function guardMoved(moved) {
  const dimmed = { opacity: 0.5, pointerEvents: "none" };
  for (const each of moved) each.animate([dimmed, dimmed], 2 * GUARD_MS);
}

document.addEventListener(
  "click",
  ({ target, clientX: x, clientY: y }) => {
    // A key press has no place, and in a text field a second tap selects a word.
    const control = target instanceof Element && target.closest("a, button, summary, label");
    if (!(x || y) || !control || control.matches(".field, [data-always-new]")) return;
    Object.assign(guard.style, { left: `${x}px`, top: `${y}px` });
    tappedAt = performance.now();
    cover();
  },
  { capture: true },
);

// A press on the guard must not take the focus, or the keyboard, from a field that has just opened.
guard.addEventListener("mousedown", (event) => event.preventDefault());
guard.addEventListener("click", (event) => event.stopPropagation());

document.addEventListener("keydown", (event) => {
  const presses = event.target instanceof Element && event.target.matches("a, button, summary");
  if (event.repeat && presses && event.key === "Enter") event.preventDefault();
});
