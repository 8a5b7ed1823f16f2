/** @import { PanelView, Scene } from './panel.js' */
import { range } from './close-up.js';
import { inline } from './typeset.js';

const GLIDE = { duration: 650, easing: 'ease-in-out' };

/**
 * Shows how a step came to its values: rows swap places, a row slides onto the one that it is
 * taken from, and other new values pop in. The still picture says all of it too.
 * @param {PanelView} table
 * @param {Scene} scene
 * @param {HTMLElement[]} changed
 */
export function explainChange(table, scene, changed) {
  const width = table.shape.columnLabels.length;
  const rows = [...new Set([...scene.replaced?.keys() ?? []].map((cell) => Math.floor(cell / width)))];
  const sources = [...new Set(scene.highlights.filter(({ role }) => role === 'source').flatMap((area) => range(area.row, area.rows)))];
  const takes = (/** @type {number} */ row, /** @type {number} */ from) => range(0, width).every((column) => (
    scene.values[row * width + column] === (scene.replaced?.get(from * width + column) ?? scene.values[from * width + column])
  ));
  const isMatrix = table.shape.look === 'matrix';
  if (isMatrix && rows.length === 2 && takes(rows[0], rows[1]) && takes(rows[1], rows[0])) {
    arrive(table.lineAt(rows[0]), table.lineAt(rows[1]));
    arrive(table.lineAt(rows[1]), table.lineAt(rows[0]));
  } else if (isMatrix && rows.length === 1 && sources.length === 1 && sources[0] !== rows[0]) {
    slideOnto(table, sources[0], rows[0]);
  } else {
    changed.forEach((cell) => cell.animate({ transform: ['scale(.8)', 'none'] }, { duration: 260, easing: 'ease-out' }));
  }
}

/**
 * @param {HTMLElement | undefined} line
 * @param {HTMLElement | undefined} from
 */
function arrive(line, from) {
  if (line && from) {
    const transform = [`translateY(${from.offsetTop - line.offsetTop}px)`, 'none'];
    line.querySelectorAll('td').forEach((cell) => cell.animate({ transform }, GLIDE));
  }
}

/**
 * @param {PanelView} table
 * @param {number} source
 * @param {number} target
 */
function slideOnto(table, source, target) {
  const [from, to] = [table.lineAt(source), table.lineAt(target)];
  if (!from || !to) {
    return;
  }
  const start = `translateY(${from.offsetTop - to.offsetTop}px)`;
  for (const column of table.inView.columns) {
    const ghost = inline('i', 'ghost', []);
    ghost.setAttribute('aria-hidden', 'true');
    ghost.dataset.value = table.cellAt({ row: source, column })?.textContent ?? '';
    table.cellAt({ row: target, column })?.append(ghost);
    const frames = [{ transform: start, opacity: 1 }, { transform: 'none', opacity: 1, offset: 0.65 }, { transform: 'none', opacity: 0 }];
    ghost.animate(frames, { ...GLIDE, duration: 900 }).onfinish = () => ghost.remove();
  }
}
