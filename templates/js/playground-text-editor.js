/** @import { TextDrafts } from './playground-texts.js' */
import { find, fromTemplate, setText } from './dom.js';
import { say } from './phrases.js';
import { part, select } from './playground-settings.js';
import { EXAMPLES } from './playground-starts.js';

/** A pause in typing that is long enough to mean "look at this". */
const MILLISECONDS_OF_PAUSE = 400;

/** The text of a network or a system, with its fault beneath it and the examples to start from. */
export class TextEditor {
  #element = fromTemplate('ft-text-editor');
  #examples = /** @type {HTMLSelectElement} */ (fromTemplate('ft-examples'));
  #text = find(this.#element, 'textarea', HTMLTextAreaElement);
  #puzzle = '';
  #timer = 0;

  /**
   * @param {(text: string) => void} typed
   * @param {(example: {mod: number, text: string}) => void} chosen
   */
  constructor(typed, chosen) {
    part('.editing').prepend(this.#element);
    part('.size').after(this.#examples);
    const flush = () => {
      if (this.#timer) {
        clearTimeout(this.#timer);
        this.#timer = 0;
        typed(this.#text.value);
      }
    };
    this.#text.addEventListener('input', () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(flush, MILLISECONDS_OF_PAUSE);
    });
    this.#text.addEventListener('blur', flush);
    addEventListener('pagehide', flush);
    this.#examples.addEventListener('change', () => {
      const example = EXAMPLES[this.#puzzle]?.find(({ name }) => name === this.#examples.value);
      if (example) {
        chosen(example);
      }
    });
  }

  /** @param {TextDrafts} [drafts] none for a grid */
  show(drafts) {
    this.#element.hidden = !drafts;
    this.#examples.hidden = !drafts;
    if (!drafts) {
      return;
    }
    const { puzzle, typed: { mod, text, fault } } = drafts;
    const examples = EXAMPLES[puzzle] ?? [];
    if (puzzle !== this.#puzzle) {
      this.#puzzle = puzzle;
      this.#examples.length = 1;
      this.#examples.append(...examples.map(({ name }) => new Option(say([`playground.example.${name}`]), name)));
    }
    this.#examples.value = examples.find((example) => example.text === text && example.mod === mod)?.name ?? '';
    // Writing the same text again would move the caret.
    if (this.#text.value !== text) {
      this.#text.value = text;
    }
    this.#text.rows = Math.max(3, Math.min(text.split('\n').length, 5));
    this.#text.setAttribute('aria-label', say([`playground.text.${puzzle}`]));
    this.#text.setAttribute('aria-invalid', String(Boolean(fault)));
    setText(find(this.#element, '.fault', HTMLElement), fault ? say(['playground.text.fault', fault]) : '');
    select('#mod').value = String(mod);
  }
}
