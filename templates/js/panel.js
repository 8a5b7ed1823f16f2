/** @import { Area, PanelShape, Place } from './timeline.js' */
/** @import { CloseUp } from './close-up.js' */
import { range, skipsBefore } from './close-up.js';
import { find, fromTemplate, repeat, setText } from './dom.js';
import { inline, typesetIn } from './typeset.js';

/**
 * @typedef {object} Scene one panel at one moment
 * @property {string[]} values in reading order
 * @property {(Area & {role: string})[]} highlights a later one covers an earlier one
 * @property {(Place | undefined)[]} [origins]
 * @property {Map<number, string>} [replaced] what the step found in the cells that it changed
 */

/** Neighbours of one group share an outline. */
const OUTLINE_GROUP = /** @type {Record<string, number>} */ ({ focus: 1, changed: 1, source: 2, clash: 3 });

const WRITTEN = ['focus', 'changed', 'pivot', 'clash'];
const LONGEST_OLD_VALUE = 3;

/** A panel, or a window on it, as a table. Its classes are those that `TableView` gives in Java. */
export class PanelView {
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
    /** @type {CloseUp} */
    this.inView = { rows: range(0, this.rows), columns: range(0, this.columns) };
  }

  /**
   * @param {Scene} scene
   * @param {number} [top] the window's first row
   * @param {number} [left] the window's first column
   * @returns {HTMLElement[]} the cells whose value changed
   */
  draw(scene, top = 0, left = 0) {
    return this.drawPart(scene, { rows: range(top, this.rows), columns: range(left, this.columns) });
  }

  /**
   * @param {Scene} scene
   * @param {CloseUp} part
   * @returns {HTMLElement[]} the cells whose value changed
   */
  drawPart({ values, highlights, origins = [], replaced }, part) {
    const { look, rowLabels, columnLabels } = this.shape;
    const moved = JSON.stringify(part) !== JSON.stringify(this.inView);
    this.inView = part;
    const roleAt = rolesNear(part, highlights);
    this.columnHeads.forEach((head, at) => label(head, columnLabels, part.columns, at));
    /** @type {HTMLElement[]} */
    const changed = [];
    part.rows.forEach((row, down) => {
      const line = this.lines[down];
      label(line[0], rowLabels, part.rows, down);
      part.columns.forEach((column, across) => {
        const cell = line[across + 1];
        const index = row * columnLabels.length + column;
        const value = values[index];
        // A zero-width space lets an expression wrap between its terms.
        if (typesetIn(cell, value.replaceAll('+', '\u200B+'))) {
          changed.push(cell);
        }
        const old = replaced?.get(index) ?? value;
        const rewritten = old !== '' && old !== value && old.length <= LONGEST_OLD_VALUE && WRITTEN.includes(roleAt(row, column));
        showOld(cell, rewritten ? old : '');
        if (this.shape.numbered) {
          cell.dataset.number = String(index + 1);
        }
        const bar = look === 'matrix' && column === columnLabels.length - 1;
        const classes = `${cellClasses(value, roleAt, row, column)}${bar ? ' bar' : ''}`;
        if (cell.className !== classes) {
          cell.className = classes;
        }
      });
      if (this.shape.origins) {
        const origin = origins[row];
        setText(line[this.columns + 1], origin ? cellName(origin, this.shape.originsAcross) : '');
      }
    });
    return moved ? [] : changed;
  }

  /**
   * The element for a place in the panel, if it is in the window.
   * @param {Place} place
   */
  cellAt(place) {
    return this.cellBeside(place, 0, 0);
  }

  /**
   * The element that far from a place's on the screen, where rows or columns may be left out.
   * @param {Place} place
   * @param {number} down
   * @param {number} across
   * @returns {HTMLTableCellElement | undefined}
   */
  cellBeside({ row, column }, down, across) {
    const line = this.inView.rows.indexOf(row);
    const at = this.inView.columns.indexOf(column);
    const inside = line >= 0 && at >= 0 && at + across >= 0 && at + across < this.columns;
    return inside ? this.lines[line + down]?.[at + across + 1] : undefined;
  }

  /**
   * The element for a whole row, if it is in the window.
   * @param {number} row
   */
  lineAt(row) {
    return this.lines[this.inView.rows.indexOf(row)]?.[0].parentElement ?? undefined;
  }

  /**
   * The place in the panel of an event's target. A row's labels have the column −1.
   * @param {EventTarget | null} target
   * @returns {Place | undefined}
   */
  placeOf(target) {
    const cell = target instanceof Element ? target.closest('td, th') : null;
    const line = this.lines.findIndex((cells) => cells.some((other) => other === cell));
    if (line < 0 || !(cell instanceof HTMLTableCellElement)) {
      return undefined;
    }
    return { row: this.inView.rows[line], column: this.inView.columns[cell.cellIndex - 1] ?? -1 };
  }
}

/**
 * @param {Place} place
 * @param {number} [across] the width of a board whose cells go by their numbers
 */
function cellName({ row, column }, across) {
  return across ? String(row * across + column + 1) : `(${row + 1}, ${column + 1})`;
}

/**
 * @param {HTMLElement} head
 * @param {string[]} labels
 * @param {number[]} inView
 * @param {number} at
 */
function label(head, labels, inView, at) {
  typesetIn(head, labels[inView[at]]);
  head.classList.toggle('skips', skipsBefore(inView, at));
}

/**
 * The old value is no part of the cell's text, so that a copied board holds only what is there now.
 * @param {HTMLElement} cell
 * @param {string} old empty for none
 */
function showOld(cell, old) {
  if (cell.firstElementChild?.localName === 'del') {
    cell.firstElementChild.remove();
  }
  if (old) {
    const mark = inline('del', '', []);
    mark.dataset.old = old;
    cell.prepend(mark);
  }
}

/**
 * Looks up roles in a part and one cell around it, which tells whether an outline goes on.
 * @param {CloseUp} part
 * @param {Scene['highlights']} highlights
 */
function rolesNear({ rows, columns }, highlights) {
  const near = highlights.filter((area) => (
    rows.some((row) => row >= area.row - 1 && row <= area.row + area.rows)
    && columns.some((column) => column >= area.column - 1 && column <= area.column + area.columns)
  )).reverse();
  return (/** @type {number} */ row, /** @type {number} */ column) => near.find((area) => (
    row >= area.row && row < area.row + area.rows && column >= area.column && column < area.column + area.columns
  ))?.role ?? '';
}

/**
 * @param {PanelShape} shape
 * @param {string} title
 */
function emptyTable({ look, style, origins, shown: [rows, columns] }, title) {
  const table = fromTemplate('ft-panel');
  table.classList.add(look);
  table.style.cssText = style;
  typesetIn(find(table, 'caption', HTMLElement), title);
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
  const beside = [roleAt(row - 1, column), roleAt(row, column + 1), roleAt(row + 1, column), roleAt(row, column - 1)];
  const sides = beside.map((other, side) => (group && OUTLINE_GROUP[other] !== group ? ` ${'trbl'[side]}` : '')).join('');
  const ringed = role === 'focus' && beside.includes('changed') && !beside.includes('focus');
  const name = /^([\d/]*|_)$/.test(value) ? value.replaceAll('/', '') : 'x';
  return `v${name}${role && ` ${role}`}${sides}${ringed ? ' ringed' : ''}`;
}
