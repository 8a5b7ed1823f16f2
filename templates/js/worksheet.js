/** @import { Message } from './phrases.js' */
import { find, fromTemplate, repeat } from './dom.js';
import { say } from './phrases.js';

/**
 * `fliptrace.worksheet.WorksheetData` packs these. Lengths are in millimetres.
 *
 * @typedef {{title: Message, kind: string, width: number, labelWidth: number, cellSpan: number,
 *   rowLabels: string[], columnLabels: string[], cells: string[]}} PaperGrid
 * @typedef {{number: number, board: string, title: Message, subtitle: Message,
 *   paragraphs: Message[], cellSize: number, grids: PaperGrid[]}} PaperPage
 * @typedef {{sheet: PaperPage[], key: PaperPage[]}} WorksheetData
 */

/**
 * Prints the students' sheets, or their key, in place of the page.
 * The page must hold the templates of `WorksheetPages.browserTemplates`.
 * @param {WorksheetData} data
 * @param {'sheet' | 'key'} part
 */
export function printWorksheets(data, part) {
  const paper = fromTemplate('paper');
  paper.append(...data[part].map((page) => drawPage(page, part)));
  document.querySelector('body > .paper')?.remove();
  document.body.append(paper);
  addEventListener('afterprint', () => paper.remove(), { once: true });
  print();
}

/**
 * @param {PaperPage} page
 * @param {string} part
 */
function drawPage(page, part) {
  const element = fromTemplate(`paper-${part}`);
  Object.assign(element.dataset, { sheet: page.number, board: page.board });
  element.setAttribute('style', `--cell:${page.cellSize}mm`);
  find(element, 'h2', HTMLElement).textContent = say(page.title);
  find(element, '.paper-subtitle', HTMLElement).textContent = say(page.subtitle);
  fill(element, '.paper-text', page.paragraphs.map(say));
  repeat(find(element, 'figure', HTMLElement), page.grids.length)
    .forEach((figure, index) => drawGrid(figure, page.grids[index]));
  return element;
}

/**
 * @param {HTMLElement} figure
 * @param {PaperGrid} grid
 */
function drawGrid(figure, { title, kind, width, labelWidth, cellSpan, rowLabels, columnLabels, cells }) {
  figure.className = `paper-${kind}`;
  figure.dataset.span = String(cellSpan);
  figure.setAttribute('style', `--width:${width}mm;--label:${labelWidth}mm;--span:${cellSpan}`);
  find(figure, 'figcaption', HTMLElement).textContent = say(title);
  fill(figure, '.paper-head span', columnLabels);
  repeat(find(figure, '.paper-head + div', HTMLElement), rowLabels.length).forEach((line, row) => {
    const values = cells.slice(row * columnLabels.length, (row + 1) * columnLabels.length);
    fill(line, 'small', [rowLabels[row]]);
    fill(line, 'span', values).forEach((cell, column) => { cell.dataset.value = values[column]; });
  });
}

/**
 * Repeats an element once for each text.
 * @param {HTMLElement} parent
 * @param {string} selector
 * @param {string[]} texts
 */
function fill(parent, selector, texts) {
  return repeat(find(parent, selector, HTMLElement), texts.length)
    .map((element, index) => Object.assign(element, { textContent: texts[index] }));
}
