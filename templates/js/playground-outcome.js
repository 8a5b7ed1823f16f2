/** @import { Advice } from './board.js' */
/** @import { Cells, Outcome, Places } from './engine.js' */
import { find, setText } from './dom.js';
import { grouped, say, sayIn } from './phrases.js';

/**
 * The verdict under the edited board, and on demand its moves: listed, and marked on the board.
 * It fires `change` when `advice` does.
 */
export class OutcomeView extends EventTarget {
  /** @type {Outcome | undefined} */
  #outcome;
  #listed = false;
  /** @type {Places | undefined} the listed move under the pointer */
  pointed;
  #line = find(document, '.outcome', HTMLElement);
  #button = find(document, '#to-result', HTMLElement);
  #list = Object.assign(document.createElement('ol'), { className: 'move-list', tabIndex: 0, hidden: true });

  constructor() {
    super();
    this.#list.setAttribute('aria-label', say(['playground.moves']));
    this.#line.after(this.#list);
    this.#list.addEventListener('pointerover', ({ target }) => this.#point([...this.#list.children].findIndex((item) => item === target)));
    this.#list.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.#point(-1));
  }

  get impossible() {
    return Boolean(this.#outcome?.weights);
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
   * @param {Outcome} [outcome] none while the board is being solved
   * @param {boolean} [soughtFewest]
   */
  show(outcome, soughtFewest) {
    this.#outcome = outcome;
    this.#line.classList.toggle('stale', !outcome);
    if (outcome) {
      const { count, minimal, reason } = outcome;
      const claim = minimal ? 'fewest' : soughtFewest ? 'unproven' : 'solvable';
      sayIn(find(this.#line, '#outcome', HTMLElement), reason ?? [count ? `playground.${claim}` : 'play.clear', grouped(count)]);
      this.#button.hidden = count === 0;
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
    this.#list.replaceChildren();
    for (const { move, times } of listed ? this.#outcome?.moves ?? [] : []) {
      const cells = move.map(([row, column]) => `(${row + 1}, ${column + 1})`).join(' ');
      this.#list.append(Object.assign(document.createElement('li'), { textContent: times > 1 ? `${cells} ×${times}` : cells }));
    }
    if (this.#outcome) {
      setText(this.#button, say([this.impossible ? 'playground.to-proof' : listed ? 'playground.hide-answer' : 'playground.to-answer']));
      this.#button.setAttribute('aria-expanded', String(listed));
      if (this.impossible) {
        this.#button.removeAttribute('aria-expanded');
      }
    }
    this.#point(-1);
  }

  /** @param {number} index in the list, or −1 */
  #point(index) {
    this.pointed = this.#outcome?.moves?.[index]?.move;
    this.#list.querySelector('.pointed')?.classList.remove('pointed');
    this.#list.children[this.#ringsAll ? index : Math.max(index, 0)]?.classList.add('pointed');
    this.dispatchEvent(new Event('change'));
  }
}
