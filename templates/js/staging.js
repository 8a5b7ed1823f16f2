/** @import { Size } from './arrangement.js' */
/** @import { Timeline } from './timeline.js' */
import { largestWithin, lowestAt } from './arrangement.js';
import { say } from './phrases.js';
import { WORKING } from './timeline.js';
import { columnsShown } from './working.js';

/**
 * @typedef {object} Room what a figure may take
 * @property {number} width
 * @property {number} height
 * @property {number} type the caption's size: values are not made smaller to spare room
 * @property {number} largestCell
 * @property {boolean} scrolls whether it may scroll rather than become illegible
 *
 * @typedef {Size & {map: number, share: number, style: string}} Need a tenant's size in units,
 *   without its `map`; where there is room to spare it takes `share` of the subject's unit
 *
 * @typedef {object} Staging one phase in one room
 * @property {number} width
 * @property {number} height
 * @property {boolean} bare whether the maps gave up their room
 * @property {Map<number, string>} styles that place and size each tenant
 */

/** Lengths in units, as in figure.css. Type is at its largest. */
const VALUE = 58;
const LABEL = 47;
const TITLE = 66;
const LINE = 70;
const RULE = 12;
const MAP_GAP = 50;

const LEGIBLE = 12.1 / VALUE;
const SMALLEST = 10 / VALUE;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;
/** @type {string | undefined} */
let family;

/**
 * The widest of some labels, in the page's own font.
 * @param {string[]} texts
 * @param {number} weight
 */
function widest(texts, weight) {
  ruler ??= document.createElement('canvas').getContext('2d');
  const context = /** @type {CanvasRenderingContext2D} */ (ruler);
  family ??= getComputedStyle(document.body).fontFamily;
  context.font = `${weight} ${LABEL}px ${family}`;
  // Scripts are set nearly as large as a label.
  return Math.max(0, ...[...new Set(texts)].map((text) => context.measureText(text.normalize('NFKC')).width));
}

/**
 * @param {Timeline} timeline
 * @param {number} phase
 * @returns {Need}
 */
function needOfWorking(timeline, phase) {
  const workings = timeline.sampleWorkings(phase);
  const sizes = workings.map((working) => {
    const { headings, lines } = working;
    const digits = Math.max(...lines.flatMap(({ values }) => values.map((value) => String(value).length)));
    const rules = lines.filter(({ part }) => part === 'sum' || part === 'product').length;
    return {
      count: columnsShown(working),
      digits,
      heading: 22 + widest(headings.map(say), 400),
      height: TITLE + (lines.length + Number(headings.length > 0)) * LINE + rules * RULE,
    };
  });
  const label = 24 + widest(workings.flatMap(({ lines }) => lines.map((line) => say(line.label))), 400);
  const column = Math.max(...sizes.map(({ digits }) => 44 + 34 * digits));
  return {
    width: Math.max(widest(workings.map(({ title }) => say(title)), 600), ...sizes.map(({ count, heading }) => label + count * Math.max(column, heading))),
    height: Math.max(...sizes.map(({ height }) => height)),
    map: 0,
    share: 0.7,
    style: `--label:${label};--w:${column}`,
  };
}

/**
 * What each tenant of a phase needs, by its panel's index.
 * @param {Timeline} timeline
 * @param {number} phase
 */
export function needsOf(timeline, phase) {
  const { places } = timeline.phases[phase];
  const anySubject = places.some(({ subject }) => subject);
  return new Map(places.flatMap(({ subject, tenants }) => tenants.map(({ panel }) => {
    if (panel === WORKING) {
      return [panel, needOfWorking(timeline, phase)];
    }
    const { size: [width, height], labelWidth, heatWidth, look, title } = timeline.panels[panel];
    return [panel, {
      width: Math.max(width, labelWidth + widest([say(heatWidth ? ['player.lens', title] : title)], 600)),
      height,
      map: heatWidth && heatWidth + MAP_GAP,
      share: (subject || !anySubject) && look !== 'text' ? 1 : 0.8,
      style: '',
    }];
  })));
}

/**
 * Gives the subject the room. Where there is too little, first the maps go, and then the figure scrolls.
 * @param {Timeline['phases'][0]} phase
 * @param {Map<number, Need>} needs
 * @param {Room} room
 * @returns {Staging}
 */
export function stage({ places }, needs, room) {
  const units = { comfortable: room.type * 1.05 / VALUE, largest: room.largestCell / 100 };
  const working = places.findIndex(({ tenants }) => tenants.some(({ panel }) => panel === WORKING));
  const sizeAt = (/** @type {number} */ panel, /** @type {number} */ unit, /** @type {boolean} */ bare) => {
    const { width, height, map, share } = /** @type {Need} */ (needs.get(panel));
    const own = Math.min(unit, Math.max(units.comfortable, unit * share));
    return { width: (width + (bare ? 0 : map)) * own, height: height * own, own };
  };
  const measure = (/** @type {boolean} */ bare) => (/** @type {number} */ unit) => places.map(({ tenants }) => {
    const sizes = tenants.map(({ panel }) => sizeAt(panel, unit, bare));
    return { width: Math.max(...sizes.map(({ width }) => width)), height: Math.max(...sizes.map(({ height }) => height)) };
  });

  let best = largestWithin(measure(false), working, room, units);
  const bare = best.unit < LEGIBLE && [...needs.values()].some(({ map }) => map);
  if (bare) {
    best = largestWithin(measure(true), working, room, units);
  }
  if (best.unit < SMALLEST && room.scrolls) {
    const across = room.width / Math.max(...measure(bare)(1e-3).map(({ width }) => width * 1e3));
    const unit = Math.max(SMALLEST, Math.min(LEGIBLE, across));
    best = lowestAt(measure(bare)(unit), working, room.width, unit);
  }
  const styles = new Map(places.flatMap(({ tenants }, place) => tenants.map(({ panel }) => {
    const { left, top, width: placeWidth } = best.frames[place];
    const { width, own } = sizeAt(panel, best.unit, bare);
    const spot = `left:${left + (placeWidth - width) / 2}px;top:${top}px;width:${width}px`;
    return [panel, `${spot};--unit:${own}px;${needs.get(panel)?.style}`];
  })));
  return { width: best.width, height: best.height, bare, styles };
}
