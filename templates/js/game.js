/** @import { BoardView } from './board.js' */
/** @import { Cells, Outcome, Places, Setup } from './engine.js' */
/** @import { Message } from './phrases.js' */
/** @import { Place } from './timeline.js' */
import { find, setText } from './dom.js';
import { Lane, answerNow } from './engine.js';
import { MoveFinder, includes } from './moves.js';
import { grouped, say, sayIn } from './phrases.js';

/** Plays one board by hand, with previews, undo and hints, until `stop`. */
export class Game {
  /** @type {{cells: Cells, move?: Places}[]} the start, then the position after each move */
  #history;
  /** @type {Places} the cells picked so far for a move that names several */
  #picked = [];
  /** @type {Places | undefined} the move under the pointer or the focus */
  #aimed;
  /** @type {Outcome | undefined} the solver's, from the start */
  #par;
  /** @type {Outcome | undefined} the solver's, from the present position */
  #hint;
  #parLane;
  #hintLane;
  #listening = new AbortController();

  /**
   * @param {HTMLElement} element the controls, as playground/game.vm draws them
   * @param {BoardView} view
   * @param {Setup} setup a named method is left out: not every method's first move makes progress
   * @param {Cells} cells
   * @param {Lane[]} [lanes] two, so that one page's games can share their workers
   */
  constructor(element, view, { puzzle, mod, minimal }, cells, lanes = [new Lane(), new Lane()]) {
    this.element = element;
    this.view = view;
    this.setup = { puzzle, mod, minimal, rows: view.rows, columns: view.columns };
    this.#history = [{ cells }];
    [this.#parLane, this.#hintLane] = lanes;
    this.cellsPerMove = answerNow('describe', this.setup).cellsPerMove;
    this.finder = new MoveFinder(answerNow('moves', this.setup));
    view.listener = {
      pick: (place, _, aim) => this.#pick(place, aim),
      point: (aim, byMouse) => this.#point(aim, byMouse),
      key: (_, { key }) => key === 'Escape' && this.#rewind(this.#history.length),
    };
    const { signal } = this.#listening;
    this.#part('.undo').addEventListener('click', () => this.#rewind(this.#history.length - 1), { signal });
    this.#part('.reset').addEventListener('click', () => this.#rewind(1), { signal });
    this.#part('.hint').addEventListener('click', () => this.#askForHint(), { signal });
    this.#parLane.ask('advise', { ...this.setup, cells }, ({ answer }) => {
      this.#par = answer;
      this.#tell();
    });
    this.#show();
  }

  stop() {
    this.#listening.abort();
    this.#parLane.cancel();
    this.#hintLane.cancel();
    this.view.listener = undefined;
  }

  get #now() {
    return this.#history[this.#history.length - 1];
  }

  get #cleared() {
    return this.#now.cells.every((row) => row.every((value) => value === 0));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.element, selector, HTMLElement);
  }

  /**
   * A mouse plays the move that it aims at. A finger or a key picks the move's cells one by one.
   * @param {Place} place
   * @param {Place} [aim]
   */
  #pick({ row, column }, aim) {
    const place = [row, column];
    if (aim) {
      this.#picked = this.finder.nearest(aim, this.#hint?.move);
    } else if (includes(this.#picked, place)) {
      this.#picked = this.#picked.filter((other) => !includes([place], other));
    } else {
      const more = [...this.#picked, place];
      this.#picked = this.finder.naming(more).length ? more : [place];
    }
    if (this.#picked.length === this.cellsPerMove) {
      const [move] = this.finder.naming(this.#picked);
      this.#history.push({ move, cells: answerNow('play', { ...this.setup, cells: this.#now.cells, move }) });
      this.#rewind(this.#history.length);
    } else {
      this.#show();
    }
  }

  /**
   * @param {Place} [aim]
   * @param {boolean} [byMouse]
   */
  #point(aim, byMouse) {
    const aimed = aim && (byMouse || this.cellsPerMove === 1) ? this.finder.nearest(aim, this.#hint?.move) : undefined;
    if (aimed !== this.#aimed) {
      this.#aimed = aimed;
      this.#draw();
    }
  }

  /**
   * Keeps that many positions, and forgets what was picked or hinted.
   * @param {number} length
   */
  #rewind(length) {
    const undone = this.#history.splice(Math.max(1, length));
    this.#picked = [];
    this.#hint = undefined;
    this.#hintLane.cancel();
    this.view.reveal(undone[0]?.move ?? []);
    this.#show();
  }

  #askForHint() {
    if (this.#hintLane.busy || this.#cleared) {
      this.#hintLane.cancel();
    } else {
      this.#picked = [];
      this.#hintLane.ask('advise', { ...this.setup, cells: this.#now.cells }, ({ answer, refusal }) => {
        this.#hint = answer ?? { count: 0, reason: refusal };
        this.view.reveal(answer?.move ?? []);
        this.#show();
      });
    }
    this.#show();
  }

  #show() {
    this.#draw();
    this.#tell();
  }

  #draw() {
    const { cells, move: last } = this.#now;
    const move = last && this.#cleared ? undefined : this.#aimed ?? (this.#hint ? undefined : last);
    const roles = this.#picked.length
      ? { source: this.finder.naming(this.#picked).flat(), focus: this.#picked }
      : {
        changed: move && answerNow('reach', { ...this.setup, move }),
        focus: this.cellsPerMove === 1 ? move : undefined,
      };
    this.view.draw(cells, roles, this.#picked.length ? {} : this.#hint);
  }

  #tell() {
    const played = this.#history.length - 1;
    const par = this.#par?.count;
    setText(this.#part('.played'), grouped(played));
    setText(this.#part('.par'), par === undefined ? '…' : par < 0 ? say(['play.no-answer']) : grouped(par));
    this.#part('.undo').ariaDisabled = String(!played);
    this.#part('.reset').ariaDisabled = String(!played);
    this.#part('.hint').ariaDisabled = String(this.#cleared);
    setText(this.#part('.hint'), say([this.#hintLane.busy ? 'play.cancel' : 'play.hint']));
    this.element.classList.toggle('won', this.#cleared && played > 0);
    const remark = this.#remark(played);
    if (this.#part('.remark').textContent !== say(remark)) {
      sayIn(this.#part('.remark'), remark);
    }
  }

  /**
   * @param {number} played
   * @returns {Message}
   */
  #remark(played) {
    if (this.#hintLane.busy) {
      return ['play.thinking'];
    }
    if (this.#picked.length) {
      return ['play.pick-more', this.cellsPerMove - this.#picked.length];
    }
    if (this.#cleared) {
      return played ? ['common.sentences', ['play.won', grouped(played)], this.#rating(played)] : ['play.clear'];
    }
    return this.#hint?.reason ?? [this.cellsPerMove === 1 ? 'play.how' : 'play.how-several', this.cellsPerMove];
  }

  /**
   * @param {number} played
   * @returns {Message}
   */
  #rating(played) {
    if (!this.#par) {
      return ['common.text', ''];
    }
    const { count, minimal } = this.#par;
    if (played === count) {
      return [minimal ? 'play.shortest' : 'play.level'];
    }
    return [played < count ? 'play.ahead' : 'play.behind', grouped(count)];
  }
}
