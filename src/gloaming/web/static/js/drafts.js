// Keeps what is being typed and chosen, on this device only, until it has been sent.

const MONTH = 30 * 24 * 3600 * 1000;
const PREFIX = "draft ";

/** @typedef {[name: string, value: string][]} Values */

/**
 * Choices outlive their form, which a pause takes away. They are not stored: they may be cards.
 * @type {Map<string, Values>}
 */
const chosen = new Map();
/** @type {WeakSet<Element>} */
const restored = new WeakSet();

/**
 * Storage can be switched off or full. Nothing here is worth failing for.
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

/**
 * Keep a number for as long as this table's drafts are kept, or read it back.
 * @param {string} key It begins with the table's address.
 * @param {number} [value]
 * @returns {number | undefined}
 */
export function kept(key, value) {
  const stored = value === undefined ? undefined : JSON.stringify({ value, at: Date.now() });
  return JSON.parse(remembered(PREFIX + key, stored) ?? "{}").value;
}

/** @param {HTMLFormElement} form */
function keyOf(form) {
  return `${PREFIX}${document.body.dataset.table ?? document.body.dataset.here} ${form.id}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {"text" | "pick"} kind
 */
function fields(form, kind) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name^='${kind}.']`)]);
}

/** @param {HTMLFormElement} form */
export function hasTyping(form) {
  return fields(form, "text").some(({ value, defaultValue }) => value && value !== defaultValue);
}

/** @param {HTMLFormElement} form */
function picksOf(form) {
  const picks = [...new FormData(form)].filter(([name]) => name.startsWith("pick."));
  return /** @type {Values} */ (picks);
}

/**
 * A field that began with words in it is left out: those may be struck, and must not come back.
 * So is a line or a veil, which a draft left on a shared device would sign.
 * @param {HTMLFormElement} form
 */
function save(form) {
  const own = fields(form, "text").filter((field) => field.value && !field.defaultValue);
  const texts = form.closest("[data-unsigned]") ? [] : own.map(({ name, value }) => [name, value]);
  const draft = { texts, picks: picksOf(form), at: Date.now() };
  remembered(keyOf(form), texts.length ? JSON.stringify(draft) : "");
}

/**
 * @param {HTMLFormElement} form
 * @param {Values} picks
 */
function choose(form, picks) {
  for (const field of fields(form, "pick")) {
    const values = picks.filter(([name]) => name === field.name).map(([, value]) => value);
    if (field.type === "hidden") continue;
    if (field instanceof HTMLSelectElement) {
      const option = [...field.options].find((each) => values.includes(each.value));
      if (option) option.selected = true;
    } else if (field.type === "checkbox" || values.includes(field.value)) {
      field.checked = values.includes(field.value);
    }
  }
}

export function restoreDrafts() {
  for (const form of document.forms) {
    const key = keyOf(form);
    const draft = !restored.has(form) && JSON.parse(remembered(key) ?? "null");
    restored.add(form);
    if (draft) {
      const texts = new Map(/** @type {Values} */ (draft.texts));
      for (const field of fields(form, "text")) field.value ||= texts.get(field.name) ?? "";
      if (!chosen.has(key)) chosen.set(key, draft.picks);
      form.closest("details")?.setAttribute("open", "");
      if (!document.querySelector("[data-open]"))
        form.closest("#sheets > *")?.setAttribute("data-open", "");
    }
    const picks = chosen.get(key);
    if (picks) choose(form, picks);
  }
}

/**
 * Give a function that clears what is in a form now, and leaves anything typed after it.
 * @param {HTMLFormElement} form
 */
export function sending(form) {
  const sent = fields(form, "text").map((field) => ({ field, text: field.value }));
  return () => {
    for (const { field, text } of sent) {
      if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
    }
    save(form);
    // The next line is usually in the same voice, but a word out of character is an exception.
    const typedOn = sent.some(({ field }) => field.value);
    const keepsVoice = typedOn || !form.querySelector("[value=talk]:checked");
    if (!(form.matches(".composer") && keepsVoice)) forgetChoices(form);
  };
}

/** @param {HTMLFormElement} form */
export function forgetChoices(form) {
  chosen.delete(keyOf(form));
  form.reset();
}

/** @param {HTMLFormElement} form */
export function discard(form) {
  forgetChoices(form);
  save(form);
}

/** Drafts go when they are old, or when their table is gone or is no longer this device's. */
export function tidyDrafts() {
  const gone = document.querySelector("[data-forget]") && location.pathname.match(/.*\/t\/\w+/);
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const old = JSON.parse(localStorage[key]).at < Date.now() - MONTH;
      if (old || (gone && key.startsWith(PREFIX + gone[0]))) localStorage.removeItem(key);
    }
  } catch {
    // With no storage, there are none.
  }
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  const form = target.closest("form");
  if (!form?.matches("[data-move]")) return;
  if (target.matches("[name^='pick.'], .composer *")) chosen.set(keyOf(form), picksOf(form));
  save(form);
});
