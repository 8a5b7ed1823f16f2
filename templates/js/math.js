/** @typedef {{ render(tex: string, into: Element, options: object): void }} Katex */

const { katex } = /** @type {{ katex: Katex }} */ (/** @type {unknown} */ (self));

/** These would write to the console. */
const SILENCED = { '\\message': '\\@firstoftwo{}', '\\errmessage': '\\@firstoftwo{}', '\\show': '' };

/** A formula in a line scrolls only when it must: a box that can scroll drops off the baseline. */
const widths = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth + 4) {
      target.setAttribute('tabindex', '0');
    } else {
      target.removeAttribute('tabindex');
    }
  }
});

for (const formula of document.querySelectorAll('.tex')) {
  const tex = formula.textContent ?? '';
  try {
    katex.render(tex, formula, {
      displayMode: formula.matches('div, .displayed'),
      trust: false,
      strict: 'ignore',
      maxSize: 50,
      macros: { ...SILENCED },
    });
    formula.classList.add('drawn');
    if (formula.tagName === 'SPAN') {
      widths.observe(formula);
    }
  } catch (mistake) {
    formula.textContent = tex;
    formula.classList.add('mistaken');
    formula.setAttribute('title', mistake instanceof Error ? mistake.message : '');
  }
}
