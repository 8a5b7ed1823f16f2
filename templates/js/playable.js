const SCRIPTS = ['engine', `phrases-${document.documentElement.lang}`, 'play'];
const BOARD_KEYS = /^(Arrow.*|Enter| )$/;

/** @type {Promise<unknown> | undefined} */
let loading;

/** @param {string} name */
function loadScript(name) {
  return new Promise((onload, onerror) => {
    const src = `${document.documentElement.dataset.root}assets/${name}.js`;
    document.head.append(Object.assign(document.createElement('script'), { src, async: false, onload, onerror }));
  });
}

/**
 * Loads the engine when a lesson's board is first used. What the reader does meanwhile is kept, and
 * handed to play.js in the event `fliptrace:play`.
 */
export function awaitPlay() {
  for (const section of document.querySelectorAll('.playable')) {
    const waiting = new AbortController();
    /** @type {Event[]} */
    const missed = [];
    const keep = (/** @type {Event} */ event) => {
      if (event instanceof KeyboardEvent) {
        if (!(event.target instanceof HTMLTableCellElement && BOARD_KEYS.test(event.key))) {
          return;
        }
        event.preventDefault();
      }
      if (missed.push(event) === 1) {
        loading ??= Promise.all(SCRIPTS.map(loadScript));
        loading.finally(() => waiting.abort()).then(
          () => section.dispatchEvent(new CustomEvent('fliptrace:play', { bubbles: true, detail: missed })),
          () => section.classList.add('unloaded'),
        );
      }
    };
    section.querySelector('td[class]')?.setAttribute('tabindex', '0');
    for (const type of ['pointermove', 'pointerdown', 'click', 'focusin', 'keydown']) {
      section.querySelectorAll('.board, button').forEach((part) => part.addEventListener(type, keep, { signal: waiting.signal }));
    }
  }
}
