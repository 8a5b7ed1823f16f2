/** @import { BoardListener } from './board.js' */
/** @import { Cells } from './engine.js' */
/** @import { Place } from './timeline.js' */

/** Digits typed into one cell this close together make one number. */
const MILLISECONDS_BETWEEN_DIGITS = 1200;

/**
 * A grid of the same size with one value everywhere.
 * @param {Cells} cells
 * @param {number} value
 */
export function filled(cells, value) {
  return cells.map((values) => values.map(() => value));
}

/**
 * Edits cells. A pick gives a cell the brush's value or else its next one, or with Shift the one
 * before; digits type a value.
 * @param {() => {cells: Cells, modulus: number, brush?: number, holes?: Cells}} present
 * @param {(cells: Cells) => void} changed
 * @returns {BoardListener}
 */
export function makeEditor(present, changed) {
  let typed = { row: -1, column: -1, time: 0 };
  const write = (/** @type {Place} */ { row, column }, /** @type {number} */ value) => {
    if (!present().holes?.[row][column]) {
      const cells = present().cells.map((values) => [...values]);
      cells[row][column] = value;
      changed(cells);
    }
  };
  return {
    pick(place, event) {
      const { cells, modulus, brush } = present();
      const back = 'shiftKey' in event && event.shiftKey;
      write(place, brush ?? (cells[place.row][place.column] + (back ? modulus - 1 : 1)) % modulus);
    },
    key(place, event) {
      const { cells, modulus } = present();
      const digit = event.key === 'Backspace' || event.key === 'Delete' ? '0' : event.key;
      if (!/^\d$/.test(digit) || event.ctrlKey || event.metaKey || event.altKey) {
        return;
      }
      const goesOn = digit === event.key && typed.row === place.row && typed.column === place.column
        && event.timeStamp - typed.time < MILLISECONDS_BETWEEN_DIGITS;
      const readings = [goesOn ? `${cells[place.row][place.column]}${digit}` : digit, digit];
      const value = readings.map(Number).find((reading) => reading < modulus);
      if (value !== undefined) {
        typed = { ...place, time: event.timeStamp };
        write(place, value);
      }
    },
  };
}
