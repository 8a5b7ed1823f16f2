/** @import { Cells, Places } from './engine.js' */
/** @import { Place, PanelShape } from './timeline.js' */
import { find, prefersStillness } from './dom.js';
import { HeatView } from './heat.js';
import { PanelView } from './panel.js';
import { say } from './phrases.js';
import { ARROWS, makePickable } from './picker.js';

/**
 * @typedef {object} BoardListener
 * @property {(place: Place, event: Event, aim?: Place) => void} pick
 * @property {(aim?: Place, byMouse?: boolean) => void} [point] without an aim, nothing is pointed at
 * @property {(place: Place, event: KeyboardEvent) => void} [key]
 *
 * @typedef {Record<string, Places | undefined>} Roles a later role covers an earlier one
 *
 * @typedef {object} Advice
 * @property {Places} [move] ringed, whatever its cells' roles
 * @property {Cells} [counts] how often to play each ringed cell
 * @property {Cells} [weights] the proof that the board is impossible
 */

/** More cells than this across a phone would be too small for a finger. */
export const LONGEST_SIDE = 12;
const WINDOW = [7, 10];

/** @param {number} count */
function numbered(count) {
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

/**
 * @param {string} look
 * @param {number[]} size rows and columns
 * @param {number[]} shown those of its table
 * @returns {PanelShape}
 */
export function shapeFor(look, [rows, columns], shown) {
  return { look, shown, style: '--w:100;--h:100;--label:55', heatWidth: 0, origins: false, rowLabels: numbered(rows), columnLabels: numbered(columns) };
}

/**
 * A board's cells as a panel's values.
 * @param {Cells} cells
 * @param {Cells} [holes]
 */
export function valuesOn(cells, holes) {
  return cells.flatMap((values, row) => values.map((value, column) => (holes?.[row][column] ? '_' : String(value))));
}

/**
 * A board to edit or play. A large one is a map, with a window of cells that follows the pointer's
 * taps on the map and the arrow keys. A mouse also gives its aim: a place with fractions.
 */
export class BoardView {
  /** @type {BoardListener | undefined} */
  listener;
  /** @type {Cells | undefined} */
  holes;
  /** @type {HeatView | undefined} */
  #map;
  #window = { row: 0, column: 0, rows: 0, columns: 0 };
  /** @type {[Cells, Roles, Advice]} */
  #scene = [[], {}, {}];
  #pointerType = '';

  /**
   * @param {HTMLElement} host a `.board`, empty or with this very board as Velocity drew it
   * @param {string} look
   * @param {Cells} cells
   */
  constructor(host, look, cells) {
    this.look = look;
    this.rows = cells.length;
    this.columns = cells[0].length;
    const large = Math.max(this.rows, this.columns) > LONGEST_SIDE;
    const shown = large ? [Math.min(this.rows, WINDOW[0]), Math.min(this.columns, WINDOW[1])] : [this.rows, this.columns];
    [this.#window.rows, this.#window.columns] = shown;
    const shape = shapeFor(look, [this.rows, this.columns], shown);
    // A table that is replaced between a press and its release would lose the click.
    const drawn = large ? null : host.querySelector('table');
    this.table = new PanelView(shape, '', drawn);
    this.table.element.setAttribute('aria-label', say(['play.board']));
    if (large) {
      this.#map = new HeatView(shape, say(['play.map']));
      this.#listenToMap(this.#map);
    }
    if (!drawn) {
      host.replaceChildren(...(this.#map ? [this.#map.element] : []), this.table.element);
    }
    host.style.cssText = `--rows:${shown[0]};--columns:${shown[1]};--aspect:${this.columns / this.rows}`;
    this.#listenToTable();
  }

  /**
   * @param {Cells} cells
   * @param {Roles} [roles]
   * @param {Advice} [advice]
   */
  draw(cells, roles = {}, advice = {}) {
    this.#scene = [cells, roles, advice];
    const scene = { values: valuesOn(cells, this.holes), highlights: highlightsOf({ clash: placesIn(advice.weights), ...roles }) };
    this.#map?.draw({ ...scene, highlights: [...scene.highlights, ...highlightsOf({ pivot: advice.move })] }, this.#window);
    const changed = this.table.draw(scene, this.#window.row, this.#window.column);
    advice.move?.forEach(([row, column]) => this.table.cellAt({ row, column })?.classList.add('hinted'));
    this.#nameHoles();
    this.#writeWeights(advice.weights ?? advice.counts);
    if (!prefersStillness()) {
      changed.forEach((cell) => cell.animate({ transform: ['scale(.8)', 'none'] }, { duration: 200, easing: 'ease-out' }));
    }
  }

  /**
   * Brings places into the window, if they are not in it.
   * @param {Places} places
   */
  reveal(places) {
    if (places.some(([row, column]) => !this.table.cellAt({ row, column }))) {
      this.#centre({ row: places[0][0], column: places[0][1] });
    }
  }

  #nameHoles() {
    this.table.element.querySelectorAll('td[aria-label]').forEach((cell) => cell.removeAttribute('aria-label'));
    this.table.element.querySelectorAll('.v_').forEach((cell) => cell.setAttribute('aria-label', say(['play.hole'])));
  }

  /**
   * Where every weight is 0 or 1, the outline says it all.
   * @param {Cells} [weights]
   */
  #writeWeights(weights = []) {
    this.table.element.querySelectorAll('[data-weight]').forEach((cell) => cell.removeAttribute('data-weight'));
    if (weights.flat().some((weight) => weight > 1)) {
      for (const [row, column] of placesIn(weights)) {
        this.table.cellAt({ row, column })?.setAttribute('data-weight', String(weights[row][column]));
      }
    }
  }

  /** @param {Place} place */
  #centre({ row, column }) {
    this.#moveWindow(row - (this.#window.rows >> 1), column - (this.#window.columns >> 1));
  }

  /**
   * @param {number} top
   * @param {number} left
   */
  #moveWindow(top, left) {
    this.#window.row = Math.max(0, Math.min(top, this.rows - this.#window.rows));
    this.#window.column = Math.max(0, Math.min(left, this.columns - this.#window.columns));
    this.draw(...this.#scene);
  }

  /** @param {HeatView} map */
  #listenToMap(map) {
    const follow = (/** @type {PointerEvent} */ event) => {
      const place = event.buttons ? map.placeAt(event) : undefined;
      if (place) {
        this.#centre(place);
      }
    };
    const svg = find(map.element, 'svg', SVGSVGElement);
    // The map of a thin board is stretched to the size of a finger.
    svg.setAttribute('preserveAspectRatio', 'none');
    svg.addEventListener('pointerdown', follow);
    svg.addEventListener('pointermove', follow);
  }

  #listenToTable() {
    const { element } = this.table;
    element.addEventListener('pointerdown', ({ pointerType }) => { this.#pointerType = pointerType; });
    element.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && this.listener?.point?.(this.#aim(event), true));
    element.addEventListener('pointerleave', () => this.listener?.point?.());
    element.addEventListener('focusout', () => this.listener?.point?.());
    element.addEventListener('focusin', ({ target }) => {
      if (target instanceof Element && target.matches(':focus-visible')) {
        this.listener?.point?.(this.table.placeOf(target));
      }
    });
    element.addEventListener('keydown', (event) => this.#key(event));
    makePickable(this.table, (place, event) => {
      const byMouse = event instanceof MouseEvent && event.detail > 0 && this.#pointerType === 'mouse';
      this.listener?.pick(place, event, byMouse ? this.#aim(event) : undefined);
    });
  }

  /**
   * At the window's edge an arrow slides the board under the focus.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    const place = this.table.placeOf(event.target);
    const [down, across] = ARROWS[event.key] ?? [0, 0];
    if (place && !this.table.cellAt({ row: place.row + down, column: place.column + across })) {
      this.#moveWindow(this.#window.row + down, this.#window.column + across);
      this.listener?.point?.(this.table.placeOf(event.target));
    } else if (place) {
      this.listener?.key?.(place, event);
    }
  }

  /**
   * Where the mouse is, with each cell's centre at whole numbers.
   * @param {MouseEvent} event
   * @returns {Place | undefined}
   */
  #aim({ target, clientX, clientY }) {
    const place = this.table.placeOf(target);
    const box = place && this.table.cellAt(place)?.getBoundingClientRect();
    const offset = (/** @type {number} */ share) => Math.max(-0.49, Math.min(share - 0.5, 0.49));
    return box && {
      row: place.row + offset((clientY - box.top) / box.height),
      column: place.column + offset((clientX - box.left) / box.width),
    };
  }
}

/**
 * The places of a grid that do not hold 0.
 * @param {Cells} [cells]
 * @returns {Places}
 */
function placesIn(cells = []) {
  return cells.flatMap((values, row) => values.flatMap((value, column) => (value ? [[row, column]] : [])));
}

/** @param {Roles} roles */
function highlightsOf(roles) {
  return Object.entries(roles).flatMap(([role, places = []]) => places.map(([row, column]) => ({ role, row, column, rows: 1, columns: 1 })));
}
