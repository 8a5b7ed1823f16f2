/** @import { Board, Cells } from './engine.js' */
import { answerNow, askNow } from './engine.js';
import { filled } from './playground-editor.js';
import { countsIn, keep, listIn, recall } from './store.js';

const MOST_DRAFTS = 100;
/** Of the drafts that outlast the page. The newest always does. */
const MOST_KEPT_CELLS = 20000;

/**
 * A board as it was entered. Its cells are neither cut to its size nor reduced by its modulus, so what
 * a smaller size or modulus hides comes back with a larger one. So it is with its rule, and with
 * what lies under a hole.
 * @typedef {{holes?: Cells, pressCells?: Cells, goalCells?: Cells, wrap?: string}} PaintedRule
 * @typedef {PaintedRule & {mod: number, rows: number, columns: number, cells: Cells}} Draft
 *
 * Sizes and the modulus are as typed. `punched` and `goal` are the shown holes and goal, with some cells changed.
 * @typedef {PaintedRule & {rows?: string, columns?: string, mod?: string, punched?: Cells, goal?: Cells}} Change
 */

/**
 * What was entered, with the changes that were made to its shown part.
 * @param {Cells} entered
 * @param {Cells} before
 * @param {Cells} after
 */
function painted(entered, before, after) {
  const width = Math.max(after[0].length, ...entered.map((values) => values.length));
  return Array.from({ length: Math.max(after.length, entered.length) }, (_, row) => Array.from({ length: width }, (__, column) => (
    after[row]?.[column] === before[row]?.[column] ? entered[row]?.[column] ?? 0 : after[row][column]
  )));
}

/** One puzzle's boards from the oldest to the present one, for Undo and for coming back to the puzzle. */
export class Drafts {
  /** @type {Draft[]} */
  #drafts;

  /** @param {string} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#drafts = listIn(recall(['boards', puzzle]).drafts).flatMap((kept) => {
      const { mod, rows, columns, cells, holes, pressCells, goalCells, wrap } = Object(kept);
      const grid = (/** @type {unknown} */ value) => (value ? listIn(value).map(countsIn) : undefined);
      const rule = { holes: grid(holes), pressCells: grid(pressCells), goalCells: grid(goalCells), wrap };
      const draft = { mod, rows, columns, cells: grid(cells) ?? [], ...rule };
      return countsIn([mod, rows, columns]).length && askNow('fit', { puzzle, ...draft }).answer ? [draft] : [];
    });
  }

  get isEmpty() {
    return !this.#drafts.length;
  }

  get canUndo() {
    return this.#drafts.length > 1;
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
   */
  take(board) {
    const identity = (/** @type {Board} */ { modulus, line, rule }) => JSON.stringify([modulus, line, rule]);
    if (this.isEmpty || identity(board) !== identity(this.board)) {
      this.replace(board);
    }
  }

  /**
   * Starts from this board, with nothing hidden.
   * @param {Board} board
   */
  replace({ modulus, cells, holes, press, goal, rule }) {
    this.#add({ mod: modulus, rows: cells.length, columns: cells[0].length, cells, holes, pressCells: press, goalCells: goal, wrap: rule.wrap });
  }

  /** @param {Cells} shown the present board with some cells changed */
  edit(shown) {
    this.#add({ ...this.#now, cells: painted(this.#now.cells, this.board.cells, shown) });
  }

  /**
   * Gives the present board another size, modulus or rule.
   * @param {Change} change
   * @returns the engine's refusal, if it has one
   */
  amend({ punched, goal, ...change }) {
    const draft = { ...this.#now, ...change };
    const { cells, holes = filled(cells, 0), target = filled(cells, 0) } = this.board;
    if (punched) {
      draft.holes = painted(draft.holes ?? [], holes, punched);
    }
    if (goal) {
      const { goalCells = [[0]] } = draft;
      draft.goalCells = painted(goalCells.flat().length === 1 ? filled(cells, goalCells[0][0]) : goalCells, target, goal);
    }
    const { refusal } = askNow('fit', { puzzle: this.puzzle, ...draft });
    if (!refusal) {
      this.#add({ ...draft, mod: Number(draft.mod), rows: Number(draft.rows), columns: Number(draft.columns) });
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
    const fits = (/** @type {Draft} */ { rows, columns, cells, holes, goalCells }, /** @type {number} */ age) => {
      size += Math.max(rows * columns, cells.flat().length) + [holes, goalCells].flat(2).filter(Number.isInteger).length;
      return size <= MOST_KEPT_CELLS || !age;
    };
    const newestFirst = [...this.#drafts].reverse();
    const count = newestFirst.findIndex((draft, age) => !fits(draft, age));
    keep(['boards', this.puzzle], { drafts: count < 0 ? this.#drafts : this.#drafts.slice(-count) });
  }
}
