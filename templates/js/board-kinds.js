/** @import { Board, Lane, Setup } from './engine.js' */
import { BoardView } from './board.js';
import { EquationGame } from './equation-game.js';
import { EquationsView } from './equations.js';
import { Game } from './game.js';
import { NetworkView } from './network.js';

/** @typedef {BoardView | NetworkView | EquationsView} View */

/**
 * A grid, a network and a system each have their own view.
 * @param {HTMLElement} host
 * @param {string} look
 * @param {Board} board
 * @param {boolean} playing
 * @returns {View}
 */
export function viewOf(host, look, { cells, modulus, network, holes }, playing) {
  if (!network) {
    return Object.assign(new BoardView(host, look, cells), { holes });
  }
  return network.kind === 'equations'
    ? new EquationsView(host, network, modulus, playing)
    : new NetworkView(host, network, cells[0].length, playing);
}

/**
 * @param {HTMLElement} controls
 * @param {View} view
 * @param {Setup} setup
 * @param {Board} board
 * @param {Lane[]} [lanes]
 */
export function gameOn(controls, view, setup, board, lanes) {
  return view instanceof EquationsView
    ? new EquationGame(controls, view, setup, board, lanes)
    : new Game(controls, view, setup, board, lanes);
}
