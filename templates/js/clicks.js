/** Buttons whose second click would undo the first, or land on whatever has taken their place. */
const ONCE = 'form button, [aria-pressed], [aria-expanded], [aria-haspopup], [data-action=present], .game .hint';

/** Cells that a click plays or picks. */
const PRESSED = '.board td[class^=v], .panel[role=grid] td[tabindex]';

/** No selection starts in such a cell. `user-select: none` would also leave it out of a copied board. */
export function keepPressesFromSelecting() {
  addEventListener('selectstart', (event) => {
    const element = event.target instanceof Text ? event.target.parentElement : event.target;
    if (element instanceof Element && element.closest(PRESSED)) {
      event.preventDefault();
    }
  });
}

/** Makes a double click on such a button count as one click. */
export function forgiveDoubleClicks() {
  let once = false;
  addEventListener('click', (event) => {
    if (event.detail > 1 && once) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail) {
      once = event.target instanceof Element && Boolean(event.target.closest(ONCE));
    }
  }, { capture: true });
}
