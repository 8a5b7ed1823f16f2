/** @import { Advice } from './board.js' */
/** @import { Board, Outcome, Setup } from './engine.js' */
/** @import { EquationsView } from './equations.js' */
/** @import { Message } from './phrases.js' */
import { find, setText } from './dom.js';
import { Lane, answerNow } from './engine.js';
import { gameName } from './game-record.js';
import { say, sayIn } from './phrases.js';
import { countsIn, keep, listIn, recall } from './store.js';

const MOST_UNDONE = 200;

/** Plays a system, until `stop`: the reader sets the unknowns and sees which equations hold. */
export class EquationGame {
  #element;
  #view;
  #request;
  #name;
  #lane;
  /** @type {number[][]} the unknowns' values after each change, to the present ones */
  #history;
  /** @type {Outcome | undefined} every hint leads towards this one answer */
  #outcome;
  #hinting = false;
  #listening = new AbortController();

  /**
   * @param {HTMLElement} element the controls, as playground/game.vm draws them
   * @param {EquationsView} view
   * @param {Setup} setup
   * @param {Board} board
   * @param {Lane[]} [lanes]
   */
  constructor(element, view, { puzzle, mod }, { cells, modulus, rule }, [lane] = [new Lane()]) {
    this.#element = element;
    this.#view = view;
    this.#lane = lane;
    this.#request = { puzzle, mod, ...rule };
    this.#name = gameName(puzzle, modulus, cells, rule);
    this.#history = listIn(recall(this.#name).moves).map(countsIn)
      .filter((values) => values.length === view.choices.length && values.every((value) => value < modulus));
    const { signal } = this.#listening;
    const chosen = () => view.choices.map(({ value }) => Number(value));
    view.choices.forEach((choice) => choice.addEventListener('change', () => this.#set(chosen()), { signal }));
    this.#part('.undo').addEventListener('click', () => this.#use(this.#history.slice(0, -1)), { signal });
    this.#part('.reset').addEventListener('click', () => this.#set(this.#values.map(() => 0)), { signal });
    this.#part('.hint').addEventListener('click', () => {
      this.#hinting = true;
      this.#show();
    }, { signal });
    lane.ask('advise', this.#request, ({ answer, refusal }) => {
      this.#outcome = answer ?? { count: -1, reason: refusal };
      this.#show();
    });
    this.#part('.score').hidden = true;
    setText(this.#part('.hint'), say(['play.hint']));
    // In a lesson, a value may have been chosen while the engine was loading.
    this.#set(chosen().some(Boolean) ? chosen() : this.#values);
  }

  stop() {
    this.#listening.abort();
    this.#lane.cancel();
    this.#part('.score').hidden = false;
  }

  /** How many changes have been made. */
  get played() {
    return this.#history.length;
  }

  get #values() {
    return this.#history.at(-1) ?? this.#view.choices.map(() => 0);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#element, selector, HTMLElement);
  }

  /** @param {number[]} values */
  #set(values) {
    this.#use(values.join() === this.#values.join() ? this.#history : [...this.#history, values].slice(-MOST_UNDONE));
  }

  /** @param {number[][]} history */
  #use(history) {
    this.#history = history;
    this.#hinting = false;
    keep(this.#name, history.length ? { moves: history } : undefined);
    this.#values.forEach((value, index) => { this.#view.choices[index].value = String(value); });
    this.#show();
  }

  #show() {
    const played = this.#values.flatMap((value, unknown) => Array(value).fill([0, unknown]));
    const sides = answerNow('play', { ...this.#request, played });
    const { equations } = this.#view.network;
    const holding = equations.filter(({ right }, index) => sides[index][0] === right).length;
    const solved = holding === equations.length;
    const hint = this.#hinting && !solved ? this.#hint() : undefined;
    this.#view.draw(sides, {}, hint);
    this.#element.classList.toggle('won', solved);
    this.#part('.undo').setAttribute('aria-disabled', String(!this.played));
    this.#part('.reset').setAttribute('aria-disabled', String(!played.length));
    this.#part('.hint').setAttribute('aria-disabled', String(solved));
    const remark = hint?.reason ?? (solved ? ['play.all-hold'] : ['play.some-hold', holding, equations.length]);
    if (this.#part('.remark').textContent !== say(remark)) {
      sayIn(this.#part('.remark'), remark);
    }
  }

  /** @returns {Advice & {reason?: Message}} */
  #hint() {
    if (!this.#outcome?.moves) {
      return this.#outcome ?? { reason: ['play.thinking'] };
    }
    const answer = valuesOf(this.#outcome.moves, this.#values.length);
    const wrong = [...answer.keys()].filter((index) => answer[index] !== this.#values[index]);
    const [unknown] = wrong;
    return { move: [[0, unknown]], reason: ['play.set-unknown', this.#view.network.buttons[unknown].name, answer[unknown], wrong.length] };
  }
}

/**
 * An unknown's value is how often the answer presses it.
 * @param {NonNullable<Outcome['moves']>} moves
 * @param {number} unknowns
 */
export function valuesOf(moves, unknowns) {
  return Array.from({ length: unknowns }, (_, unknown) => moves.find(({ move }) => move[0][1] === unknown)?.times ?? 0);
}
