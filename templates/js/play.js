import { BoardView } from './board.js';
import { find } from './dom.js';
import { Game } from './game.js';

/** Takes a lesson's board over from playable.js, and does again what the reader did meanwhile. */
document.addEventListener('fliptrace:play', (event) => {
  const section = /** @type {HTMLElement} */ (event.target);
  const { puzzle = '', mod, look = '', cells = '' } = section.dataset;
  const start = JSON.parse(cells);
  const view = new BoardView(find(section, '.board', HTMLElement), look, start);
  new Game(find(section, '.game', HTMLElement), view, { puzzle, mod }, start);
  for (const missed of /** @type {CustomEvent<Event[]>} */ (event).detail) {
    if (missed instanceof KeyboardEvent) {
      document.activeElement?.dispatchEvent(new KeyboardEvent(missed.type, missed));
    } else if (missed instanceof MouseEvent) {
      missed.target?.dispatchEvent(new PointerEvent(missed.type, missed));
    } else {
      missed.target?.dispatchEvent(new FocusEvent(missed.type, missed));
    }
  }
});
