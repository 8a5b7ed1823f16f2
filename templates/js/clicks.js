/** Buttons whose second click would undo the first, or land on whatever has taken their place. */
const ONCE = 'form button, [aria-pressed], [aria-expanded], [aria-haspopup], [data-action=present], .game .hint';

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
