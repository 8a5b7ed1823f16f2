/** @import { Area, Place } from './timeline.js' */
/** @import { PanelView } from './panel.js' */
import { say } from './phrases.js';

/** @typedef {{rows: number[], columns: number[]}} CloseUp those in view, which need not be neighbours */

/** From the most to the least deserving of room. */
const NAMED = ['clash', 'focus', 'pivot', 'changed', 'source'];

/**
 * @param {number} first
 * @param {number} count
 */
export function range(first, count) {
  return Array.from({ length: count }, (_, index) => first + index);
}

/**
 * Whether something is left out just before this position.
 * @param {number[]} indexes
 * @param {number} at
 */
export function skipsBefore(indexes, at) {
  return at > 0 && indexes[at] > indexes[at - 1] + 1;
}

/**
 * Grants each wish that fits whole, and fills up with the neighbours of what was granted, as
 * `fliptrace.figure.CloseUp` does.
 * @param {number[][]} wishes
 * @param {number} shown
 * @param {number} all
 * @param {boolean} withLast
 */
export function choose(wishes, shown, all, withLast) {
  const limit = withLast ? all - 1 : all;
  const room = withLast ? shown - 1 : shown;
  const sorted = (/** @type {Set<number>} */ set) => [...set].sort((a, b) => a - b);
  /** @type {Set<number>} */
  let chosen = new Set();
  let fallback;
  for (const wish of wishes) {
    const more = new Set([...chosen, ...wish.filter((index) => index < limit)]);
    if (more.size <= room) {
      chosen = more;
    } else {
      fallback ??= Math.min(...more);
    }
  }
  const seeds = chosen.size ? sorted(chosen) : [fallback ?? 0];
  // Left of its pivot, an equation has only zeros.
  for (let index = seeds[0]; withLast && index < limit && chosen.size < room; index++) {
    chosen.add(index);
  }
  for (let reach = 0; chosen.size < room; reach++) {
    for (const index of [...seeds.map((seed) => seed + reach), ...seeds.map((seed) => seed - reach)]) {
      if (index >= 0 && index < limit && chosen.size < room) {
        chosen.add(index);
      }
    }
  }
  return withLast ? [...sorted(chosen), limit] : sorted(chosen);
}

/**
 * The part of a panel that holds what a step names. A matrix keeps its right-hand sides in view.
 * @param {PanelView['shape']} shape
 * @param {(Area & {role: string})[]} areas
 * @returns {CloseUp}
 */
export function closeUpAround({ look, shown, rowLabels, columnLabels }, areas) {
  const byRole = NAMED.map((role) => areas.filter((area) => area.role === role));
  return {
    rows: choose(byRole.map((some) => some.flatMap((area) => range(area.row, area.rows))), shown[0], rowLabels.length, false),
    columns: choose(byRole.map((some) => some.flatMap((area) => range(area.column, area.columns))), shown[1], columnLabels.length, look === 'matrix'),
  };
}

/**
 * Moves the rows or columns in view. They close up from the trailing end, so that none is passed over.
 * @param {number[]} indexes
 * @param {number} by
 * @param {number} all
 * @param {boolean} withLast
 */
export function shifted(indexes, by, all, withLast) {
  if (!by) {
    return indexes;
  }
  const count = indexes.length - Number(withLast);
  const start = by > 0 ? indexes[0] + by : indexes[count - 1] - count + 1 + by;
  const moved = range(Math.max(0, Math.min(start, all - indexes.length)), count);
  return withLast ? [...moved, all - 1] : moved;
}

const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
});

/**
 * Lets a table that shows only a part be dragged, and moved by the arrow keys while it has the focus.
 * @param {HTMLElement} table
 * @param {(by: Place) => void} move
 */
export function makeMovable(table, move) {
  // While its cells are being chosen, the table keeps its place and its keys.
  const isFree = () => table.classList.contains('movable') && table.getAttribute('role') !== 'grid';
  /** @type {{x: number, y: number} | undefined} */
  let held;
  table.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (arrow && isFree()) {
      event.preventDefault();
      move({ row: arrow[0], column: arrow[1] });
    }
  });
  // A drag must not take the arrow keys away from stepping.
  table.addEventListener('mousedown', (event) => isFree() && event.preventDefault());
  table.addEventListener('pointerdown', ({ clientX, clientY }) => { held = { x: clientX, y: clientY }; });
  table.addEventListener('pointerleave', () => { held = undefined; });
  table.addEventListener('pointermove', ({ buttons, clientX, clientY }) => {
    if (held && buttons && isFree()) {
      const { width, height } = /** @type {Element} */ (table.querySelector('tr + tr > td')).getBoundingClientRect();
      const by = { row: Math.trunc((held.y - clientY) / height), column: Math.trunc((held.x - clientX) / width) };
      held = { x: held.x - by.column * width, y: held.y - by.row * height };
      if (by.row || by.column) {
        move(by);
      }
    }
  });
}

/**
 * Says whether a table shows only a part, which the reader may move.
 * @param {HTMLElement} table
 * @param {boolean} movable
 */
export function offerMoving(table, movable) {
  table.classList.toggle('movable', movable);
  if (movable) {
    table.tabIndex = 0;
    table.title = say(['player.movable']);
  } else {
    table.removeAttribute('tabindex');
    table.removeAttribute('title');
  }
}
