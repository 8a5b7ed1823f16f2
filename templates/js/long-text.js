/** An edit of fewer characters is quick in any browser, and keeps its place in the browser's undo. */
const LONG = 2000;

/**
 * Chromium edits a text area line by line, in time that grows with the square of the lines replaced.
 * This makes each long edit in one piece.
 * @param {HTMLTextAreaElement} area
 */
export function speedLongEdits(area) {
  const replace = (/** @type {Event} */ event, /** @type {string} */ text) => {
    const { selectionStart, selectionEnd } = area;
    if (selectionEnd - selectionStart + text.length > LONG) {
      event.preventDefault();
      area.setRangeText(text.replace(/\r\n?/g, '\n'), selectionStart, selectionEnd, 'end');
      area.dispatchEvent(new Event('input', { bubbles: true }));
    }
  };
  area.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    return text && replace(event, text);
  });
  area.addEventListener('beforeinput', (event) => {
    if (/^(insertText|insertLineBreak|deleteContent.*|deleteByCut)$/.test(event.inputType)) {
      replace(event, event.inputType === 'insertLineBreak' ? '\n' : event.data ?? '');
    }
  });
}
