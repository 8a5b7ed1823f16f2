/** @import { Player } from './player.js' */
import { say } from './phrases.js';

/** Browsers ignore a page that rewrites its address much more often than this. */
const MILLISECONDS_BETWEEN_WRITES = 100;

let resting = false;
/** @type {string | undefined} */
let waiting;

/** The fields after `#`. A plus sign is a closed handle there, not a space. */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B'));
}

/**
 * What follows `#` for these fields. Empty ones are left out.
 * @param {Record<string, string | number | undefined | null>} fields
 */
export function addressOf(fields) {
  return Object.entries(fields)
    .filter(([, value]) => (value ?? '') !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value)).replaceAll('%2F', '/').replaceAll('%2C', ',')}`)
    .join('&');
}

/**
 * Replaces the fields after `#` without adding to the history.
 * @param {Parameters<typeof addressOf>[0]} fields
 */
export function writeAddress(fields) {
  waiting = addressOf(fields);
  if (!resting) {
    flush();
  }
}

function flush() {
  resting = waiting !== undefined;
  if (resting) {
    history.replaceState(null, '', `#${waiting}`);
    waiting = undefined;
    setTimeout(flush, MILLISECONDS_BETWEEN_WRITES);
  }
}

/** A write still waiting would undo an address that the reader has just entered. */
addEventListener('popstate', () => { waiting = undefined; });

/**
 * Goes to the step that an address names, or to the nearest one with a word of explanation.
 * @param {Player} player
 * @param {string} text
 */
export function goToStep(player, text) {
  const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
  player.jump(Number.isNaN(number) ? 0 : number - 1);
  if (player.index + 1 !== number) {
    player.notify(say(['player.no-such-step', text.slice(0, 20), player.timeline.length, player.index + 1]));
  }
}
