/** @import { Answer } from './answers.js' */
/** @import { Message } from './phrases.js' */
/** @import { Player } from './player.js' */
import { isAnswerable, pickCells, typeNumbers } from './answers.js';
import { say, sayIn } from './phrases.js';
import { Round } from './round.js';
import { Veil } from './veil.js';

/** "Your turn": the learner answers the trace's questions, and each right answer shows its step. */
export class Practice {
  /** @type {Round | undefined} none while it is off */
  #round;
  #steering = false;
  /** @type {Answer | undefined} */
  #answer;
  #veil;

  /**
   * @param {Player} player
   * @param {(on: boolean) => void} setMode
   */
  constructor(player, setMode) {
    this.player = player;
    this.setMode = setMode;
    this.#veil = new Veil(player.element);
    this.form = player.part('.practice');
    this.button = player.part('[data-action=practise]');
    this.button.hidden = !player.timeline.hasExercises();
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      return this.#round && this.#goOn(this.#round);
    });
    // A held Enter would run through the verdict, or through the score.
    this.form.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
    player.addEventListener('action', (event) => this.#round && this.#act(this.#round, /** @type {CustomEvent} */ (event)));
    player.part('.phases').addEventListener('click', (event) => this.#round && this.#skipToPhase(this.#round, event), { capture: true });
    // Whoever else moves the player, as the address does, pauses the round.
    player.addEventListener('step', () => this.#round && !this.#steering && this.#use());
  }

  toggle() {
    const { player } = this;
    const wasOn = Boolean(this.#round);
    const steps = wasOn ? [] : [...player.timeline.data.steps.keys()].filter((index) => isAnswerable(player, index));
    if (!steps.length) {
      this.#use();
      player.show(player.index);
      player.notify(wasOn ? '' : say(['classroom.no-questions']));
      return;
    }
    const round = new Round(player.timeline, steps);
    this.#use(round);
    if (round.finished) {
      this.#showScore(round);
    } else if (round.answered.has(round.at)) {
      this.#reveal(round, '', ['classroom.resumed']);
    } else {
      this.#ask(round, round.at);
    }
  }

  /** @param {Round} [round] */
  #use(round) {
    this.#close();
    this.#round = round;
    this.form.hidden = !round;
    this.player.element.classList.remove('questioning');
    this.button.setAttribute('aria-pressed', String(Boolean(round)));
    this.#veil.draw(false);
    this.setMode(Boolean(round));
  }

  /**
   * A phase's button takes the round to the first open question from there, with its score.
   * @param {Round} round
   * @param {Event} event
   */
  #skipToPhase(round, event) {
    const { player } = this;
    const phase = player.timeline.phases[player.phases.findIndex((button) => event.composedPath().includes(button))];
    if (!phase) {
      return;
    }
    event.stopPropagation();
    if (round.finished && round.steps.some((step) => step >= phase.firstStep)) {
      round.restart();
    }
    const step = round.openFrom(phase.firstStep);
    if (step === undefined) {
      player.notify(say(['classroom.none-from-phase']));
    } else {
      this.#ask(round, step);
    }
  }

  /**
   * @param {Round} round
   * @param {CustomEvent<string>} event
   */
  #act(round, event) {
    const action = event.detail;
    if (['first', 'back', 'next', 'last', 'play'].includes(action)) {
      event.preventDefault();
    }
    if (action === 'next' && this.form.dataset.state === 'shown') {
      this.#goOn(round);
    } else if (action === 'reveal') {
      round.miss();
      this.#reveal(round, '', ['classroom.revealed']);
    } else if (action === 'restart') {
      this.#restart(round);
    } else if (action === 'new-board') {
      this.#newBoard();
    }
  }

  /** @param {Round} round */
  #goOn(round) {
    if (this.#answer) {
      this.#check(round, this.#answer);
    } else if (round.finished) {
      this.#restart(round);
    } else {
      this.#advance(round);
    }
  }

  /** @param {Round} round */
  #restart(round) {
    round.restart();
    this.#ask(round, round.at);
  }

  /**
   * Goes to the next question by way of the key steps, such as a swap, that change its ground.
   * @param {Round} round
   */
  #advance(round) {
    const { index, timeline } = this.player;
    const next = round.openFrom(round.at);
    for (let between = index + 1; between < (next ?? timeline.length - 1); between++) {
      if (timeline.step(between).key && !round.answered.has(between)) {
        this.#show(between);
        this.#tell(round, 'shown', '', ['classroom.meanwhile']);
        return;
      }
    }
    if (next === undefined) {
      round.finish();
      this.#showScore(round);
    } else {
      this.#ask(round, next);
    }
  }

  /**
   * @param {Round} round
   * @param {number} index
   */
  #ask(round, index) {
    const { player } = this;
    const step = player.timeline.step(index);
    const { prompt, pick, numbers } = /** @type {import('./timeline.js').Question} */ (step.question);
    this.#close();
    round.turnTo(index);
    this.#show(index - 1);
    player.showBefore(index, step.question);
    sayIn(player.caption, prompt);
    const panel = pick && player.timeline.panels[pick.panel];
    this.#answer = pick ? pickCells(player, step, pick, round) : numbers && typeNumbers(player.part('.fields'), numbers, round);
    this.#tell(round, 'asked', '', panel ? [panel.heatWidth ? 'classroom.how-pick-part' : 'classroom.how-pick', panel.title] : ['classroom.how-type', numbers?.modulus]);
  }

  /**
   * @param {Round} round
   * @param {Answer} answer
   */
  #check(round, answer) {
    const { result, message } = answer.judge();
    if (result === 'right') {
      this.#reveal(round, result, message);
      return;
    }
    if (result === 'wrong') {
      round.miss();
    }
    this.#tell(round, 'asked', result, result === 'wrong' ? ['classroom.wrong', message] : message);
  }

  /**
   * @param {Round} round
   * @param {string} result
   * @param {Message} message
   */
  #reveal(round, result, message) {
    this.#close();
    round.settle();
    this.#show(round.at);
    this.#tell(round, 'shown', result, message);
    this.player.part('.go-on').focus({ preventScroll: true });
  }

  /** @param {Round} round */
  #showScore(round) {
    const [right, asked, ...totals] = round.score ?? [];
    /** @type {Message} */
    const score = ['classroom.score', right, asked];
    this.#show(Infinity);
    this.#tell(round, 'finished', 'score', totals[0] > 1 ? ['classroom.totals', score, ...totals] : score);
  }

  #newBoard() {
    const { element, playground } = this.player;
    // The playground takes this event and deals a board in place; a lesson sends the learner there.
    if (element.dispatchEvent(new Event('fliptrace:new-board', { bubbles: true, cancelable: true })) && playground) {
      open(`${playground}&random=1&mode=practise`, element.classList.contains('embed') ? '_blank' : '_self');
    }
  }

  /**
   * @param {Round} round
   * @param {'asked' | 'shown' | 'finished'} state
   * @param {string} result
   * @param {Message} message
   */
  #tell(round, state, result, message) {
    const { player } = this;
    const { steps, at, right, score, finished, answered } = round;
    /** @type {Message} */
    const progress = ['classroom.progress', steps.indexOf(at) + 1, steps.length, right];
    Object.assign(this.form.dataset, { state, result });
    this.form.classList.toggle('under-way', answered.size > 0 && !finished);
    player.element.classList.toggle('questioning', state === 'asked');
    player.part('.go-on').textContent = say([`classroom.button.${state}`]);
    player.part('.progress').textContent = say(score && !answered.size ? ['classroom.last-round', progress, ...score] : progress);
    sayIn(player.part('.verdict'), message);
    this.#veil.draw(!finished);
    if (state === 'asked' && !result) {
      // Each question's boxes leave the figure another height.
      player.fit();
    }
    this.#bringIntoView(Boolean(result));
  }

  /**
   * Where figure and form do not fit together, the line of help gives way, but a verdict does not.
   * @param {boolean} judged
   */
  #bringIntoView(judged) {
    const { player, form } = this;
    const parts = [form, player.part('.figure'), judged ? form : player.part('.practice-row')];
    parts.forEach((part) => part.scrollIntoView({ block: 'nearest', behavior: 'instant' }));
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
