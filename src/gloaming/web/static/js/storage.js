// What this device remembers. Storage can be switched off or full, and nothing here is worth
// failing for.

const MONTH = 30 * 24 * 3600 * 1000;
const PREFIX = "draft ";

/**
 * @param {string} key
 * @param {string} [value] What to keep. An empty one forgets.
 */
export function remembered(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else if (value === "") localStorage.removeItem(key);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} name */
function tableKey(name) {
  return `${PREFIX}${document.body.dataset.table ?? document.body.dataset.here} ${name}`;
}

/**
 * @param {string} name
 * @returns {any} What `saveForTable` was given, or `null`.
 */
export function loadForTable(name) {
  return JSON.parse(remembered(tableKey(name)) ?? "null");
}

/**
 * Keep something for a month, or until this table is gone.
 * @param {string} name
 * @param {object | null} value `null` forgets.
 */
export function saveForTable(name, value) {
  remembered(tableKey(name), value ? JSON.stringify({ ...value, at: Date.now() }) : "");
}

/** Forget what is old, and what belongs to a table that is gone or is no longer this device's. */
export function tidyStorage() {
  const gone = document.querySelector("[data-forget]") && location.pathname.match(/.*\/t\/\w+/);
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const old = JSON.parse(localStorage[key]).at < Date.now() - MONTH;
      if (old || (gone && key.startsWith(PREFIX + gone[0]))) localStorage.removeItem(key);
    }
  } catch {
    // With no storage, there is nothing.
  }
}
