/** @import { Advice } from './board.js' */
/** @import { Board, Cells, Outcome, Places } from './engine.js' */
/** @import { Message } from './phrases.js' */
import { find, setText } from './dom.js';
import { valuesOf } from './equation-game.js';
import { grouped, say, sayIn } from './phrases.js';

/**
 * The verdict under the edited board, and on demand its moves: listed, and marked on the board.
 * It fires `change` when `advice` does.
 */
export class OutcomeView extends EventTarget {
  /** @type {Outcome | undefined} */
  #outcome;
  /** @type {Board | undefined} */
  #board;
  #listed = false;
  /** @type {Places | undefined} the listed move under the pointer */
  pointed;
  #line = find(document, '.outcome', HTMLElement);
  #button = find(document, '#to-result', HTMLElement);
  #list = Object.assign(document.createElement('ol'), { className: 'move-list', tabIndex: 0, hidden: true });

  constructor() {
    super();
    this.#line.after(this.#list);
    this.#list.addEventListener('pointerover', ({ target }) => this.#point([...this.#list.children].findIndex((item) => item === target)));
    this.#list.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.#point(-1));
  }

  get impossible() {
    return Boolean(this.#outcome?.weights);
  }

  /** A system's answer is values, and not moves. */
  get #hasValues() {
    return this.#board?.network?.kind === 'equations';
  }

  /** Moves of several cells overlap, so they are marked one at a time. */
  get #ringsAll() {
    return this.#outcome?.moves?.[0]?.move.length === 1;
  }

  /**
   * What to mark on the board.
   * @returns {Advice}
   */
  get advice() {
    const moves = this.#listed ? this.#outcome?.moves ?? [] : [];
    if (this.pointed || !this.#ringsAll) {
      return { weights: this.#outcome?.weights, move: this.pointed ?? moves[0]?.move };
    }
    /** @type {Cells} */
    const counts = [];
    moves.forEach(({ move: [[row, column]], times }) => { (counts[row] ??= [])[column] = times; });
    return { move: moves.flatMap(({ move }) => move), counts };
  }

  /**
   * @param {Board} board
   * @param {Outcome} [outcome] none while the board is being solved
   * @param {boolean} [soughtFewest]
   */
  show(board, outcome, soughtFewest) {
    this.#board = board;
    this.#outcome = outcome;
    this.#line.classList.toggle('stale', !outcome);
    if (outcome) {
      const { count, minimal, reason, answers } = outcome;
      const claim = minimal ? 'fewest' : soughtFewest ? 'unproven' : 'solvable';
      const solved = board.target ? 'play.at-goal' : 'play.clear';
      const moves = [count ? `playground.${claim}` : solved, grouped(count)];
      const tally = answers && [this.#hasValues ? 'playground.solutions' : 'playground.answers', BigInt(answers).toLocaleString('en')];
      const words = tally ? (this.#hasValues ? tally : ['common.sentences', moves, tally]) : moves;
      sayIn(find(this.#line, '#outcome', HTMLElement), reason ?? /** @type {Message} */ (words));
      this.#button.hidden = count === 0 && !this.#hasValues;
    }
    this.#setListed(false);
  }

  /** @returns {boolean} whether the moves are listed now */
  toggleMoves() {
    this.#setListed(!this.#listed);
    return this.#listed;
  }

  /** @param {boolean} listed */
  #setListed(listed) {
    this.#listed = listed;
    this.#list.hidden = !listed;
    this.#list.setAttribute('aria-label', say([this.#board?.network ? 'playground.answer' : 'playground.moves']));
    this.#list.replaceChildren(...(listed ? this.#items() : []).map((textContent) => Object.assign(document.createElement('li'), { textContent })));
    if (this.#outcome) {
      setText(this.#button, say([this.impossible ? 'playground.to-proof' : `playground.${listed ? 'hide' : 'to'}-${this.#hasValues ? 'values' : 'answer'}`]));
      this.#button.setAttribute('aria-expanded', String(listed));
      if (this.impossible) {
        this.#button.removeAttribute('aria-expanded');
      }
    }
    this.#point(-1);
  }

  /** The answer as it is listed. */
  #items() {
    const { moves = [] } = this.#outcome ?? {};
    const names = this.#board?.network?.buttons.map(({ name }) => name);
    if (names && this.#hasValues) {
      return valuesOf(moves, names.length).map((value, unknown) => `${names[unknown]} = ${value}`);
    }
    return moves.map(({ move, times }) => {
      const name = move.map(([row, column]) => names?.[column] ?? `(${row + 1}, ${column + 1})`).join(' ');
      return times > 1 ? `${name} ×${times}` : name;
    });
  }

  /** @param {number} index in the list, or −1 */
  #point(index) {
    this.pointed = this.#outcome?.moves?.[index]?.move;
    this.#list.querySelector('.pointed')?.classList.remove('pointed');
    this.#list.children[this.#ringsAll || this.#hasValues ? index : Math.max(index, 0)]?.classList.add('pointed');
    this.dispatchEvent(new Event('change'));
  }
}
