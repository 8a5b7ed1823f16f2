/** @import { Cells, Places, Rule } from './engine.js' */
/** @import { MoveFinder } from './moves.js' */
import { countsIn, keep, listIn, recall } from './store.js';

/**
 * The name under which a board's game is kept. It is the same in a lesson and in the playground.
 * @param {string} puzzle
 * @param {number} modulus
 * @param {Cells} cells
 * @param {Rule} rule
 */
export function gameName(puzzle, modulus, cells, rule) {
  return ['game', puzzle, modulus, cells.join('/'), ...Object.entries(rule).flat()];
}

/**
 * What a lesson's board says of itself.
 * @param {Element} section
 * @returns {{puzzle: string, mod: string, look: string, cells: Cells, rule: Rule}}
 */
export function lessonGame(section) {
  const { puzzle = '', mod = '', look = '', cells = '' } = /** @type {HTMLElement} */ (section).dataset;
  const rule = section.querySelector('[data-rule]')?.getAttribute('data-rule') ?? '{}';
  return { puzzle, mod, look, cells: JSON.parse(cells), rule: JSON.parse(rule) };
}

/** The moves of a game, kept as they are made. */
export class GameRecord {
  #name;
  /** @type {Places[]} the moves that the last reset took away, until another is made */
  #wiped;

  /**
   * Goes on from the kept game, if all its moves are legal.
   * @param {unknown[]} name
   * @param {MoveFinder} finder
   */
  constructor(name, finder) {
    const kept = recall(name);
    const legal = (/** @type {unknown} */ list) => {
      const moves = listIn(list).map((move) => finder.exactly(listIn(move).map(countsIn)));
      return moves.every((move) => move !== undefined) ? moves : [];
    };
    this.#name = name;
    this.moves = legal(kept.moves);
    this.#wiped = legal(kept.wiped);
    /** Hints follow the solver's answer to the position after this many moves. */
    this.planned = Math.min(countsIn([kept.planned])[0] ?? 0, this.moves.length);
  }

  get canUndo() {
    return this.moves.length + this.#wiped.length > 0;
  }

  /** @param {Places} move */
  play(move) {
    this.#use([...this.moves, move], []);
  }

  /** Takes back the last move, or else the reset. */
  undo() {
    this.#use(this.moves.length ? this.moves.slice(0, -1) : this.#wiped, []);
  }

  reset() {
    this.#use([], this.moves.length ? this.moves : this.#wiped);
  }

  planFromHere() {
    this.planned = this.moves.length;
    this.#use(this.moves, this.#wiped);
  }

  /**
   * @param {Places[]} moves
   * @param {Places[]} wiped
   */
  #use(moves, wiped) {
    this.moves = moves;
    this.#wiped = wiped;
    this.planned = Math.min(this.planned, moves.length);
    keep(this.#name, this.canUndo ? { moves, wiped, planned: this.planned } : undefined);
  }
}
