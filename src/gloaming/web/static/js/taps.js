// One intention makes one move. After a tap, that spot takes no other for a moment, whatever has
// moved under it: another button, a drawer, or a new page.

const GUARD_MS = 450;
/** A move's answer may come late, and bring a new button under a finger that is about to retry. */
const ANSWER_MS = 2000;
const KEY = "last tap";

const guard = Object.assign(document.createElement("div"), { id: "tap-guard", hidden: true });
document.body.append(guard);

/** @type {{x: number, y: number, at: number} | null} */
let last = null;
let lifting = 0;

function cover() {
  if (!last) return;
  Object.assign(guard.style, { left: `${last.x}px`, top: `${last.y}px` });
  guard.hidden = false;
  clearTimeout(lifting);
  lifting = setTimeout(() => {
    guard.hidden = true;
  }, GUARD_MS);
}

/** Call it when the screen has changed. */
export function guardAgain() {
  if (last && Date.now() - last.at < ANSWER_MS) cover();
  last = null;
}

document.addEventListener(
  "click",
  ({ target, clientX: x, clientY: y }) => {
    // A key press has no place, and in a text field a second tap selects a word.
    const control = target instanceof Element && target.closest("a, button, summary, label");
    if (!(x || y) || !control || control.matches(".field, [data-always-new]")) return;
    last = { x, y, at: Date.now() };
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

try {
  addEventListener("pagehide", () => sessionStorage.setItem(KEY, JSON.stringify(tapped())));
  last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  guardAgain();
} catch {
  // With no storage, a new page starts unguarded.
}

function tapped() {
  const [x, y] = [guard.style.left, guard.style.top].map(Number.parseFloat);
  return guard.hidden ? last : { x, y, at: Date.now() };
}
