/** @import { Setup } from './engine.js' */
/** @import { Message } from './phrases.js' */
import { readAddress } from './address.js';
import { askNow } from './engine.js';

/** Enough of a wrong name to recognise it by. */
const LONGEST_NAME = 40;

/**
 * @typedef {object} Link
 * @property {Setup} setup without any field that the engine refused
 * @property {string | null} board still to be read
 * @property {string | null} step
 * @property {string | null} mode
 * @property {boolean} random whether the board only gives its shape to a random one
 * @property {Message} [fault] the first thing found wrong
 */

/**
 * What the address asks for, as far as it makes sense.
 * @param {string} defaultPuzzle
 * @returns {Link}
 */
export function readLink(defaultPuzzle) {
  const address = readAddress();
  /** @type {Link} */
  const link = {
    setup: { puzzle: defaultPuzzle },
    board: address.get('board'),
    step: address.get('step'),
    mode: address.get('mode'),
    random: address.get('random') === '1',
  };
  if (link.board !== null && !address.get('puzzle')) {
    return { ...link, board: null, step: null, fault: ['playground.link.no-puzzle'] };
  }
  for (const name of ['puzzle', 'mod', 'method']) {
    const value = address.get(name)?.slice(0, LONGEST_NAME);
    const setup = value ? { ...link.setup, [name]: value } : link.setup;
    link.fault = askNow('describe', setup).refusal;
    if (link.fault) {
      // A board means nothing without its puzzle and modulus, but any method can take it.
      return { ...link, board: name === 'method' ? link.board : null, step: null };
    }
    link.setup = setup;
  }
  const minimal = address.get('minimal');
  if (minimal === '1') {
    link.setup.minimal = minimal;
  } else if (minimal && minimal !== '0') {
    link.fault = ['playground.link.minimal', minimal.slice(0, LONGEST_NAME)];
  }
  return link;
}
