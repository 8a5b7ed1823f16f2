/** @import { BoardListener } from './board.js' */
/** @import { Board, Cells, Description } from './engine.js' */
/** @import { Change } from './playground-drafts.js' */
import { BoardView } from './board.js';
import { find, fromTemplate } from './dom.js';
import { say } from './phrases.js';
import { filled, makeEditor } from './playground-editor.js';
import { brushValue, input, part, select } from './playground-settings.js';

/** Room for a knight. */
const NARROWEST = 5;
const WIDEST = 9;
const WRAPS = ['', 'rows', 'columns', 'both'];

/** @param {string} line */
function cellsOf(line) {
  return line.split('/').map((row) => [...row].map(Number));
}

/** The controls that change a grid's rule, and what a click on the board does meanwhile. */
export class RuleEditor {
  element = fromTemplate('ft-rule-editor');
  /** @type {Board} */
  #board = /** @type {never} */ (undefined);
  /** @type {Description['presses']} the classic one first */
  #presses = [];
  /** @type {BoardView | undefined} */
  #painter;
  #side = NARROWEST;
  #amend;
  #goalEditor = makeEditor(() => this.#paint(this.cells), (goal) => this.#amend({ goal }));

  /**
   * @param {(change: Change) => void} amend
   * @param {() => void} toolChanged
   */
  constructor(amend, toolChanged) {
    this.#amend = amend;
    part('.editing').prepend(this.element);
    const on = (/** @type {string} */ selector, /** @type {string} */ type, /** @type {() => void} */ act) => part(selector).addEventListener(type, act);
    on('.tools', 'change', toolChanged);
    on('#press', 'change', () => amend({ pressCells: cellsOf(select('#press').value) }));
    on('#goal', 'change', () => amend({ goalCells: [[Number(select('#goal').value)]] }));
    on('.joins', 'change', () => amend({ wrap: WRAPS[Number(input('#join-sides').checked) + 2 * Number(input('#join-ends').checked)] }));
    on('#classic', 'click', () => amend({ pressCells: undefined, goalCells: undefined, holes: undefined, wrap: undefined }));
    on('#wider', 'click', () => {
      this.#side = this.#side < WIDEST ? this.#side + 2 : NARROWEST;
      this.#showPress();
    });
  }

  get paintsGoal() {
    return input('#tool-goal').checked;
  }

  /** What the board shows: the goal, while that is painted. */
  get cells() {
    const { cells, target } = this.#board;
    return this.paintsGoal ? target ?? filled(cells, 0) : cells;
  }

  /** @returns {BoardListener} */
  get listener() {
    return this.paintsGoal ? this.#goalEditor : {
      pick: ({ row, column }) => {
        const holes = (this.#board.holes ?? filled(this.cells, 0)).map((values) => [...values]);
        holes[row][column] ^= 1;
        this.#amend({ punched: holes });
      },
    };
  }

  /**
   * @param {Board} board
   * @param {Description} description
   */
  show(board, { presses }) {
    this.#board = board;
    const { modulus, goal = [[0]], press, rule } = board;
    if (!this.#presses.length) {
      this.#presses = presses;
      select('#press').append(...presses.map(({ name, line }) => new Option(say([`playground.press.${name}`]), line)));
    }
    const line = press?.map((values) => values.join('')).join('/') ?? presses[0].line;
    select('#press').value = presses.some((named) => named.line === line) ? line : '';
    select('#goal').length = 1;
    select('#goal').append(...Array.from({ length: modulus }, (_, value) => new Option(say(['playground.goal.all', value]), String(value))));
    select('#goal').value = goal.flat().length > 1 ? '' : String(goal[0][0]);
    input('#join-sides').checked = rule.wrap === 'rows' || rule.wrap === 'both';
    input('#join-ends').checked = rule.wrap === 'columns' || rule.wrap === 'both';
    part('#classic').setAttribute('aria-disabled', String(!Object.keys(rule).length));
    this.#showPress();
  }

  /** @param {Cells} cells */
  #paint(cells) {
    return { cells, modulus: this.#board.modulus, brush: brushValue(), holes: this.#board.holes };
  }

  /** The press in the middle of the painter, which grows to hold it. */
  #padded() {
    const press = this.#board.press ?? cellsOf(this.#presses[0].line);
    this.#side = Math.max(this.#side, press.length, press[0].length);
    const [top, left] = [press.length, press[0].length].map((length) => (this.#side - length) / 2);
    const indexes = [...Array(this.#side).keys()];
    return indexes.map((row) => indexes.map((column) => press[row - top]?.[column - left] ?? 0));
  }

  #showPress() {
    const cells = this.#padded();
    if (this.#painter?.rows !== this.#side) {
      const host = find(this.element, '.painter', HTMLElement);
      host.replaceChildren();
      this.element.classList.toggle('wide', this.#side > NARROWEST);
      this.#painter = new BoardView(host, 'lamps', cells);
      this.#painter.table.element.setAttribute('aria-label', say(['playground.press.painter']));
      this.#painter.listener = makeEditor(() => ({ ...this.#paint(this.#padded()), holes: undefined }), (pressCells) => this.#amend({ pressCells }));
    }
    this.#painter.draw(cells, { focus: [[this.#side >> 1, this.#side >> 1]] });
    part('#wider').textContent = say([this.#side < WIDEST ? 'playground.press.wider' : 'playground.press.narrower']);
  }
}
