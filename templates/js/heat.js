/** @import { Area, PanelShape, Place } from './timeline.js' */
/** @import { Scene } from './panel.js' */
/** @import { CloseUp } from './close-up.js' */
import { skipsBefore } from './close-up.js';
import { find, fromTemplate } from './dom.js';
import { say } from './phrases.js';
import { ROLES } from './timeline.js';

/** @param {Area} area */
function rectangle({ row, column, rows, columns }) {
  return `M${column} ${row}h${columns}v${rows}h-${columns}z`;
}

/**
 * A tally counts by its remainder, so that odd and even marks differ.
 * @param {string} value
 * @param {number} modulus
 */
function toneOf(value, modulus) {
  const rest = Number(value) % modulus;
  return value === '_' ? 3 : (rest < 2 ? rest : 2);
}

/**
 * The start and length of each run of neighbours.
 * @param {number[]} indexes
 */
function stretches(indexes) {
  const starts = [...indexes.keys()].filter((at) => !at || skipsBefore(indexes, at));
  return starts.map((start, run) => [indexes[start], (starts[run + 1] ?? indexes.length) - start]);
}

/** A panel too large for digits. Its paths are those that `HeatView` gives in Java. */
export class HeatView {
  /**
   * @param {PanelShape} shape
   * @param {string} title
   * @param {number} [modulus]
   */
  constructor(shape, title, modulus = Infinity) {
    this.modulus = modulus;
    this.rows = shape.rowLabels.length;
    this.columns = shape.columnLabels.length;
    this.element = fromTemplate('ft-heat');
    this.element.style.setProperty('--width', String(shape.heatWidth));
    find(this.element, 'p', HTMLElement).textContent = title;
    this.svg = find(this.element, 'svg', SVGSVGElement);
    this.svg.setAttribute('viewBox', `0 0 ${this.columns} ${this.rows}`);
    this.svg.setAttribute('aria-label', say(['player.heat', this.rows, this.columns]));
  }

  /**
   * @param {Scene} scene
   * @param {Area | CloseUp} lens the part that the close-up shows
   */
  draw({ values, highlights }, lens) {
    const tones = values.map((value) => toneOf(value, this.modulus));
    this.#trace('ones', this.#runs(tones, 1));
    this.#trace('others', this.#runs(tones, 2));
    this.#trace('holes', this.#runs(tones, 3));
    for (const role of ROLES) {
      this.#trace(role, highlights.filter((area) => area.role === role).map(rectangle).join(''));
    }
    const windows = 'row' in lens ? [lens] : stretches(lens.rows).flatMap(([row, rows]) => (
      stretches(lens.columns).map(([column, columns]) => ({ row, column, rows, columns }))
    ));
    this.#trace('window', windows.map(rectangle).join(''));
  }

  /** @param {Place} [place] the cell to ring, or none */
  link(place) {
    this.#trace('linked', place ? rectangle({ ...place, rows: 1, columns: 1 }) : '');
  }

  /**
   * The cell under the pointer.
   * @param {MouseEvent} event
   * @returns {Place | undefined}
   */
  placeAt({ clientX, clientY }) {
    const box = this.svg.getBoundingClientRect();
    const row = Math.floor((clientY - box.top) / box.height * this.rows);
    const column = Math.floor((clientX - box.left) / box.width * this.columns);
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns ? { row, column } : undefined;
  }

  /**
   * @param {string} layer
   * @param {string} path
   */
  #trace(layer, path) {
    const element = find(this.svg, `.${layer}`, SVGElement);
    if (element.getAttribute('d') !== path) {
      element.setAttribute('d', path);
    }
  }

  /**
   * @param {number[]} tones
   * @param {number} tone
   */
  #runs(tones, tone) {
    let path = '';
    for (let row = 0; row < this.rows; row++) {
      let pen = -1;
      for (let column = 0; column < this.columns; column++) {
        const start = column;
        while (column < this.columns && tones[row * this.columns + column] === tone) {
          column++;
        }
        if (column > start) {
          path += `${pen < 0 ? `M${start} ${row}.5` : `m${start - pen} 0`}h${column - start}`;
          pen = column;
        }
      }
    }
    return path;
  }
}
