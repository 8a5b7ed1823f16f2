/** @import { Description, Setup } from './engine.js' */
import { find, offer } from './dom.js';
import { say, sayIn } from './phrases.js';
import { listJudges } from './playground-dialogs.js';

/** Above this, clicking through the values takes too long. */
const LARGEST_MODULUS_WITHOUT_BRUSH = 3;

export const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);
export const select = (/** @type {string} */ id) => find(document, id, HTMLSelectElement);
export const input = (/** @type {string} */ id) => find(document, id, HTMLInputElement);

/**
 * Fits the page's controls to a puzzle, and sets them.
 * @param {Setup} setup
 * @param {Description} description
 */
export function showSettings({ puzzle, method, minimal }, { methods, moduli, modulus, shortestSide, judges }) {
  const option = (/** @type {number} */ value) => new Option(String(value), String(value));
  select('#puzzle').value = puzzle;
  select('#mod').replaceChildren(...moduli.map(option));
  select('#mod').value = String(modulus);
  offer(select('#mod'), moduli.length > 1);
  select('#method').length = 1;
  select('#method').append(...methods.map((id) => new Option(say([`${puzzle}.method.${id}`]), id)));
  select('#method').value = method ?? '';
  input('#minimal').checked = Boolean(minimal);
  select('#brush').length = 1;
  select('#brush').append(...Array.from({ length: modulus }, (_, value) => option(value)));
  offer(select('#brush'), modulus > LARGEST_MODULUS_WITHOUT_BRUSH);
  input('#rows').min = String(shortestSide);
  input('#columns').min = String(shortestSide);
  sayIn(part('#rule'), [`${puzzle}.rule`, modulus, modulus - 1]);
  listJudges(judges);
}
