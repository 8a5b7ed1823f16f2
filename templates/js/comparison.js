/** @import { Timeline } from './timeline.js' */
import { find, repeat } from './dom.js';
import { grouped, say } from './phrases.js';

/**
 * Fills the table that sets this walkthrough's moves and operations beside the other methods'.
 * @param {HTMLElement} table
 * @param {Timeline} timeline
 */
export function fillComparison(table, timeline) {
  const { puzzle, method, totals = [] } = timeline.data;
  const last = timeline.step(timeline.length - 1);
  const rows = totals.map(([id, moves, operations]) => (
    id === method && moves >= 0 ? { id, numbers: [last.moves, last.operations] } : { id, numbers: [moves, operations] }
  ));
  find(table, 'caption', HTMLElement).textContent = say([`${puzzle}.operation`]);
  repeat(find(table, 'tbody tr', HTMLTableRowElement), rows.length).forEach((line, index) => {
    const { id, numbers } = rows[index];
    const name = `${puzzle}.method.${id}`;
    find(line, 'b', HTMLElement).textContent = say(id === method ? ['player.shown', [name]] : [name]);
    find(line, 'small', HTMLElement).textContent = say([`${name}.about`]);
    numbers.forEach((number, column) => {
      const cell = line.cells[column + 1];
      const largest = Math.max(1, ...rows.map((row) => row.numbers[column]));
      cell.textContent = number < 0 ? say(['player.impossible']) : grouped(number);
      cell.style.setProperty('--share', `${Math.max(0, number) / largest * 100}%`);
    });
  });
}
