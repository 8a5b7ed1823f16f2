/* global axe */

/**
 * Runs axe against WCAG 2.2 AA. Contrast takes nearly all of its time, and a page's thousands of cells have
 * a few dozen looks, so contrast is judged on the first elements of each look. Every other rule sees every element.
 */
// eslint-disable-next-line no-unused-vars
async function audit() {
  const JUDGED_OF_A_LOOK = 2;
  const numbers = new Map();
  const looks = new Map([[null, 0]]);
  const judged = new Map();

  /** Equal for two elements only if they, and all their ancestors in turn, are painted alike. */
  function look(element) {
    if (!looks.has(element)) {
      const { color, fill, backgroundColor, backgroundImage, opacity, fontSize, fontWeight } = getComputedStyle(element);
      const paint = [look(element.parentElement), element.tagName, color, fill, backgroundColor, backgroundImage,
        opacity, fontSize, fontWeight].join();
      numbers.set(paint, numbers.get(paint) ?? numbers.size + 1);
      looks.set(element, numbers.get(paint));
    }
    return looks.get(element);
  }

  const contrast = axe.utils.getRule('color-contrast');
  const { matches } = contrast;
  contrast.matches = (element, ...rest) => {
    if (!element.checkVisibility()) {
      return false;
    }
    // axe passes no verdict on a lone character, so one must not stand in for a word.
    const kind = `${look(element)} ${element.textContent.trim().length > 1}`;
    const count = judged.get(kind) ?? 0;
    if (count === JUDGED_OF_A_LOOK || !matches(element, ...rest)) {
      return false;
    }
    judged.set(kind, count + 1);
    return true;
  };
  // axe reports nothing of what is not drawn, but would walk every cell of it.
  const folded = [...document.querySelectorAll('.storyboard')].filter((storyboard) => !storyboard.checkVisibility());
  const contents = folded.map((storyboard) => [...storyboard.childNodes]);
  folded.forEach((storyboard) => storyboard.replaceChildren());
  try {
    const { passes, violations } = await axe.run(document, {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
      selectors: false,
      // A page opened from a folder may not fetch its stylesheets.
      preload: false,
    });
    return {
      rulesPassed: passes.length,
      violations: violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    };
  } finally {
    contrast.matches = matches;
    folded.forEach((storyboard, index) => storyboard.append(...contents[index]));
  }
}
