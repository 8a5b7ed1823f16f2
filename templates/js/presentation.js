/** @import { Player } from './player.js' */
import { readAddress } from './address.js';
import { say } from './phrases.js';
import { laySlides } from './slides.js';

const CLICKER = /** @type {Record<string, string>} */ ({ PageUp: 'back', PageDown: 'next', Escape: 'present' });
const SWITCHES = '[aria-pressed], [aria-expanded], [data-action=slides]';

/** A player that fills the screen, or the window where the browser refuses that. */
export class Presentation {
  /** @type {(() => void) | undefined} */
  #leave;

  /**
   * @param {Player} player
   * @param {(on: boolean) => void} setMode
   */
  constructor(player, setMode) {
    this.player = player;
    this.setMode = setMode;
  }

  toggle() {
    const leave = this.#leave;
    this.#leave = undefined;
    this.player.part('[data-action=present]').textContent = say([leave ? 'classroom.present' : 'classroom.leave']);
    if (leave) {
      leave();
    } else {
      this.#enter();
    }
  }

  #enter() {
    const { player } = this;
    const { element } = player;
    const listening = new AbortController();
    const on = (/** @type {string} */ type, /** @type {(event: Event) => unknown} */ listener) => (
      // The playground drops a player when its board changes.
      addEventListener(type, (event) => (element.isConnected ? listener(event) : this.toggle()), { signal: listening.signal })
    );
    on('keydown', (event) => this.#press(/** @type {KeyboardEvent} */ (event)));
    // Space must go on with the steps, and not press again the switch that was last clicked.
    on('click', (event) => (
      /** @type {MouseEvent} */ (event).detail > 0 && document.activeElement?.matches(SWITCHES) && element.focus()
    ));
    on('beforeprint', () => laySlides(player));
    on('fullscreenchange', () => document.fullscreenElement || this.toggle());
    on('popstate', () => readAddress().get('mode') === element.dataset.mode || this.toggle());

    const scrolled = scrollY;
    this.#leave = () => {
      listening.abort();
      this.setMode(false);
      if (document.fullscreenElement) {
        document.exitFullscreen();
      }
      scrollTo({ top: scrolled, behavior: 'instant' });
      player.part('[data-action=present]').focus();
    };
    this.setMode(true);
    element.focus();
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey) {
      // Printing may end full screen, and so the presentation, before `beforeprint` fires.
      if (event.key === 'p') {
        laySlides(this.player);
      }
    } else if (CLICKER[event.key]) {
      event.preventDefault();
      this.player.act(CLICKER[event.key]);
    }
  }
}
