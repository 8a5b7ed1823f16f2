/** @import { Answer } from './answers.js' */
/** @import { Message } from './phrases.js' */
/** @import { Player } from './player.js' */
import { isAnswerable, pickCells, typeNumbers } from './answers.js';
import { say, sayIn } from './phrases.js';
import { keepScore } from './score.js';

/** "Your turn": the learner answers the trace's questions, and each right answer shows its step. */
export class Practice {
  /** The steps to ask about; none while it is off. */
  #steps = /** @type {number[]} */ ([]);
  /** How many of them have been asked. */
  #asked = 0;
  #right = 0;
  #missed = false;
  #steering = false;
  /** @type {Answer | undefined} */
  #answer;

  /**
   * @param {Player} player
   * @param {(on: boolean) => void} setMode
   */
  constructor(player, setMode) {
    this.player = player;
    this.setMode = setMode;
    this.form = player.part('.practice');
    this.button = player.part('[data-action=practise]');
    this.button.hidden = !player.timeline.hasExercises();
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#goOn();
    });
    player.addEventListener('action', (event) => this.#steps.length && this.#act(/** @type {CustomEvent} */ (event)));
    // Whoever else moves the player, by a phase's button or the address, ends the practice.
    player.addEventListener('step', () => this.#steps.length && !this.#steering && this.#begin([]));
  }

  toggle() {
    const { player } = this;
    const wasOn = this.#steps.length;
    const steps = wasOn ? [] : [...player.timeline.data.steps.keys()].filter((index) => isAnswerable(player, index));
    this.#begin(steps);
    if (!steps.length) {
      player.show(player.index);
      player.notify(wasOn ? '' : say(['classroom.no-questions']));
    }
  }

  /** @param {number[]} steps */
  #begin(steps) {
    const on = steps.length > 0;
    this.#close();
    this.#steps = steps;
    this.#asked = 0;
    this.#right = 0;
    this.form.hidden = !on;
    this.button.ariaPressed = String(on);
    this.setMode(on);
    if (on) {
      this.#ask();
    }
  }

  /** @param {CustomEvent<string>} event */
  #act(event) {
    const action = event.detail;
    if (['first', 'back', 'next', 'last', 'play'].includes(action)) {
      event.preventDefault();
    }
    if (action === 'next' && this.form.dataset.state === 'shown') {
      this.#goOn();
    } else if (action === 'reveal') {
      this.#reveal('', ['classroom.revealed']);
    } else if (action === 'new-board') {
      this.#newBoard();
    }
  }

  #goOn() {
    if (this.#answer) {
      this.#check(this.#answer);
    } else if (this.form.dataset.state === 'finished') {
      this.#begin(this.#steps);
    } else if (this.#asked < this.#steps.length) {
      this.#ask();
    } else {
      this.#finish();
    }
  }

  #ask() {
    const { player } = this;
    const index = this.#steps[this.#asked++];
    const step = player.timeline.step(index);
    const { prompt, pick, numbers } = /** @type {import('./timeline.js').Question} */ (step.question);
    this.#missed = false;
    this.#show(index - 1);
    player.showBefore(index, step.question);
    sayIn(player.caption, prompt);
    this.#tell('asked', '', pick ? ['classroom.how-pick', player.timeline.panels[pick.panel].title] : ['classroom.how-type', numbers?.modulus]);
    this.#answer = pick ? pickCells(player, step, pick) : numbers && typeNumbers(player.part('.fields'), numbers);
  }

  /** @param {Answer} answer */
  #check(answer) {
    const { result, message } = answer.judge();
    if (result === 'right') {
      this.#right += this.#missed ? 0 : 1;
      this.#reveal(result, message);
    } else {
      this.#missed ||= result === 'wrong';
      this.#tell('asked', result, result === 'wrong' ? ['classroom.wrong', message] : message);
    }
  }

  /**
   * @param {string} result
   * @param {Message} message
   */
  #reveal(result, message) {
    this.#close();
    this.#show(this.#steps[this.#asked - 1]);
    this.#tell('shown', result, message);
    this.player.part('.go-on').focus();
  }

  #finish() {
    const { puzzle, method } = this.player.timeline.data;
    const totals = keepScore(`${puzzle}.${method}`, this.#right, this.#asked);
    /** @type {Message} */
    const score = ['classroom.score', this.#right, this.#asked];
    this.#show(Infinity);
    this.#tell('finished', 'score', totals && totals[0] > 1 ? ['classroom.totals', score, ...totals] : score);
  }

  #newBoard() {
    const { element, playground } = this.player;
    if (element.dispatchEvent(new Event('fliptrace:new-board', { bubbles: true, cancelable: true }))) {
      if (playground) {
        location.href = `${playground}&random=1&mode=practise`;
      } else {
        this.#begin(this.#steps);
      }
    }
  }

  /**
   * @param {'asked' | 'shown' | 'finished'} state
   * @param {string} result
   * @param {Message} message
   */
  #tell(state, result, message) {
    const { player } = this;
    Object.assign(this.form.dataset, { state, result });
    player.part('.go-on').textContent = say([`classroom.button.${state}`]);
    player.part('.progress').textContent = say(['classroom.progress', this.#asked, this.#steps.length, this.#right]);
    sayIn(player.part('.verdict'), message);
  }

  /** @param {number} index */
  #show(index) {
    this.#steering = true;
    this.player.jump(index);
    this.#steering = false;
  }

  #close() {
    this.#answer?.close();
    this.#answer = undefined;
  }
}
