/** @import { Board, Setup } from './engine.js' */
/** @import { Message } from './phrases.js' */
import { addressOf, readAddress } from './address.js';
import { find, setText } from './dom.js';
import { askNow } from './engine.js';
import { grouped, say } from './phrases.js';

/** Enough of a wrong name to recognise it by. */
const LONGEST_NAME = 40;
/** Several times the largest board that can be traced, and still read at once. */
const LONGEST_BOARD = 100000;
const MILLISECONDS_TO_READ = { word: 2500, caveat: 9000 };

let noticeTimer = 0;

/**
 * @typedef {object} Link
 * @property {Setup} setup without any field that the engine refused
 * @property {Board} [board]
 * @property {string} [step]
 * @property {string} [mode]
 * @property {string} [ops] the workbench's operations
 * @property {boolean} [play] whether the board is played, and not edited
 * @property {boolean} [random] whether the board only gives its shape to a random one
 * @property {Message} [fault] the first thing found wrong
 */

/**
 * What the address asks for, as far as it makes sense. After a fault it has no step and no mode:
 * the step would be another walkthrough's, and a mode could hide the message.
 * @param {string} defaultPuzzle
 * @returns {Link}
 */
export function readLink(defaultPuzzle) {
  const address = readAddress();
  const text = address.get('board');
  /** @type {Setup} */
  let setup = { puzzle: defaultPuzzle };
  /** @type {Message | undefined} */
  let fault;
  if (text !== null && !address.get('puzzle')) {
    return { setup, fault: ['playground.link.no-puzzle'] };
  }
  // A board means nothing without its rule, but any method can take it.
  for (const name of ['puzzle', 'mod', 'wrap', 'press', 'goal']) {
    const value = address.get(name)?.slice(0, name === 'press' || name === 'goal' ? LONGEST_BOARD : LONGEST_NAME);
    const more = value ? { ...setup, [name]: value } : setup;
    fault = askNow('describe', more).refusal;
    if (fault) {
      return { setup, fault };
    }
    setup = more;
  }
  const { answer: board, refusal } = text === null ? {} : readBoard(setup, text);
  const method = address.get('method')?.slice(0, LONGEST_NAME);
  fault = askNow('describe', { ...setup, ...board?.rule, method }).refusal;
  if (method && !fault) {
    setup.method = method;
  }
  const minimal = address.get('minimal');
  if (minimal === '1') {
    setup.minimal = minimal;
  } else if (minimal && minimal !== '0') {
    fault ??= ['playground.link.minimal', minimal.slice(0, LONGEST_NAME)];
  }
  fault ??= refusal;
  return fault ? { setup, board, fault } : {
    setup,
    board,
    step: address.get('step') ?? undefined,
    mode: address.get('mode') ?? undefined,
    ops: address.get('ops') ?? undefined,
    play: address.get('play') === '1',
    random: address.get('random') === '1',
  };
}

/**
 * @param {Setup} setup
 * @param {string} text
 * @returns {{answer?: Board, refusal?: Message}}
 */
function readBoard(setup, text) {
  return text.length > LONGEST_BOARD
    ? { refusal: ['playground.link.too-long', grouped(text.length), grouped(LONGEST_BOARD)] }
    : askNow('read', { ...setup, source: say(['playground.link.source']), text, layout: 'grid' });
}

/**
 * @param {Parameters<typeof addressOf>[0]} fields
 * @param {Message} [caveat] what is on the page, but not in the link
 */
export async function copyLink(fields, caveat) {
  const address = new URL(`#${addressOf(fields)}`, location.href).href;
  const notice = find(document, '#copied', HTMLElement);
  try {
    await navigator.clipboard.writeText(address);
    setText(notice, say(caveat ? ['playground.copied-but', caveat] : ['playground.copied']));
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => setText(notice, ''), MILLISECONDS_TO_READ[caveat ? 'caveat' : 'word']);
  } catch {
    prompt(say(caveat ? ['common.sentences', caveat, ['playground.copy-by-hand']] : ['playground.copy-by-hand']), address);
  }
}
