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
    player.part('.phases').addEventListener('click', (event) => this.#skipToPhase(event), { capture: true });
    // Whoever else moves the player, as the address does, ends the practice.
    player.addEventListener('step', () => this.#steps.length && !this.#steering && this.#begin([]));
  }

  toggle() {
    const { player } = this;
    const wasOn = this.#steps.length;
    this.#begin(wasOn ? [] : this.#questionsFrom(0));
    if (!this.#steps.length) {
      player.show(player.index);
      player.notify(wasOn ? '' : say(['classroom.no-questions']));
    }
  }

  /** @param {number} first a step */
  #questionsFrom(first) {
    return [...this.player.timeline.data.steps.keys()].filter((index) => index >= first && isAnswerable(this.player, index));
  }

  /**
   * A phase's button starts a round at that phase. With nothing to ask from there, it acts as usual.
   * @param {Event} event
   */
  #skipToPhase(event) {
    const phase = this.player.timeline.phases[this.player.phases.findIndex((button) => button === event.target)];
    const steps = phase && this.#steps.length ? this.#questionsFrom(phase.firstStep) : [];
    if (steps.length) {
      event.stopPropagation();
      this.#begin(steps);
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
    this.player.element.classList.remove('questioning');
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
    } else {
      this.#advance();
    }
  }

  /** Goes to the next question by way of the key steps, such as a swap, that change its ground. */
  #advance() {
    const { index, timeline } = this.player;
    const next = this.#steps[this.#asked];
    for (let between = index + 1; between < (next ?? timeline.length - 1); between++) {
      if (timeline.step(between).key) {
        this.#show(between);
        this.#tell('shown', '', ['classroom.meanwhile']);
        return;
      }
    }
    if (next === undefined) {
      this.#finish();
    } else {
      this.#ask();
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
    const panel = pick && player.timeline.panels[pick.panel];
    this.#tell('asked', '', panel ? [panel.heatWidth ? 'classroom.how-pick-part' : 'classroom.how-pick', panel.title] : ['classroom.how-type', numbers?.modulus]);
    this.#answer = pick ? pickCells(player, step, pick) : numbers && typeNumbers(player.part('.fields'), numbers);
    if (!player.element.classList.contains('filled')) {
      this.form.scrollIntoView({ block: 'nearest' });
    }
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
    // The playground takes this event and deals a board in place; a lesson sends the learner there.
    if (element.dispatchEvent(new Event('fliptrace:new-board', { bubbles: true, cancelable: true })) && playground) {
      open(`${playground}&random=1&mode=practise`, element.classList.contains('embed') ? '_blank' : '_self');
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
    player.element.classList.toggle('questioning', state === 'asked');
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
