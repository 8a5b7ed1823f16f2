/**
 * Adds a round to the totals that this browser keeps. They go nowhere else.
 * @param {string} name of the puzzle and the method
 * @param {number} right
 * @param {number} asked
 * @returns {number[] | undefined} the rounds, right answers and questions so far; none without storage
 */
export function keepScore(name, right, asked) {
  const key = `fliptrace.score.${name}`;
  try {
    const kept = /^(\d+),(\d+),(\d+)$/.exec(localStorage.getItem(key) ?? '');
    const totals = [1, right, asked].map((count, at) => count + Number(kept?.[at + 1] ?? 0));
    localStorage.setItem(key, totals.join());
    return totals;
  } catch {
    return undefined;
  }
}
