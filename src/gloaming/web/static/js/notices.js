// The notices page: asks the browser for a push subscription, or says why there can be none.

/** @typedef {"ready" | "on" | "lost" | "insecure" | "unable" | "blocked" | "failed"} State */

const WORKER = new URL("../../worker.js", import.meta.url);

/**
 * @param {HTMLElement} section
 * @param {State} state
 */
function show(section, state) {
  for (const part of section.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-when~=${state}]`));
  }
}

async function pushManager() {
  await navigator.serviceWorker.register(WORKER);
  return (await navigator.serviceWorker.ready).pushManager;
}

/**
 * @param {boolean} subscribed Whether the server has a subscription for this seat.
 * @returns {Promise<State>}
 */
async function currentState(subscribed) {
  if (!isSecureContext) return "insecure";
  if (!(navigator.serviceWorker && "PushManager" in window && "Notification" in window)) {
    return "unable";
  }
  if (Notification.permission === "denied") return "blocked";
  if (!subscribed) return "ready";
  return (await (await pushManager()).getSubscription()) ? "on" : "lost";
}

/**
 * A browser has one subscription for the whole site, which all its tables share.
 * @param {string | undefined} applicationServerKey
 */
async function subscription(applicationServerKey) {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey };
  try {
    return await manager.subscribe(options);
  } catch (error) {
    // It has one under another key, from a database that this site used before.
    if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return await manager.subscribe(options);
  }
}

/**
 * @param {HTMLElement} section
 * @param {HTMLFormElement} form
 */
async function turnOn(section, form) {
  // Before anything else is awaited, since Safari asks only in direct answer to a tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return show(section, permission === "denied" ? "blocked" : "ready");
  form.subscription.value = JSON.stringify(await subscription(section.dataset.publicKey));
  form.submit();
}

const section = document.getElementById("push");
const form = section?.querySelector("form");
if (section && form) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    form.setAttribute("aria-busy", "true");
    await turnOn(section, form).catch(() => show(section, "failed"));
    form.removeAttribute("aria-busy");
  });
  currentState("subscribed" in section.dataset).then(
    (state) => show(section, state),
    () => show(section, "unable"),
  );
}
