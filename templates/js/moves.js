/** @import { Places } from './engine.js' */
/** @import { Place } from './timeline.js' */

/**
 * @param {Places} places
 * @param {number[]} place
 */
export function includes(places, [row, column]) {
  return places.some((other) => other[0] === row && other[1] === column);
}

/** Finds, among the engine's legal moves, the one that a gesture means. */
export class MoveFinder {
  /** @type {Places[][][]} by row and column, the moves that name that cell */
  #naming = [];

  /** @param {Places[]} moves */
  constructor(moves) {
    for (const move of moves) {
      for (const [row, column] of move) {
        ((this.#naming[row] ??= [])[column] ??= []).push(move);
      }
    }
  }

  /**
   * The move whose centre is nearest. An L's centre lies in its corner cell, towards its two arms,
   * so each quarter of a cell means another L.
   * @param {Place} aim
   * @returns {Places | undefined} none at a hole
   */
  nearest({ row, column }) {
    const place = [Math.round(row), Math.round(column)];
    const distance = (/** @type {Places} */ move) => Math.hypot(
      ...[row, column].map((aim, axis) => move.reduce((sum, place) => sum + place[axis], 0) / move.length - aim),
    );
    const moves = this.naming([place]);
    return moves.reduce((best, move) => (distance(move) < distance(best) ? move : best), moves[0]);
  }

  /**
   * The moves that name all these places.
   * @param {Places} places at least one
   */
  naming(places) {
    const [[row, column]] = places;
    return this.#naming[row]?.[column]?.filter((move) => places.every((place) => includes(move, place))) ?? [];
  }

  /**
   * The move that these places name, if they name one.
   * @param {Places} places
   */
  exactly(places) {
    return places.length ? this.naming(places).find((move) => move.every((place) => includes(places, place))) : undefined;
  }
}
