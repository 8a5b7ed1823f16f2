/** @import { Player } from './player.js' */

const ACTIONS = /** @type {Record<string, string>} */ ({
  ArrowLeft: 'back', ArrowRight: 'next', Home: 'first', End: 'last', ' ': 'play',
});

/** @param {Player} player */
function spansMidScreen({ element }) {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > innerHeight / 2;
}

/**
 * Sends keys to the player that has the focus, or to the page's only one. Among several, the
 * arrows also reach the one in mid-screen; the other keys are left to scroll the page.
 * @param {() => Player[]} players
 */
export function listenToKeys(players) {
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    const action = ACTIONS[key];
    if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) {
      return;
    }
    const ownKeys = key === ' ' ? 'button, summary, select, textarea, input:not(.slider)' : 'select, textarea, input, pre, .code';
    const all = players();
    const player = all.find(({ element }) => element.contains(target))
      ?? all.find((other) => all.length === 1 || (key.startsWith('Arrow') && spansMidScreen(other)));
    if (player && !target.closest(ownKeys)) {
      event.preventDefault();
      player.act(action);
    }
  });
}
