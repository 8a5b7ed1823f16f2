/** @import { Board, Cells } from './engine.js' */
import { answerNow, askNow } from './engine.js';
import { countsIn, keep, listIn, recall } from './store.js';

const MOST_DRAFTS = 100;
/** Of the drafts that outlast the page. The newest always does. */
const MOST_KEPT_CELLS = 20000;

/**
 * A board as it was entered. Its cells are neither cut to its size nor reduced by its modulus, so what
 * a smaller size or modulus hides comes back with a larger one.
 * @typedef {{mod: number, rows: number, columns: number, cells: Cells}} Draft
 */

/** One puzzle's boards from the oldest to the present one, for Undo and for coming back to the puzzle. */
export class Drafts {
  /** @type {Draft[]} */
  #drafts;

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#drafts = listIn(recall(['boards', puzzle]).drafts).flatMap((kept) => {
      const { mod, rows, columns, cells } = Object(kept);
      const draft = { mod, rows, columns, cells: listIn(cells).map(countsIn) };
      return countsIn([mod, rows, columns]).length && askNow('fit', { puzzle, ...draft }).answer ? [draft] : [];
    });
  }

  get isEmpty() {
    return !this.#drafts.length;
  }

  get canUndo() {
    return this.#drafts.length > 1;
  }

  get modulus() {
    return this.#now.mod;
  }

  get board() {
    return answerNow('fit', { puzzle: this.puzzle, ...this.#now });
  }

  get #now() {
    return this.#drafts[this.#drafts.length - 1];
  }

  /**
   * Starts from another board. The present one, as after a reload, keeps what it hides.
   * @param {Board} board
   * @param {number} mod
   */
  take(board, mod) {
    if (this.isEmpty || mod !== this.modulus || board.line !== this.board.line) {
      this.replace(board, mod);
    }
  }

  /**
   * Starts from this board, with nothing hidden.
   * @param {Board} board
   * @param {number} mod
   */
  replace({ cells }, mod) {
    this.#add({ mod, rows: cells.length, columns: cells[0].length, cells });
  }

  /** @param {Cells} shown the present board with some cells changed */
  edit(shown) {
    const { mod, rows, columns, cells: old } = this.#now;
    const width = Math.max(columns, ...old.map((values) => values.length));
    const cells = Array.from({ length: Math.max(rows, old.length) }, (_, row) => Array.from({ length: width }, (__, column) => {
      const entered = old[row]?.[column] ?? 0;
      const value = shown[row]?.[column] ?? entered;
      return value === entered % mod ? entered : value;
    }));
    this.#add({ ...this.#now, cells });
  }

  /**
   * Gives the present board another size or modulus.
   * @param {{rows?: string, columns?: string, mod?: string}} change as typed
   * @returns the engine's refusal, if it has one
   */
  refit(change) {
    const draft = { ...this.#now, ...change };
    const { refusal } = askNow('fit', { puzzle: this.puzzle, ...draft });
    if (!refusal) {
      this.#add({ mod: Number(draft.mod), rows: Number(draft.rows), columns: Number(draft.columns), cells: draft.cells });
    }
    return refusal;
  }

  undo() {
    this.#drafts.pop();
    this.#keep();
  }

  /** @param {Draft} draft */
  #add(draft) {
    if (JSON.stringify(draft) !== JSON.stringify(this.#now)) {
      this.#drafts = [...this.#drafts, draft].slice(-MOST_DRAFTS);
      this.#keep();
    }
  }

  #keep() {
    let size = 0;
    const fits = (/** @type {Draft} */ { rows, columns, cells }, /** @type {number} */ age) => {
      size += Math.max(rows * columns, cells.flat().length);
      return size <= MOST_KEPT_CELLS || !age;
    };
    const newestFirst = [...this.#drafts].reverse();
    const count = newestFirst.findIndex((draft, age) => !fits(draft, age));
    keep(['boards', this.puzzle], { drafts: count < 0 ? this.#drafts : this.#drafts.slice(-count) });
  }
}
