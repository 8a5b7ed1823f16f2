/** @import { Player } from './player.js' */
import { offerAskFirst } from './ask-first.js';
import { showSnippet } from './embed.js';
import { Practice } from './practice.js';
import { Presentation } from './presentation.js';
import { printSlides } from './slides.js';

/** A player in one of these modes has it as a class. The address names the first that applies. */
const MODES = ['embed', 'present', 'practise'];

/** The playground may drop a player that fills the screen, and the page must then come back. */
const replacements = new MutationObserver(dissolveAround);

/** Marks the ancestors of the player that fills the screen. A `:has` rule would slow every step. */
function dissolveAround() {
  document.querySelectorAll('.dissolved').forEach((part) => part.classList.remove('dissolved'));
  for (let part = document.querySelector('.player.filled')?.parentElement; part && part !== document.documentElement; part = part.parentElement) {
    part.classList.add('dissolved');
    replacements.observe(part, { childList: true });
  }
}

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
    dissolveAround();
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
