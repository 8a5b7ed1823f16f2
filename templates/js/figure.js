/** @import { Highlight, Place, Timeline } from './timeline.js' */
import { find, prefersStillness, repeat } from './dom.js';
import { HeatView } from './heat.js';
import { PanelView } from './panel.js';
import { say } from './phrases.js';

/** From the most to the least deserving of the lens. */
const SUBJECTS = ['clash', 'focus', 'pivot', 'changed', 'source'];

/** A timeline's panels side by side. Pointing at a cell or an equation lights what it is tied to. */
export class Figure {
  /** @type {number[]} */
  visible = [];

  /**
   * @param {HTMLElement} element an empty `.figure`, as in the player's template
   * @param {Timeline} timeline
   */
  constructor(element, timeline) {
    this.element = element;
    this.timeline = timeline;
    const { style, slots, heights } = timeline.data.layout;
    const row = find(element, '.slots', HTMLElement);
    row.style.cssText = style;
    this.slots = repeat(find(row, 'div', HTMLElement), slots.length);
    this.slots.forEach((slot, index) => { slot.style.cssText = `--slot:${slots[index]};--room:${heights[index]}`; });
    /** Each panel's table; for a heat map, its close-up. */
    this.tables = timeline.panels.map((panel) => (
      new PanelView(panel, say(panel.heatWidth ? ['player.lens', panel.title] : panel.title))
    ));
    this.maps = timeline.panels.map((panel) => (panel.heatWidth ? new HeatView(panel, say(panel.title)) : undefined));
    if (this.maps.some(Boolean)) {
      // A moving close-up recolours most of its cells, and fading them all would double a step's time.
      row.style.setProperty('--fade', 'none');
    }
    element.addEventListener('pointermove', (event) => this.#link(this.#boardPlaceAt(event)));
    element.addEventListener('pointerdown', (event) => this.#link(this.#boardPlaceAt(event)));
    element.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.#link());
  }

  /**
   * Draws the timeline's present values.
   * @param {number} step decides which panels are in view
   * @param {Highlight[]} highlights
   * @param {boolean} [animate]
   */
  draw(step, highlights, animate = false) {
    const { panels, values, origins, data } = this.timeline;
    this.#link();
    this.visible = this.timeline.visiblePanels(step);
    const lens = this.#lens(highlights);
    /** @type {(HTMLElement | undefined)[]} */
    const contents = [];
    for (const panel of this.visible) {
      const table = this.tables[panel];
      const map = this.maps[panel];
      const scene = {
        values: values[panel],
        origins: origins[panel],
        highlights: highlights.filter((area) => area.panel === panel),
      };
      const area = lens?.panel === panel ? lens : undefined;
      map?.draw(scene, area);
      contents[panels[panel].slot] = (map ?? table).element;
      if (area) {
        contents[data.layout.slots.length - 1] = table.element;
      }
      const wasInView = table.element.isConnected;
      const changed = !map || area ? table.draw(scene, area?.row, area?.column) : [];
      if (animate && wasInView && !prefersStillness()) {
        changed.forEach((cell) => cell.animate({ transform: ['scale(.72)', 'none'] }, { duration: 260, easing: 'ease-out' }));
      }
    }
    this.slots.forEach((slot, index) => {
      const content = contents[index];
      if ((slot.firstChild ?? undefined) !== content) {
        slot.replaceChildren(...(content ? [content] : []));
      }
    });
  }

  /**
   * The heat map, and the part of it, that bring the step's subject into the close-up.
   * @param {Highlight[]} highlights
   */
  #lens(highlights) {
    const maps = this.visible.filter((panel) => this.maps[panel]);
    const subject = SUBJECTS
      .flatMap((role) => maps.map((panel) => highlights.find((area) => area.panel === panel && area.role === role)))
      .find(Boolean) ?? { panel: maps[0], row: 0, column: 0 };
    if (!maps.length) {
      return undefined;
    }
    const { shown: [rows, columns], rowLabels, columnLabels } = this.timeline.panels[subject.panel];
    return {
      panel: subject.panel,
      row: Math.max(0, Math.min(subject.row - (rows >> 1), rowLabels.length - rows)),
      column: Math.max(0, Math.min(subject.column - (columns >> 1), columnLabels.length - columns)),
      rows,
      columns,
    };
  }

  /**
   * The board cell that the pointer is on, or that the thing under it stands for.
   * @param {PointerEvent} event
   */
  #boardPlaceAt(event) {
    for (const panel of this.visible) {
      const place = this.tables[panel].placeOf(event.target) ?? this.maps[panel]?.placeAt(event);
      if (place) {
        return this.timeline.panels[panel].aligned ? place : this.timeline.origins[panel][place.row];
      }
    }
    return undefined;
  }

  /** @param {Place} [place] a board cell, or none to put the lights out */
  #link(place) {
    this.element.querySelectorAll('table .linked').forEach((element) => element.classList.remove('linked'));
    for (const panel of this.visible) {
      const table = this.tables[panel];
      if (this.timeline.panels[panel].aligned) {
        this.maps[panel]?.link(place);
        (place && table.cellAt(place))?.classList.add('linked');
      } else if (place) {
        const row = this.timeline.origins[panel].findIndex((origin) => origin?.row === place.row && origin.column === place.column);
        table.lines[row - table.top]?.[0].parentElement?.classList.add('linked');
      }
    }
  }
}
