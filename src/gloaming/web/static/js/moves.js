// Sends a form without leaving the page. What was typed stays until the server has taken it.
import { sending } from "./drafts.js";
import { expect } from "./live.js";
import { message } from "./messages.js";
import { goTo, lead } from "./screen.js";
import { report } from "./signals.js";

const TRIES = 4;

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
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  body.delete("request_id");
  const said = body.toString();
  const earlier = unanswered.get(form);
  const id =
    earlier?.said === said ? earlier.id : crypto.getRandomValues(new Uint32Array(3)).join("");
  // Pausing twice does no harm, and a pause mistaken for a repeat would.
  if (!form.querySelector("[data-always-new]")) unanswered.set(form, { said, id });
  body.set("request_id", id);

  if (button?.matches(".primary")) lead();
  const clear = sending(form);
  form.setAttribute("aria-busy", "true");
  const answer = await post(document.body.dataset.here ?? "", body);
  form.removeAttribute("aria-busy");
  if (!answer) return report(message("unreachable"));
  if (answer.error) return report(answer.error.message);

  unanswered.delete(form);
  report("");
  clear();
  form.closest(".fold")?.removeAttribute("open");
  if (answer.goto) goTo(answer.goto);
  else expect(answer.revision);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!document.body.dataset.live || !form.matches("[data-move]:not([data-leaves])")) return;
  event.preventDefault();
  if (!form.hasAttribute("aria-busy")) send(form, event.submitter);
});

// The next button often appears where the last one was, and a double tap must not press both.
document.addEventListener("click", (event) => {
  const main = event.target instanceof Element && event.target.closest(".primary, .strong");
  if (main && event.detail > 1) event.preventDefault();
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
