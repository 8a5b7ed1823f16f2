import { goToStep, readAddress, writeAddress } from './address.js';
import { enterMode } from './classroom.js';
import { find } from './dom.js';
import { listenToKeys } from './keys.js';
import { say } from './phrases.js';
import { Player } from './player.js';

/**
 * Gives each walkthrough of the page its player, and ties them to the keys and the address.
 * @returns {Map<string, Player>} by the walkthroughs' ids
 */
export function startWalkthroughs() {
  /** @type {Map<string, Player>} */
  const players = new Map();
  for (const script of document.querySelectorAll('script[data-walkthrough]')) {
    const section = /** @type {HTMLElement} */ (document.getElementById(script.getAttribute('data-walkthrough') ?? ''));
    const storyboard = find(section, '.storyboard', HTMLElement);
    storyboard.before(script);
    const player = new Player(JSON.parse(script.textContent ?? ''), { storyboard, playground: section.dataset.playground });
    script.replaceWith(player.element);
    player.fit();
    players.set(section.id, player);
  }
  if (players.size) {
    for (const [id, player] of players) {
      const record = () => writeAddress({
        step: player.index + 1,
        walkthrough: players.size > 1 ? id : '',
        mode: player.element.dataset.mode,
      });
      player.addEventListener('step', record);
      player.addEventListener('mode', record);
    }
    listenToKeys(() => [...players.values()]);
    addEventListener('hashchange', () => followAddress(players));
    followAddress(players);
  }
  return players;
}

/** @param {Map<string, Player>} players */
function followAddress(players) {
  const address = readAddress();
  const id = address.get('walkthrough');
  const mode = address.get('mode');
  if (id === null && mode === null && !address.has('step')) {
    return;
  }
  const [first] = players.values();
  const player = id === null ? first : players.get(id);
  if (player) {
    goToStep(player, address.get('step') ?? '1');
  } else {
    first.notify(say(['player.no-such-walkthrough', id?.slice(0, 40)]));
  }
  const { element } = player ?? first;
  // In a frame, these would scroll the page around it and take its keys.
  if (mode !== 'embed') {
    element.parentElement?.scrollIntoView({ block: 'nearest' });
    element.focus({ preventScroll: true });
  }
  enterMode(player ?? first, mode);
}
