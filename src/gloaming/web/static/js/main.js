// Every page works without this. It adds live updates, drafts, and a few comforts.
import { followVoices } from "./composer.js";
import { dropStruckCorrections, restoreDrafts } from "./drafts.js";
import { connect } from "./live.js";
import { presentMoments } from "./moments.js";
import { returnToPlace } from "./reading.js";
import { message, report } from "./signals.js";
import { chime } from "./sound.js";
import { remembered, tidyStorage } from "./storage.js";
import { markNew } from "./unread.js";
import "./back.js";
import "./drawers.js";
import "./moves.js";

const root = document.documentElement;
const sound = document.querySelector("[data-toggle=sound]");

root.classList.add("scripts");
sound?.setAttribute("aria-pressed", String(Boolean(remembered("sound"))));

function changeTheme() {
  const preferred = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  const now = ["dark", "light"].find((theme) => root.classList.contains(theme)) ?? preferred;
  const next = now === "dark" ? "light" : "dark";
  root.classList.remove(now);
  root.classList.add(next);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `theme=${next}; path=/; max-age=31536000; samesite=lax`;
}

// A form that begins with typing is ready for it once unfolded. A phone brings up its keyboard only
// during the tap itself, which is before the browser would have opened the fold.
document.addEventListener("click", (event) => {
  const fold =
    event.target instanceof Element && event.target.closest(".fold > summary")?.parentNode;
  if (!(fold instanceof HTMLDetailsElement) || fold.open) return;
  const first = fold.querySelector("input:not([type=hidden]), select, textarea");
  if (!(first instanceof HTMLElement && first.matches("[name^='text.']"))) return;
  event.preventDefault();
  fold.open = true;
  first.focus();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (!target.closest(".help")) document.querySelector(".help")?.removeAttribute("open");
  if (target.dataset.toggle === "theme") changeTheme();
  if (target.closest(".saving a[href*='.pdf']")) report(message("making-pdf"));
  if (target === sound) {
    const on = remembered("sound", remembered("sound") ? "" : "on");
    sound.setAttribute("aria-pressed", String(Boolean(on)));
    chime(440);
  }
});

// The script moves the focus about, which only a keyboard needs to see.
document.addEventListener("pointerdown", () => root.classList.add("pointing"));
document.addEventListener("keydown", () => root.classList.remove("pointing"));

tidyStorage();
restoreDrafts();
dropStruckCorrections();
followVoices();
markNew(true);
markNew();
returnToPlace();
presentMoments();
connect();
if (document.querySelector(".share")) import("./sharing.js");
if (document.body.classList.contains("screen")) import("./unattended.js");
if (/** @type {any} */ (navigator).standalone && "share" in navigator) import("./saving.js");
// Only a secure page has one. Without it, all that is lost is push, and help with no network.
navigator.serviceWorker?.register(new URL("../../worker.js", import.meta.url)).catch(() => {});
