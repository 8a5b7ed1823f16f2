/** @import { Board, Cells } from './engine.js' */
/** @import { Message } from './phrases.js' */
import { answerNow, askNow } from './engine.js';
import { say } from './phrases.js';
import { countsIn, keep, listIn, recall } from './store.js';

const MOST_DRAFTS = 100;
/** Of the drafts that outlast the page. The newest always does, and the newest that can be read. */
const MOST_KEPT_CHARACTERS = 40000;
/** Up to this modulus, a link writes digits with nothing between them. */
const LARGEST_PACKED = 10;
const START = /^([ \t]*start[ \t]*:)[^;#\n]*?(?=[ \t]*(?:[;#]|$))/im;

/** @typedef {{mod: number, text: string}} Draft */

/**
 * Values that stand apart keep their meaning under a larger modulus.
 * @param {string} statement
 */
function unpacked(statement) {
  return /^(start|goal):/.test(statement) ? statement.replace(/\d(?=\d)/g, '$& ').replaceAll('/', ' / ') : statement;
}

/**
 * One written puzzle's texts from the oldest to the present one. A text is kept as it was typed, even
 * one that cannot be read; the board is then that of the last one that can.
 */
export class TextDrafts {
  /** @type {Draft[]} */
  #drafts;
  /** @type {WeakMap<Draft, {answer?: Board, refusal?: Message}>} */
  #readings = new WeakMap();

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#drafts = listIn(recall(['boards', puzzle]).drafts).map(Object)
      .flatMap(({ mod, text }) => (countsIn([mod]).length && typeof text === 'string' ? [{ mod, text }] : []));
  }

  get isEmpty() {
    return !this.#lastGood(this.#drafts);
  }

  get canUndo() {
    return Boolean(this.#lastGood(this.#drafts.slice(0, -1)));
  }

  get board() {
    return /** @type {Board} */ (this.#read(this.#good).answer);
  }

  /** The present text, and what is wrong with it. */
  get typed() {
    return { ...this.#now, fault: this.#read(this.#now).refusal };
  }

  get #now() {
    return this.#drafts[this.#drafts.length - 1];
  }

  get #good() {
    return /** @type {Draft} */ (this.#lastGood(this.#drafts));
  }

  /**
   * Starts from another board. The present one, as after a reload, keeps its text.
   * @param {Board} board
   * @param {string} [source]
   */
  take(board, source) {
    if (this.isEmpty || board.modulus !== this.board.modulus || board.line !== this.board.line) {
      this.replace(board, source);
    }
  }

  /**
   * Starts from this board, in the words that come nearest to the reader's own.
   * @param {Board} board
   * @param {string} [source] the text that it was read from
   */
  replace({ modulus, line, network }, source = '') {
    const lines = line.split('; ').map((statement) => (modulus <= LARGEST_PACKED ? unpacked(statement) : statement));
    const wordings = [
      source,
      this.isEmpty ? '' : this.#good.text.replace(START, `$1${lines[0].slice('start:'.length)}`),
      network?.equations.map(({ left, right }) => `${left} = ${right}`).join('\n') ?? '',
    ].map((text) => ({ mod: modulus, text }));
    this.#add(wordings.find((draft) => draft.text && this.#read(draft).answer?.line === line) ?? { mod: modulus, text: lines.join('\n') });
  }

  /** @param {Cells} cells a network's new start */
  edit(cells) {
    const { modulus, rule } = this.board;
    this.replace(answerNow('restart', { puzzle: this.puzzle, mod: modulus, ...rule, cells }));
  }

  /**
   * Typing goes on from a text that could not be read, which Undo therefore passes over.
   * @param {{text?: string, mod?: string}} change
   */
  amend({ text = this.#now.text, mod }) {
    const draft = { mod: Number(mod ?? this.#now.mod), text };
    if (this.typed.fault) {
      this.#drafts.pop();
    }
    this.#add(draft);
    return undefined;
  }

  /** @param {Draft} draft */
  #add({ mod, text }) {
    if (mod !== this.#now?.mod || text !== this.#now.text) {
      this.#drafts = [...this.#drafts, { mod, text }].slice(-MOST_DRAFTS);
    }
    this.#keep();
  }

  undo() {
    this.#drafts.pop();
    this.#keep();
  }

  /** @param {Draft[]} drafts */
  #lastGood(drafts) {
    return [...drafts].reverse().find((draft) => this.#read(draft).answer);
  }

  /** @param {Draft} draft */
  #read(draft) {
    const reading = this.#readings.get(draft) ?? askNow('read', { puzzle: this.puzzle, ...draft, source: say(['playground.paste.source']) });
    this.#readings.set(draft, reading);
    return reading;
  }

  #keep() {
    let size = 0;
    const drafts = [...this.#drafts].reverse().filter((draft) => {
      size += draft.text.length;
      return size <= MOST_KEPT_CHARACTERS || draft === this.#now || draft === this.#good;
    });
    keep(['boards', this.puzzle], { drafts: drafts.reverse() });
  }
}
