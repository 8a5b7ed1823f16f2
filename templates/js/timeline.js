/** @import { Message } from './phrases.js' */

/**
 * `fliptrace.figure.PlayerData` packs these. Rows, columns and steps count from 0, and a cell's
 * index is its place in reading order.
 *
 * @typedef {[number, ...unknown[]]} PackedMessage its key is an index into `words`
 * @typedef {string | number} Value
 * @typedef {'NUMBER' | 'COEFFICIENT' | 'CONSTANT'} FieldKind
 * @typedef {[number, number, number, number, PackedMessage]} PackedObjection
 *
 * @typedef {object} PackedQuestion
 * @property {PackedMessage} prompt
 * @property {number[]} pointers
 * @property {[number, number[][], PackedObjection[], PackedMessage]} [pick]
 * @property {[number, [PackedMessage, number, PackedMessage, FieldKind, string][]]} [numbers]
 *
 * @typedef {[phaseAndKey: number, kind: number, label: number, moreOperations: number,
 *   moreMoves: number, caption: PackedMessage, changes: Value[], highlights: number[],
 *   origins?: number[][], question?: PackedQuestion]} PackedStep
 *
 * @typedef {object} PanelShape how a panel is drawn
 * @property {string} look
 * @property {string} style sets `--w`, `--h` and `--label`, in hundredths of `--unit`
 * @property {number} heatWidth 0 for a table
 * @property {number[]} shown the rows and columns of its table
 * @property {boolean} origins
 * @property {string[]} rowLabels
 * @property {string[]} columnLabels
 *
 * @typedef {{id: string, slot: number, firstStep: number, aligned: boolean, cells: Value[]}} Placed
 * @typedef {PanelShape & Placed & {title: Message}} Panel
 *
 * @typedef {object} PlayerData
 * @property {string} puzzle
 * @property {string} method
 * @property {number} modulus
 * @property {number} budget −1 where none is shown
 * @property {string[]} sources
 * @property {{style: string, slots: number[], heights: number[], lens: boolean}} layout
 * @property {PackedMessage[]} phases
 * @property {(PanelShape & Placed & {title: PackedMessage})[]} panels
 * @property {PackedStep[]} steps
 * @property {string[]} words
 * @property {[method: string, moves: number, operations: number][]} [totals]
 */

/**
 * @typedef {{row: number, column: number}} Place
 * @typedef {Place & {rows: number, columns: number}} Area
 * @typedef {Area & {panel: number, role: string}} Highlight
 *
 * @typedef {object} Question it is asked aloud if it has neither `pick` nor `numbers`
 * @property {Message} prompt
 * @property {Highlight[]} pointers
 * @property {{panel: number, answers: number[][], objections: (Area & {reason: Message})[],
 *   otherwise: Message}} [pick] each answer is a set of cell indexes
 * @property {{modulus: number, fields: {label: Message, answer: number, reason: Message,
 *   kind: FieldKind, unknown: string}[]}} [numbers]
 *
 * @typedef {object} Step
 * @property {number} phase
 * @property {boolean} key
 * @property {string} kind
 * @property {string} label
 * @property {number} operations
 * @property {number} moves
 * @property {Message} caption
 * @property {Highlight[]} highlights
 * @property {Question} [question]
 */

/** In the order of `fliptrace.trace.Role`. */
export const ROLES = ['focus', 'changed', 'source', 'pivot', 'done', 'pending', 'clash'];

const SHORT_TRACE = 300;

/** A trace's steps, and every panel's values after any one of them. */
export class Timeline {
  /** What each applied step overwrote, so that going back is as quick as going on. */
  #undo = /** @type {[unknown[], number, unknown][][]} */ ([]);

  /** @param {PlayerData} data */
  constructor(data) {
    this.data = data;
    this.length = data.steps.length;
    /** @type {Panel[]} */
    this.panels = data.panels.map((panel) => ({ ...panel, title: this.#message(panel.title) }));
    this.values = data.panels.map((panel) => panel.cells.map(String));
    this.origins = data.panels.map(() => /** @type {(Place | undefined)[]} */ ([]));
    this.phases = data.phases.map((title, phase) => ({
      title: this.#message(title),
      firstStep: data.steps.findIndex((step) => step[0] >> 1 === phase),
    }));
    let operations = 0;
    let moves = 0;
    this.operations = data.steps.map((step) => (operations += step[3]));
    this.moves = data.steps.map((step) => (moves += step[4]));
  }

  /**
   * Makes `values` and `origins` those after a step; −1 is before the first.
   * @param {number} index
   */
  seek(index) {
    while (this.#undo.length > index + 1) {
      for (const [list, at, old] of (this.#undo.pop() ?? []).reverse()) {
        list[at] = old;
      }
    }
    while (this.#undo.length <= index) {
      const [, , , , , , changes, , origins = []] = this.data.steps[this.#undo.length];
      /** @type {[unknown[], number, unknown][]} */
      const overwritten = [];
      for (let at = 0; at < changes.length; at += 3) {
        const values = this.values[Number(changes[at])];
        const cell = Number(changes[at + 1]);
        overwritten.push([values, cell, values[cell]]);
        values[cell] = String(changes[at + 2]);
      }
      for (const [panel, line, row, column] of origins) {
        overwritten.push([this.origins[panel], line, this.origins[panel][line]]);
        this.origins[panel][line] = { row, column };
      }
      this.#undo.push(overwritten);
    }
  }

  /**
   * @param {number} index
   * @returns {Step}
   */
  step(index) {
    const [phaseAndKey, kind, label, , , caption, , highlights, , question] = this.data.steps[index];
    return {
      phase: phaseAndKey >> 1,
      key: phaseAndKey % 2 === 1,
      kind: this.data.words[kind],
      label: this.data.words[label],
      operations: this.operations[index],
      moves: this.moves[index],
      caption: this.#message(caption),
      highlights: this.#highlights(highlights),
      question: question && this.#question(question),
    };
  }

  /**
   * The indexes of the panels in view at a step, from left to right.
   * @param {number} index
   */
  visiblePanels(index) {
    /** @type {number[]} */
    const bySlot = [];
    this.panels.forEach(({ slot, firstStep }, panel) => {
      if (firstStep <= index) {
        bySlot[slot] = panel;
      }
    });
    return bySlot.filter(() => true);
  }

  /** Whether any step has a question whose answer can be checked. */
  hasExercises() {
    return this.data.steps.some((step) => step[9]?.pick ?? step[9]?.numbers);
  }

  /** The roles that any step gives. */
  roles() {
    return new Set(this.data.steps.flatMap((step) => this.#highlights(step[7])).map(({ role }) => role));
  }

  /** Every caption of a short trace; of a long one, a caption for each phrase. */
  sampleCaptions() {
    const keys = (/** @type {unknown[]} */ message) => `${message[0]}/${message.filter(Array.isArray).map((inner) => inner[0])}`;
    const samples = new Map(this.data.steps.map((step, index) => [this.length < SHORT_TRACE ? index : keys(step[5]), step[5]]));
    return [...samples.values()].map((caption) => this.#message(caption));
  }

  /**
   * @param {unknown[]} packed
   * @returns {Message}
   */
  #message([key, ...values]) {
    return [this.data.words[Number(key)], ...values.map((value) => (Array.isArray(value) ? this.#message(value) : value))];
  }

  /** @param {number[]} packed */
  #highlights(packed) {
    /** @type {Highlight[]} */
    const highlights = [];
    for (let at = 0; at < packed.length;) {
      const code = packed[at++];
      const cell = packed[at++];
      const panel = code >> 4;
      const width = this.panels[panel].columnLabels.length;
      highlights.push({
        panel,
        role: ROLES[(code >> 1) % 8],
        row: Math.floor(cell / width),
        column: cell % width,
        rows: code % 2 ? packed[at++] : 1,
        columns: code % 2 ? packed[at++] : 1,
      });
    }
    return highlights;
  }

  /**
   * @param {PackedQuestion} packed
   * @returns {Question}
   */
  #question({ prompt, pointers, pick, numbers }) {
    return {
      prompt: this.#message(prompt),
      pointers: this.#highlights(pointers),
      pick: pick && {
        panel: pick[0],
        answers: pick[1],
        objections: pick[2].map(([row, column, rows, columns, reason]) => (
          { row, column, rows, columns, reason: this.#message(reason) }
        )),
        otherwise: this.#message(pick[3]),
      },
      numbers: numbers && {
        modulus: numbers[0],
        fields: numbers[1].map(([label, answer, reason, kind, unknown]) => (
          { label: this.#message(label), answer, reason: this.#message(reason), kind, unknown }
        )),
      },
    };
  }
}
