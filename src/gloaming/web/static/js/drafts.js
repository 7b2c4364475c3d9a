// Keeps what is being typed, on this device only, until it has been sent.

const FIELDS = "form[data-key] :is(input, textarea)[name^='text.']";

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

/** @param {HTMLInputElement} field */
function keyOf(field) {
  const query = new URLSearchParams(location.search);
  const form = field.form?.dataset.key;
  return ["draft", location.pathname, query.get("as"), query.get("entry"), form, field.name].join(
    " ",
  );
}

/** @param {ParentNode} within */
function fields(within) {
  return /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(FIELDS)]);
}

export function restoreDrafts() {
  for (const field of fields(document).filter((each) => !restored.has(each))) {
    restored.add(field);
    const draft = remembered(keyOf(field));
    if (!draft || field.value !== field.defaultValue) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Give a function that clears what is in a form now, and leaves anything typed after it.
 * @param {HTMLFormElement} form
 */
export function sending(form) {
  const sent = fields(form).map((field) => ({ field, key: keyOf(field), text: field.value }));
  return () => {
    for (const { field, key, text } of sent) {
      if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
      remembered(key, field.value);
    }
  };
}

document.addEventListener("input", ({ target }) => {
  // A line or a veil is unsigned, and a draft left on a shared device would sign it.
  if (target instanceof Element && target.matches(FIELDS) && !target.closest("[data-unsigned]")) {
    const field = /** @type {HTMLInputElement} */ (target);
    remembered(keyOf(field), field.value);
  }
});
