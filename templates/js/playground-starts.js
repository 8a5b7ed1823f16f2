/** @import { Board, Setup } from './engine.js' */
import { answerNow, askNow } from './engine.js';

/** Its boards have a good mix of values for every puzzle. */
const FIRST_SEED = 5;

/** @type {Record<string, {name: string, mod: number, text: string}[] | undefined>} the puzzles that are written, each with its first text first */
export const EXAMPLES = {
  switches: [
    { name: 'graph', mod: 2, text: 'start: 0 0 0 0 0\ngoal: 1\nedges: 1-2 1-3 2-4 3-4 3-5 4>5' },
    {
      name: 'clocks',
      mod: 4,
      text: 'start: 3 3 0 / 2 2 2 / 2 1 2\nA: 1 2 4 5\nB: 1 2 3\nC: 2 3 5 6\nD: 1 4 7\nE: 2 4 5 6 8\nF: 3 6 9\nG: 4 5 7 8\nH: 7 8 9\nI: 5 6 8 9',
    },
  ],
  system: [
    { name: 'three', mod: 5, text: 'x + 2y + z = 1\n2x + y + 3z = 4\n3x + 4y + z = 3' },
    { name: 'composite', mod: 6, text: '2x + 3y = 1\n3x + 2y = 4' },
    { name: 'clash', mod: 4, text: '2x + y = 1\n2y = 0' },
  ],
};

/**
 * The same board on every visit, so that a class opens the page and sees one thing.
 * @param {Setup} setup
 * @returns {{board: Board, text?: string}}
 */
export function firstBoard(setup) {
  const [example] = EXAMPLES[setup.puzzle] ?? [];
  if (example) {
    const { text, mod } = example;
    return { board: answerNow('read', { ...setup, mod: setup.mod ?? mod, text }), text };
  }
  const { shapes } = answerNow('describe', setup);
  const [rows, columns] = shapes[shapes.length - 1];
  const dealt = askNow('random', { ...setup, rows, columns, seed: FIRST_SEED }).answer;
  return { board: dealt ?? answerNow('show', { ...setup, cells: Array(rows).fill(Array(columns).fill(0)) }) };
}

/**
 * @param {Setup} setup
 * @param {Board} like gives the shape and the rule
 */
export function randomBoard({ puzzle }, { modulus, rule, cells }) {
  const seed = Math.floor(Math.random() * 2 ** 48);
  return askNow('random', { puzzle, mod: modulus, ...rule, rows: cells.length, columns: cells[0].length, seed });
}
