/** @import { Message } from './phrases.js' */
/** @import { PanelView } from './panel.js' */
import { find } from './dom.js';
import { say } from './phrases.js';
import { makePickable } from './picker.js';

/** Further than this, the pointer was dragging a close-up. */
const PIXELS_OF_A_CLICK = 6;

/**
 * Puts an operation together from rows that are pointed at. Each button that it offers stands for a
 * text that could have been typed, so pointing teaches the notation and the engine has one way in.
 */
export class Pointing {
  /**
   * The row to change, then the row to use.
   * @type {number[]}
   */
  rows = [];
  #matrix = { modulus: 2, prime: true, rows: 0 };
  #factor = 1;
  #release = () => {};
  #holder;
  #stepper;
  #input;
  #offers;
  #model;
  #listener;

  /**
   * @param {HTMLElement} holder
   * @param {{picked: () => void, chosen: (text: string) => void}} listener
   */
  constructor(holder, listener) {
    this.#holder = holder;
    this.#listener = listener;
    this.#stepper = find(holder, '.stepper', HTMLElement);
    this.#input = find(this.#stepper, 'input', HTMLInputElement);
    this.#offers = find(holder, '.offers', HTMLElement);
    this.#model = find(this.#offers, 'button', HTMLElement);
    this.#stepper.querySelectorAll('button').forEach((button) => button.addEventListener('click', () => {
      const factors = this.#matrix.modulus - 1;
      this.#factor = (this.#factor - 1 + Number(button.dataset.by) + factors) % factors + 1;
      this.#input.value = String(this.#factor);
      this.#offerOperations();
    }));
    this.#input.addEventListener('input', () => {
      const digits = this.#input.value.normalize('NFKC');
      if (/^\d+$/.test(digits)) {
        this.#factor = Number(digits);
        this.#offerOperations();
      }
    });
    this.#input.addEventListener('blur', () => { this.#input.value = String(this.#factor); });
  }

  /**
   * Starts afresh on a matrix, or on none.
   * @param {{table: PanelView, modulus: number, prime: boolean, rows: number}} [matrix]
   */
  attach(matrix) {
    this.#release();
    this.#release = () => {};
    if (matrix) {
      this.#matrix = matrix;
      this.#release = this.#listenTo(matrix.table);
    }
    this.select([]);
  }

  /** @param {number[]} rows */
  select(rows) {
    const { modulus } = this.#matrix;
    this.rows = rows;
    this.#factor = rows.length === 1 ? Math.min(2, modulus - 1) : 1;
    this.#input.value = String(this.#factor);
    this.#offerOperations();
  }

  /** What to do next with the rows picked so far. @returns {Message} */
  get prompt() {
    const [target, source] = this.rows.map((row) => row + 1);
    if (source) {
      return ['workbench.pick.both', target, source];
    }
    return [this.#matrix.modulus > 2 ? 'workbench.pick.second.or-scale' : 'workbench.pick.second', target];
  }

  /**
   * Offers one thing in place of the operations.
   * @param {string} label
   * @param {() => void} act
   */
  offerOnly(label, act) {
    this.#show([[label, act]], false);
    return find(this.#offers, 'button', HTMLElement);
  }

  #offerOperations() {
    const { modulus, prime, rows } = this.#matrix;
    const [target, source] = this.rows.map((row) => `R${row + 1}`);
    const factor = this.#factor;
    /** @type {string[][]} each a label, then the text if that differs */
    let texts = [];
    if (source) {
      const multiple = `${factor === 1 ? '' : factor}${source}`;
      texts = [...(modulus > 2 ? [[`${target} − ${multiple}`]] : []), [`${target} + ${multiple}`], [`${target} ↔ ${source}`]];
    } else if (target && modulus > 2) {
      const kept = [say(['workbench.keep', `${factor}${target}`]), `R${rows + 1} = ${factor}${target}`];
      texts = [[`${target} × ${factor}`], [`${target} ÷ ${factor}`], ...(prime ? [] : [kept])];
    }
    this.#show(texts.map(([label, text = label]) => [label, () => this.#listener.chosen(text)]), texts.length > 0 && modulus > 2);
  }

  /**
   * @param {[string, () => void][]} offers
   * @param {boolean} withFactor
   */
  #show(offers, withFactor) {
    this.#stepper.hidden = !withFactor;
    find(this.#holder, '.invitation', HTMLElement).hidden = offers.length + this.rows.length > 0;
    this.#offers.replaceChildren(...offers.map(([label, act]) => {
      const button = this.#model.cloneNode();
      button.textContent = label;
      button.addEventListener('click', act);
      return button;
    }));
  }

  /** @param {PanelView} table */
  #listenTo(table) {
    const listening = new AbortController();
    const { signal } = listening;
    const movable = table.element.classList.contains('movable');
    let pressed = { x: 0, y: 0 };
    table.element.addEventListener('pointerdown', ({ x, y }) => { pressed = { x, y }; }, { signal });
    // A row's label is no cell of the grid, and a close-up keeps its keys for moving.
    table.element.addEventListener('click', ({ target, x, y }) => {
      const place = table.placeOf(target);
      if (place && (movable ? Math.hypot(x - pressed.x, y - pressed.y) < PIXELS_OF_A_CLICK : place.column < 0)) {
        this.#pick(place.row);
      }
    }, { signal });
    const unpick = movable ? undefined : makePickable(table, ({ row }) => this.#pick(row));
    return () => {
      listening.abort();
      unpick?.();
    };
  }

  /** @param {number} row */
  #pick(row) {
    if (row < this.#matrix.rows) {
      const at = this.rows.indexOf(row);
      this.select(at < 0 ? [...this.rows.slice(0, 1), row] : this.rows.slice(0, at));
      this.#listener.picked();
    }
  }
}
