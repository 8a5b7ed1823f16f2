/**
 * The first match, which must exist and be of the given class.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

/**
 * A copy of the element in a template that Velocity drew.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function fromTemplate(id) {
  const template = find(document, `#${CSS.escape(id)}`, HTMLTemplateElement);
  return document.importNode(find(template.content, '*', HTMLElement), true);
}

/**
 * Replaces an element by that many copies of itself.
 * @template {Element} T
 * @param {T} model
 * @param {number} count
 * @returns {T[]}
 */
export function repeat(model, count) {
  const copies = Array.from({ length: count }, () => /** @type {T} */ (model.cloneNode(true)));
  model.replaceWith(...copies);
  return copies;
}

/**
 * Leaves equal text alone, so that nothing is laid out or announced again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

export function prefersStillness() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * A control that has no use at present is out of sight with its label, and out of its form's fields.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {boolean} useful
 */
export function offer(control, useful) {
  control.disabled = !useful;
  control.closest('label')?.toggleAttribute('hidden', !useful);
}

/** As browser-check.vm found it. Such a browser is left the page as it is without scripts. */
export function browserIsOld() {
  return document.documentElement.classList.contains('old');
}
