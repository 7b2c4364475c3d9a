// Drawers open over or beside the live table. Without script, each is a page.
import { followVoices } from "./composer.js";
import { follow } from "./live.js";
import { markNew } from "./unread.js";

const { dataset, classList } = document.body;
/** The server sends some or all of these only while they are open, and never to a shared screen. */
const ON_DEMAND = classList.contains("screen") ? [] : ["people", "safety", "table"];
let following = dataset.drawer ?? "";

/** @param {string} name An empty one closes the drawers. */
export function openDrawer(name) {
  dataset.drawer = name;
  for (const tab of document.querySelectorAll(".tabs [data-opens]")) {
    if (name && tab.getAttribute("data-opens") === name) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  followVoices();
  markNew(true);
  markNew();
  if (name !== following && [name, following].some((each) => ON_DEMAND.includes(each))) {
    following = name;
    setTimeout(follow, 0, name); // So that connecting does not hold up the paint.
  }
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("[data-opens]");
  if (!link || dataset.drawer === undefined) return;
  event.preventDefault();
  const name = link.getAttribute("data-opens") ?? "";
  openDrawer(link.hasAttribute("aria-current") ? "" : name);
  document.getElementById(`drawer-${dataset.drawer}`)?.focus({ preventScroll: true });
});
