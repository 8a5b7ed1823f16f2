/** @typedef {{ renderToString(tex: string, options: object): string }} Katex */

const { katex } = /** @type {{ katex: Katex }} */ (/** @type {unknown} */ (self));

/** These would write to the console. */
const SILENCED = { '\\message': '\\@firstoftwo{}', '\\errmessage': '\\@firstoftwo{}', '\\show': '' };

for (const formula of document.querySelectorAll('.tex')) {
  const displayMode = formula.tagName === 'DIV';
  try {
    formula.innerHTML = katex.renderToString(formula.textContent ?? '', {
      displayMode,
      trust: false,
      strict: 'ignore',
      maxSize: 50,
      macros: { ...SILENCED },
    });
    formula.classList.add('drawn');
  } catch (mistake) {
    formula.classList.add('mistaken');
    formula.setAttribute('title', mistake instanceof Error ? mistake.message : '');
  }
}
