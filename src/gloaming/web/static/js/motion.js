// Shows where a thing went: a card from the hand to the table, the chip to the next director.
// Things are known only by what is already on show, so a hidden card cannot be followed.

const TIMING = { duration: 350, easing: "ease-in-out" };

/** @returns {Map<string, {thing: Element, box: DOMRect}>} */
function places() {
  const things = document.querySelectorAll(":is(.board, .dock) [data-moves]");
  const placed = [...things].map((thing) => ({ thing, box: thing.getBoundingClientRect() }));
  const inView = placed.filter(({ box }) => box.width);
  return new Map(inView.map((each) => [each.thing.getAttribute("data-moves") ?? "", each]));
}

/** Note where things are. The function that comes back moves them from there to where they are. */
export function beforeChange() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const before = places();
  return () => {
    for (const [name, { thing, box }] of places()) {
      const old = before.get(name);
      // Another player's card comes from their seat.
      const seat = thing.closest(".laid")?.parentElement?.querySelector(".avatar");
      const from = old?.box ?? seat?.getBoundingClientRect();
      if (!from || old?.thing === thing) continue;
      const shift = `translate(${from.x - box.x}px, ${from.y - box.y}px)`;
      const start = { transform: `${shift} scale(${from.width / box.width})` };
      thing.animate([start, { transform: "none" }], TIMING);
    }
  };
}
