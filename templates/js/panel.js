/** @import { Area, PanelShape, Place } from './timeline.js' */
import { find, fromTemplate, repeat, setText } from './dom.js';

/**
 * @typedef {object} Scene one panel at one moment
 * @property {string[]} values in reading order
 * @property {(Area & {role: string})[]} highlights a later one covers an earlier one
 * @property {(Place | undefined)[]} [origins]
 */

/** Neighbours of one group share an outline. */
const OUTLINE_GROUP = /** @type {Record<string, number>} */ ({ focus: 1, changed: 1, source: 2, clash: 3 });

/** A panel, or a window on it, as a table. Its classes are those that `TableView` gives in Java. */
export class PanelView {
  top = 0;
  left = 0;

  /**
   * @param {PanelShape} shape
   * @param {string} title
   * @param {HTMLTableElement | null} [drawn] this panel as Velocity drew it, to take over
   */
  constructor(shape, title, drawn) {
    this.shape = shape;
    this.rows = shape.shown[0];
    this.columns = shape.shown[1];
    this.element = drawn ?? emptyTable(shape, title);
    const [head, ...lines] = [...this.element.querySelectorAll('tr')].map((line) => [...line.cells]);
    this.columnHeads = head.slice(1, this.columns + 1);
    this.lines = lines;
  }

  /**
   * @param {Scene} scene
   * @param {number} [top] the window's first row
   * @param {number} [left] the window's first column
   * @returns {HTMLElement[]} the cells whose value changed
   */
  draw({ values, highlights, origins = [] }, top = 0, left = 0) {
    const { rowLabels, columnLabels } = this.shape;
    const moved = top !== this.top || left !== this.left;
    Object.assign(this, { top, left });
    const roleAt = this.#roles(highlights);
    this.element.classList.toggle('cut', left + this.columns < columnLabels.length);
    this.columnHeads.forEach((head, column) => setText(head, columnLabels[left + column]));
    /** @type {HTMLElement[]} */
    const changed = [];
    this.lines.forEach((line, row) => {
      setText(line[0], rowLabels[top + row]);
      for (let column = 0; column < this.columns; column++) {
        const cell = line[column + 1];
        const value = values[(top + row) * columnLabels.length + left + column];
        const text = value.length > 8 ? value.replaceAll('+', '\u200B+') : value;
        if (cell.textContent !== text) {
          cell.textContent = text;
          changed.push(cell);
        }
        const classes = cellClasses(value, roleAt, row, column);
        if (cell.className !== classes) {
          cell.className = classes;
        }
      }
      if (this.shape.origins) {
        const origin = origins[top + row];
        setText(line[this.columns + 1], origin ? `(${origin.row + 1}, ${origin.column + 1})` : '');
      }
    });
    return moved ? [] : changed;
  }

  /**
   * The element for a place in the panel, if it is in the window.
   * @param {Place} place
   */
  cellAt({ row, column }) {
    const inside = column >= this.left && column < this.left + this.columns;
    return inside ? this.lines[row - this.top]?.[column - this.left + 1] : undefined;
  }

  /**
   * The place in the panel of an event's target. A row's labels have a column outside the window.
   * @param {EventTarget | null} target
   * @returns {Place | undefined}
   */
  placeOf(target) {
    const cell = target instanceof Element ? target.closest('td, th') : null;
    const row = this.lines.findIndex((line) => line.some((other) => other === cell));
    if (row < 0 || !(cell instanceof HTMLTableCellElement)) {
      return undefined;
    }
    return { row: this.top + row, column: this.left + cell.cellIndex - 1 };
  }

  /**
   * Roles in the window and one cell around it, which tells whether an outline goes on.
   * @param {Scene['highlights']} highlights
   */
  #roles(highlights) {
    const width = this.columns + 2;
    /** @type {string[]} */
    const roles = new Array((this.rows + 2) * width).fill('');
    for (const area of highlights) {
      const bottom = Math.min(area.row + area.rows - this.top, this.rows + 1);
      const right = Math.min(area.column + area.columns - this.left, this.columns + 1);
      for (let row = Math.max(area.row - this.top, -1); row < bottom; row++) {
        for (let column = Math.max(area.column - this.left, -1); column < right; column++) {
          roles[(row + 1) * width + column + 1] = area.role;
        }
      }
    }
    return (/** @type {number} */ row, /** @type {number} */ column) => roles[(row + 1) * width + column + 1];
  }
}

/**
 * @param {PanelShape} shape
 * @param {string} title
 */
function emptyTable({ look, style, origins, shown: [rows, columns] }, title) {
  const table = fromTemplate('ft-panel');
  table.classList.add(look);
  table.style.cssText = style;
  find(table, 'caption', HTMLElement).textContent = title;
  if (!origins) {
    table.querySelectorAll('.origin').forEach((cell) => cell.remove());
  }
  repeat(find(table, 'th', HTMLElement), columns);
  const model = find(table, 'tr + tr', HTMLTableRowElement);
  repeat(find(model, 'td', HTMLElement), columns);
  repeat(model, rows);
  return table;
}

/**
 * @param {string} value
 * @param {(row: number, column: number) => string} roleAt
 * @param {number} row
 * @param {number} column
 */
function cellClasses(value, roleAt, row, column) {
  const role = roleAt(row, column);
  const group = OUTLINE_GROUP[role];
  const side = (/** @type {string} */ name, /** @type {number} */ down, /** @type {number} */ across) => (
    group && OUTLINE_GROUP[roleAt(row + down, column + across)] !== group ? ` ${name}` : ''
  );
  const name = /^[\d/]*$/.test(value) ? value.replaceAll('/', '') : 'x';
  return `v${name}${role && ` ${role}`}${side('t', -1, 0)}${side('r', 0, 1)}${side('b', 1, 0)}${side('l', 0, -1)}`;
}
