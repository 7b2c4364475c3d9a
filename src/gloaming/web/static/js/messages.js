// The script holds no sentence of its own. The server puts them in the page, in its language.

const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("messages"));

/** @param {string} name */
export function message(name) {
  return content.querySelector(`[data-name=${name}]`)?.textContent ?? "";
}
