/**
 * Packs an act's places into a rectangle, as large as they will go. It knows nothing of the page.
 * A unit is a hundredth of a board cell, in pixels.
 *
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {left: number, top: number}} Frame
 * @typedef {{across: boolean, parts: Split[]} | number} Split a row, a column, or a place's index
 * @typedef {(unit: number) => Size[]} Measure the places' sizes at a unit
 * @typedef {Size & {unit: number, frames: Frame[]}} Arrangement
 */

const GAP_ACROSS = 60;
const GAP_DOWN = 24;
const HALVINGS = 12;

/**
 * Every way to cut a sequence into rows and columns that keeps its order.
 * @param {number[]} places
 * @param {boolean} across
 * @returns {Split[]}
 */
function splits(places, across) {
  if (places.length === 1) {
    return places;
  }
  return places.slice(1).flatMap((_, at) => {
    const rest = places.slice(at + 1);
    const tails = [
      ...splits(rest, across).map((tail) => (typeof tail === 'number' ? [tail] : tail.parts)),
      ...(rest.length > 1 ? splits(rest, !across).map((tail) => [tail]) : []),
    ];
    return splits(places.slice(0, at + 1), !across).flatMap((head) => tails.map((tail) => ({ across, parts: [head, ...tail] })));
  });
}

/**
 * The plainest first. The working, if it has a place, reads best last but may go anywhere after the first.
 * @param {number} count
 * @param {number} working its place, or −1
 */
function candidates(count, working) {
  const others = [...Array(count).keys()].filter((place) => place !== working);
  const orders = working < 0 || count === 1
    ? [[...Array(count).keys()]]
    : others.map((_, back) => [...others.slice(0, others.length - back), working, ...others.slice(others.length - back)]);
  return orders.flatMap((order) => [...splits(order, true), ...splits(order, false)]);
}

/**
 * @param {Split} split
 * @param {Size[]} sizes
 * @param {number} unit
 * @returns {Size}
 */
function sizeOf(split, sizes, unit) {
  if (typeof split === 'number') {
    return sizes[split];
  }
  const parts = split.parts.map((part) => sizeOf(part, sizes, unit));
  const sum = (/** @type {keyof Size} */ side, /** @type {number} */ gap) => (
    parts.reduce((total, part) => total + part[side], gap * unit * (parts.length - 1))
  );
  const most = (/** @type {keyof Size} */ side) => Math.max(...parts.map((part) => part[side]));
  return split.across
    ? { width: sum('width', GAP_ACROSS), height: most('height') }
    : { width: most('width'), height: sum('height', GAP_DOWN) };
}

/**
 * A row's parts share their top, and a column's their middle.
 * @param {Split} whole
 * @param {Size[]} sizes
 * @param {number} unit
 * @returns {Arrangement}
 */
function settle(whole, sizes, unit) {
  /** @type {Frame[]} */
  const frames = [];
  const put = (/** @type {Split} */ split, /** @type {number} */ left, /** @type {number} */ top) => {
    const { width, height } = sizeOf(split, sizes, unit);
    if (typeof split === 'number') {
      frames[split] = { left, top, width, height };
      return;
    }
    let along = 0;
    for (const part of split.parts) {
      const size = sizeOf(part, sizes, unit);
      put(part, left + (split.across ? along : (width - size.width) / 2), top + (split.across ? 0 : along));
      along += split.across ? size.width + GAP_ACROSS * unit : size.height + GAP_DOWN * unit;
    }
  };
  put(whole, 0, 0);
  return { ...sizeOf(whole, sizes, unit), unit, frames };
}

/**
 * The largest arrangement that fits. Beyond a comfortable unit, a plainer one is worth some size.
 * @param {Measure} measure
 * @param {number} working the working's place, or −1
 * @param {Size} room
 * @param {{comfortable: number, largest: number}} units
 */
export function largestWithin(measure, working, room, { comfortable, largest }) {
  const all = candidates(measure(1).length, working);
  const fits = (/** @type {Split} */ split, /** @type {number} */ unit) => {
    const { width, height } = sizeOf(split, measure(unit), unit);
    return width <= room.width && height <= room.height;
  };
  let best = { split: all[0], unit: 0 };
  for (const split of all) {
    let unit = best.unit + Math.max(0.001, (best.unit - comfortable) * 0.6);
    if (unit <= largest && fits(split, unit)) {
      let tooLarge = largest;
      for (let round = 0; round < HALVINGS; round++) {
        const middle = (unit + tooLarge) / 2;
        [unit, tooLarge] = fits(split, middle) ? [middle, tooLarge] : [unit, middle];
      }
      best = { split, unit };
    }
  }
  return settle(best.split, measure(best.unit), best.unit);
}

/**
 * The lowest arrangement at one unit that is no wider than the room, or than its widest place.
 * @param {Size[]} sizes
 * @param {number} working the working's place, or −1
 * @param {number} room
 * @param {number} unit
 */
export function lowestAt(sizes, working, room, unit) {
  const widest = Math.max(room, ...sizes.map(({ width }) => width));
  return candidates(sizes.length, working)
    .map((split) => settle(split, sizes, unit))
    .filter(({ width }) => width <= widest)
    .reduce((best, other) => (other.height < best.height ? other : best));
}
