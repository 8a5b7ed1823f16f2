/** @import { Board, Description, Setup } from './engine.js' */
import { find, offer, setText } from './dom.js';
import { say } from './phrases.js';
import { listJudges } from './playground-dialogs.js';

/** Above this, clicking through the values takes too long. */
const LARGEST_MODULUS_WITHOUT_BRUSH = 3;

export const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);
export const select = (/** @type {string} */ id) => find(document, id, HTMLSelectElement);
export const input = (/** @type {string} */ id) => find(document, id, HTMLInputElement);

/** The value that a click writes, unless it writes the next. */
export function brushValue() {
  return select('#brush').value ? Number(select('#brush').value) : undefined;
}

/**
 * Fits the page's controls to a puzzle, and sets them.
 * @param {Setup} setup
 * @param {Description} description
 * @param {Board} board
 */
export function showSettings({ puzzle, method, minimal }, { methods, moduli, modulus, shortestSide, judges }, { network }) {
  const option = (/** @type {number} */ value) => new Option(String(value), String(value));
  select('#puzzle').value = puzzle;
  select('#mod').replaceChildren(...moduli.map(option));
  select('#mod').value = String(modulus);
  offer(select('#mod'), moduli.length > 1);
  select('#method').length = 1;
  select('#method').append(...methods.map((id) => new Option(say([`${puzzle}.method.${id}`]), id)));
  select('#method').value = method ?? '';
  input('#minimal').checked = Boolean(minimal);
  const brush = brushValue() ?? modulus;
  select('#brush').length = 1;
  select('#brush').append(...Array.from({ length: modulus }, (_, value) => option(value)));
  offer(select('#brush'), modulus > LARGEST_MODULUS_WITHOUT_BRUSH && !network?.equations.length);
  select('#brush').value = brush < modulus && !select('#brush').disabled ? String(brush) : '';
  input('#rows').min = String(shortestSide);
  input('#columns').min = String(shortestSide);
  for (const dialog of ['paste', 'check']) {
    const about = document.querySelector(`#${dialog} .long`)?.firstChild;
    if (about instanceof Text) {
      setText(about, say([`playground.${dialog}.about${network ? `.${puzzle}` : ''}`]));
    }
  }
  listJudges(judges);
}
