/** @import { Advice } from './board.js' */
/** @import { View } from './board-kinds.js' */
/** @import { Board, Cells, Description, Places, Setup } from './engine.js' */
/** @import { Change } from './playground-drafts.js' */
import { gameOn, viewOf } from './board-kinds.js';
import { BoardView } from './board.js';
import { fromTemplate } from './dom.js';
import { Lane } from './engine.js';
import { EquationsView } from './equations.js';
import { sayIn } from './phrases.js';
import { makeEditor } from './playground-editor.js';
import { RuleEditor } from './playground-rule-editor.js';
import { brushValue, input, part } from './playground-settings.js';
import { rulePictures } from './rule-pictures.js';

/** The board beside the walkthrough, in its three modes: edited, played, or having its rule changed. */
export class Desk {
  /** @type {ReturnType<typeof gameOn> | undefined} */
  game;
  /** @type {Board} */
  #board = /** @type {never} */ (undefined);
  /** @type {View | undefined} */
  #view;
  /** All that the view was built for. */
  #built = '';
  #lanes = [new Lane(), new Lane()];
  #pictures = Object.assign(document.createElement('div'), { className: 'rule-pictures' });
  #ruleMode = fromTemplate('ft-rule-mode');
  #editor;
  #ruleEditor;

  /**
   * @param {(cells: Cells) => void} edit
   * @param {(change: Change) => void} amend
   * @param {() => void} modeChanged
   */
  constructor(edit, amend, modeChanged) {
    this.#editor = makeEditor(() => ({ ...this.#board, brush: brushValue() }), edit);
    this.#ruleEditor = new RuleEditor(amend, modeChanged);
    part('.modes').append(this.#ruleMode);
    part('.modes').addEventListener('change', modeChanged);
    part('.board').after(this.#pictures);
  }

  get #ruling() {
    return input('#mode-rule').checked;
  }

  /**
   * @param {Setup} setup
   * @param {Board} board
   * @param {Description} description
   */
  show(setup, board, description) {
    this.#board = board;
    this.#ruleMode.hidden = !description.presses.length;
    input('#mode-edit').checked ||= this.#ruling && this.#ruleMode.hidden;
    const playing = input('#mode-play').checked;
    this.#showControls(setup, playing);
    if (this.#ruling) {
      this.#ruleEditor.show(board, description);
    }
    this.game?.stop();
    const view = this.#viewFor(description.look, playing);
    if (!(view instanceof EquationsView)) {
      view.listener = this.#ruling ? this.#ruleEditor.listener : this.#editor;
    }
    this.game = playing ? gameOn(part('.game'), view, setup, board, this.#lanes) : undefined;
  }

  /**
   * Draws the board, unless a game does.
   * @param {Advice} advice
   * @param {Places} [subject] to bring into view
   */
  draw(advice, subject = []) {
    if (this.game) {
      return;
    }
    const paintsGoal = this.#ruling && this.#ruleEditor.paintsGoal;
    this.#view?.draw(paintsGoal ? this.#ruleEditor.cells : this.#board.cells, {}, paintsGoal ? {} : advice);
    if (this.#view instanceof BoardView) {
      this.#view.reveal(subject);
    }
  }

  /**
   * @param {Setup} setup
   * @param {boolean} playing
   */
  #showControls({ puzzle }, playing) {
    const { cells, network, words, rule } = this.#board;
    input('#rows').value = String(cells.length);
    input('#columns').value = String(cells[0].length);
    const { classList } = part('.desk');
    classList.toggle('playing', playing);
    classList.toggle('ruling', this.#ruling);
    classList.toggle('written', Boolean(network));
    part('.board').dataset.wrap = rule.wrap ?? '';
    part('.size').hidden = Boolean(network);
    part('#clear').hidden = network?.kind === 'equations';
    part('.editing').hidden = playing;
    part('.game').hidden = !playing;
    this.#ruleEditor.element.hidden = !this.#ruling;
    const help = part('.desk').querySelector('.editing > .help');
    if (help) {
      sayIn(help, [`playground.how-to-${network ? `write.${puzzle}` : this.#ruling ? 'rule' : 'edit'}`]);
    }
    sayIn(part('#rule'), words);
    this.#pictures.replaceChildren(...rulePictures(this.#board));
    classList.toggle('pictured', this.#pictures.hasChildNodes());
  }

  /**
   * A view is kept while it fits, so that its cells keep the focus.
   * @param {string} look
   * @param {boolean} playing
   */
  #viewFor(look, playing) {
    const { cells, network, modulus, holes } = this.#board;
    const wiring = network && [playing, modulus, { ...network, lights: network.lights.map(({ goal, style }) => goal + style) }];
    const built = JSON.stringify([look, cells.length, cells[0].length, wiring]);
    if (!this.#view || built !== this.#built) {
      part('.board').replaceChildren();
      this.#view = viewOf(part('.board'), look, this.#board, playing);
      this.#built = built;
    }
    if (this.#view instanceof BoardView) {
      this.#view.holes = holes;
    }
    return this.#view;
  }
}
