/** @import { Board, Cells } from './engine.js' */
import { LONGEST_SIDE, shapeFor, valuesOn } from './board.js';
import { HeatView } from './heat.js';
import { PanelView } from './panel.js';
import { say } from './phrases.js';

/**
 * Small pictures of a press and a goal that words cannot give, as blocks/play.vm draws them.
 * @param {Board} board
 */
export function rulePictures({ press, goal, holes }) {
  const centre = press && { role: 'focus', row: press.length >> 1, column: press[0].length >> 1, rows: 1, columns: 1 };
  return [
    ...(press && centre ? [thumbnail(press, 'play.press', { values: valuesOn(press), highlights: [centre] })] : []),
    ...(goal && goal.flat().length > 1 ? [thumbnail(goal, 'play.goal', { values: valuesOn(goal, holes), highlights: [] })] : []),
  ];
}

/**
 * @param {Cells} cells
 * @param {string} title a phrase
 * @param {Parameters<PanelView['draw']>[0]} scene
 */
function thumbnail(cells, title, scene) {
  const size = [cells.length, cells[0].length];
  const shape = shapeFor('lamps', size, size);
  const view = Math.max(...size) > LONGEST_SIDE ? new HeatView(shape, say([title])) : new PanelView(shape, say([title]));
  if (view instanceof HeatView) {
    view.draw(scene, { rows: [], columns: [] });
  } else {
    view.draw(scene);
  }
  const element = Object.assign(document.createElement('div'), { className: 'thumbnail' });
  element.style.setProperty('--columns', String(size[1]));
  element.append(view.element);
  return element;
}
