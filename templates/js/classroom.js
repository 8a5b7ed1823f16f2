/** @import { Player } from './player.js' */
import { offerAskFirst } from './ask-first.js';
import { showSnippet } from './embed.js';
import { Practice } from './practice.js';
import { Presentation } from './presentation.js';
import { printSlides } from './slides.js';

/** A player in one of these modes has it as a class. The address names the first that applies. */
const MODES = ['embed', 'present', 'practise'];

/**
 * Gives a player what a class needs: presenting, practice, slides and embedding. When a mode starts
 * or ends, the player's `data-mode` changes and it fires `mode`.
 * @param {Player} player
 */
export function equipForClass(player) {
  const { classList, dataset } = player.element;
  const setMode = (/** @type {string} */ mode, /** @type {boolean} */ on) => {
    classList.toggle(mode, on);
    classList.toggle('filled', classList.contains('embed') || classList.contains('present'));
    document.documentElement.classList.toggle('filling', !!document.querySelector('.player.filled'));
    dataset.mode = MODES.find((name) => classList.contains(name)) ?? '';
    player.dispatchEvent(new Event('mode'));
  };
  const presentation = new Presentation(player, (on) => setMode('present', on));
  const practice = new Practice(player, (on) => setMode('practise', on));
  offerAskFirst(player);
  /** @type {Record<string, () => void>} */
  const actions = {
    present: () => presentation.toggle(),
    practise: () => practice.toggle(),
    embed: () => setMode('embed', true),
    slides: () => printSlides(player),
    snippet: () => showSnippet(player),
  };
  player.addEventListener('action', (event) => actions[/** @type {CustomEvent} */ (event).detail]?.());
}

/**
 * Starts the mode that an address names. The player must be in the page.
 * @param {Player} player
 * @param {string | null} mode
 */
export function enterMode(player, mode) {
  if (mode && MODES.includes(mode) && !player.element.classList.contains(mode)) {
    player.act(mode);
  }
}
