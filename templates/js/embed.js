/** @import { Message } from './phrases.js' */
/** @import { Player } from './player.js' */
import { addressOf } from './address.js';
import { find, fromTemplate, setText } from './dom.js';
import { say } from './phrases.js';

/**
 * The `detail` of the event `fliptrace:embed`. A page that makes its own walkthroughs adds the fields
 * that would make this one again, or says why none can.
 * @typedef {{fields: Parameters<typeof addressOf>[0], refusal?: Message}} Embedding
 */

/** An iframe that holds just this walkthrough. While it is shown, it follows the player's step. */
export class Snippet {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.box = player.part('.snippet');
    this.text = find(this.box, 'textarea', HTMLTextAreaElement);
    this.text.addEventListener('click', () => this.#copy());
    player.addEventListener('step', () => {
      const before = this.text.value;
      if (!this.box.hidden && this.#write() && this.text.value !== before) {
        this.#tell(['classroom.snippet-moved', player.index + 1]);
      }
    });
  }

  /** Shows and copies it, or folds it away again. */
  toggle() {
    this.box.hidden = !this.box.hidden;
    this.player.part('[data-action=snippet]').setAttribute('aria-expanded', String(!this.box.hidden));
    if (!this.box.hidden && this.#write()) {
      this.#copy();
    }
  }

  /** @returns {boolean} whether there is one */
  #write() {
    const { element, index, title } = this.player;
    /** @type {Embedding} */
    const detail = { fields: { walkthrough: element.closest('.walkthrough')?.id } };
    element.dispatchEvent(new CustomEvent('fliptrace:embed', { bubbles: true, detail }));
    this.text.hidden = Boolean(detail.refusal);
    if (detail.refusal) {
      this.#tell(detail.refusal);
      return false;
    }
    const frame = fromTemplate('ft-frame');
    frame.setAttribute('src', new URL(`#${addressOf({ ...detail.fields, step: index + 1, mode: 'embed' })}`, location.href).href);
    frame.title = title;
    // eslint-disable-next-line no-restricted-properties -- This reads markup, escaped by the browser, and parses none.
    this.text.value = frame.outerHTML;
    return true;
  }

  async #copy() {
    const { text } = this;
    text.focus();
    text.select();
    text.scrollTop = 0;
    const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
    const outcome = copied ? 'classroom.copied' : 'classroom.copy-yourself';
    this.#tell(location.protocol === 'file:' ? ['classroom.local-file', [outcome]] : [outcome]);
  }

  /** @param {Message} message */
  #tell(message) {
    setText(find(this.box, 'p', HTMLElement), say(message));
  }
}
