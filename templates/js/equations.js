/** @import { Advice, Roles } from './board.js' */
/** @import { Cells, Network } from './engine.js' */
import { find, fromTemplate, repeat, setText } from './dom.js';
import { say } from './phrases.js';

const LETTERS_A_LINE = 36;
const MOST_LINES = 9;

/** A system's equations and, while it is played, a choice of value for each unknown. */
export class EquationsView {
  #lines;
  #playing;

  /**
   * @param {HTMLElement} host a `.board`, empty or with this very system as Velocity drew it
   * @param {Network} network
   * @param {number} modulus
   * @param {boolean} playing
   */
  constructor(host, network, modulus, playing) {
    const element = host.querySelector('.equations') ?? host.appendChild(drawn(network, modulus));
    this.network = network;
    this.choices = [...element.querySelectorAll('select')];
    this.#lines = [...element.querySelectorAll('li')];
    this.#playing = playing;
    find(element, '.unknowns', HTMLElement).hidden = !playing;
    // A long system would push the box that it is written in far down the page.
    const lines = network.equations.reduce((sum, { left }) => sum + Math.ceil(left.length / LETTERS_A_LINE), 0);
    if (!playing && lines > MOST_LINES && host.closest('.desk')) {
      element.classList.add('long');
      element.setAttribute('tabindex', '0');
    }
  }

  /**
   * @param {Cells} cells what each left side comes to
   * @param {Roles} _
   * @param {Advice} [advice]
   */
  draw(cells, _, advice = {}) {
    const weights = advice.weights?.flat() ?? [];
    this.#lines.forEach((line, index) => {
      const [left] = cells[index];
      const holds = left === this.network.equations[index].right;
      line.classList.toggle('holds', this.#playing && holds);
      line.classList.toggle('clash', weights[index] > 0);
      setText(find(line, '.weight', Element), weights[index] && weights.some((weight) => weight > 1) ? `×${weights[index]}` : '');
      setText(find(line, '.state', Element), this.#playing ? say([holds ? 'play.holds' : 'play.fails', left]) : '');
    });
    this.choices.forEach((choice, index) => choice.classList.toggle('hinted', advice.move?.[0]?.[1] === index));
  }
}

/**
 * Fills in playground/equations.vm's template as Velocity would.
 * @param {Network} network
 * @param {number} modulus
 */
function drawn({ equations, buttons }, modulus) {
  const element = fromTemplate('ft-equations');
  repeat(find(element, 'li', Element), equations.length).forEach((line, index) => {
    setText(find(line, '.left', Element), equations[index].left);
    setText(find(line, '.right', Element), `≡ ${equations[index].right}`);
  });
  repeat(find(element, 'option', Element), modulus).forEach((option, value) => setText(option, String(value)));
  repeat(find(element, 'label', Element), buttons.length).forEach((label, index) => setText(find(label, 'span', Element), `${buttons[index].name} =`));
  return element;
}
