/** @typedef {{ render(tex: string, into: Element, options: object): void }} Katex */

const { katex } = /** @type {{ katex: Katex }} */ (/** @type {unknown} */ (self));

/** These would write to the console. */
const SILENCED = { '\\message': '\\@firstoftwo{}', '\\errmessage': '\\@firstoftwo{}', '\\show': '' };

for (const formula of document.querySelectorAll('.tex')) {
  const tex = formula.textContent ?? '';
  try {
    katex.render(tex, formula, {
      displayMode: formula.tagName === 'DIV',
      trust: false,
      strict: 'ignore',
      maxSize: 50,
      macros: { ...SILENCED },
    });
    formula.classList.add('drawn');
  } catch (mistake) {
    formula.textContent = tex;
    formula.classList.add('mistaken');
    formula.setAttribute('title', mistake instanceof Error ? mistake.message : '');
  }
}
