import { say } from './phrases.js';

/**
 * The text after a walkthrough often gives its answer. This hides it while the walkthrough is on
 * screen, and no longer, so the rest of the lesson can still be reached.
 */
export class Veil {
  #player;
  #drawn = false;
  #watcher = new IntersectionObserver((sights) => this.#cover(sights[sights.length - 1].isIntersecting), { rootMargin: '-12% 0px' });

  /** @param {HTMLElement} player */
  constructor(player) {
    this.#player = player;
  }

  /** @param {boolean} drawn */
  draw(drawn) {
    if (drawn !== this.#drawn && this.#player.closest('.prose')) {
      this.#drawn = drawn;
      this.#cover(drawn);
      this.#watcher[drawn ? 'observe' : 'unobserve'](this.#player);
    }
  }

  /** @param {boolean} inView */
  #cover(inView) {
    this.#player.parentElement?.setAttribute('data-veil', say(['classroom.veiled']));
    for (let part = this.#player.parentElement; part && !part.matches('.prose'); part = part.parentElement) {
      part.classList.toggle('veiling', inView && this.#drawn);
    }
  }
}
