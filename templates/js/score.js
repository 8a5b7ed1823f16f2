import { readText, writeText } from './store.js';

/**
 * Adds a round to the totals of a method. Their key and their form are as released.
 * @param {string} name of the puzzle and the method
 * @param {number} right
 * @param {number} asked
 * @returns {number[]} the rounds, right answers and questions so far
 */
export function keepScore(name, right, asked) {
  const key = `fliptrace.score.${name}`;
  const kept = /^(\d+),(\d+),(\d+)$/.exec(readText(key));
  const totals = [1, right, asked].map((count, at) => count + Number(kept?.[at + 1] ?? 0));
  writeText(key, totals.join());
  return totals;
}
