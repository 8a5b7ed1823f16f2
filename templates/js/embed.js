/** @import { Player } from './player.js' */
import { addressOf, readAddress } from './address.js';
import { find, fromTemplate } from './dom.js';
import { say } from './phrases.js';

/**
 * Shows and copies an iframe that holds just this walkthrough at this step, or folds it away again.
 * @param {Player} player
 */
export async function showSnippet(player) {
  const box = player.part('.snippet');
  box.hidden = !box.hidden;
  player.part('[data-action=snippet]').ariaExpanded = String(!box.hidden);
  if (box.hidden) {
    return;
  }
  const fields = addressOf({
    ...Object.fromEntries(readAddress()),
    step: player.index + 1,
    walkthrough: player.element.closest('.walkthrough')?.id,
    mode: 'embed',
  });
  const frame = fromTemplate('ft-frame');
  frame.setAttribute('src', new URL(`#${fields}`, location.href).href);
  frame.title = player.title;

  const text = find(box, 'textarea', HTMLTextAreaElement);
  // eslint-disable-next-line no-restricted-properties -- This reads markup, escaped by the browser, and parses none.
  text.value = frame.outerHTML;
  text.focus();
  text.select();
  text.scrollTop = 0;
  const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
  const outcome = copied ? 'classroom.copied' : 'classroom.copy-yourself';
  find(box, 'p', HTMLElement).textContent = say(location.protocol === 'file:' ? ['classroom.local-file', [outcome]] : [outcome]);
}
