/** @import { Player } from './player.js' */
import { find, fromTemplate } from './dom.js';
import { Figure } from './figure.js';
import { say, sayIn } from './phrases.js';
import { Timeline } from './timeline.js';

/** A longer walkthrough prints its key steps only, and says so. */
const MOST_SLIDES = 200;

/** @param {Player} player */
export function printSlides(player) {
  laySlides(player);
  print();
}

/**
 * Makes the next printing give one step to a landscape page, in place of this page.
 * @param {Player} player
 */
export function laySlides(player) {
  // A timeline and a figure of their own leave the player as it is.
  const timeline = new Timeline(player.timeline.data);
  const deck = fromTemplate('ft-slides');
  const slide = find(deck, '.slide', HTMLElement);
  const part = (/** @type {string} */ selector) => find(slide, selector, HTMLElement);
  const figure = new Figure(part('.figure'), timeline);
  const abridged = timeline.length > MOST_SLIDES;
  slide.remove();
  for (let index = 0; index < timeline.length; index++) {
    const { key, phase, highlights, caption } = timeline.step(index);
    if (key || !abridged) {
      timeline.seek(index);
      figure.draw(index, highlights);
      sayIn(part('.caption'), caption);
      part('.topic').textContent = `${player.title} · ${say(timeline.phases[phase].title)}`;
      part('.position').textContent = say([abridged ? 'classroom.key-step' : 'player.position', index + 1, timeline.length]);
      deck.append(slide.cloneNode(true));
    }
  }
  document.querySelector('.slides')?.remove();
  document.body.append(deck);
  addEventListener('afterprint', () => deck.remove(), { once: true });
}
