/** @import { Board, Description, Outcome, Setup } from './engine.js' */
/** @import { Message } from './phrases.js' */
/** @import { Player } from './player.js' */
import { addressOf, goToStep, writeAddress } from './address.js';
import { BoardView } from './board.js';
import { enterMode } from './classroom.js';
import { find, setText } from './dom.js';
import { Lane, answerNow, askNow } from './engine.js';
import { Game } from './game.js';
import { listenToKeys } from './keys.js';
import { grouped, say, sayIn } from './phrases.js';
import { listJudges, offerChecking, offerPasting, offerWorksheets } from './playground-dialogs.js';
import { makeEditor } from './playground-editor.js';
import { readLink } from './playground-link.js';
import { Solution, matchingStep } from './playground-solution.js';

/** Above this, clicking through the values takes too long. */
const LARGEST_MODULUS_WITHOUT_BRUSH = 3;
/** Its boards have a good mix of values for every puzzle. */
const FIRST_SEED = 5;

const part = (/** @type {string} */ selector) => find(document, selector, HTMLElement);
const select = (/** @type {string} */ id) => find(document, id, HTMLSelectElement);
const input = (/** @type {string} */ id) => find(document, id, HTMLInputElement);

const solution = new Solution(part('.solution'));
const pageTitle = document.title;
const gameLanes = [new Lane(), new Lane()];

/** @type {Setup} */
let setup;
/** @type {Description} */
let description;
/** @type {Board} */
let board;
/** @type {BoardView | undefined} */
let view;
/** @type {Game | undefined} */
let game;
/** @type {Outcome | undefined} */
let outcome;

const editor = makeEditor(
  () => ({ cells: board.cells, modulus: description.modulus, brush: select('#brush').value ? Number(select('#brush').value) : undefined }),
  (cells) => show(answerNow('fit', { ...setup, ...shapeOf(board), cells }), (player, before) => (
    before && player.jump(matchingStep(before, player))
  )),
);

/** @param {Board} of */
function shapeOf({ cells }) {
  return { rows: cells.length, columns: cells[0].length };
}

function linkFields() {
  const { puzzle, method, mod, minimal } = setup;
  const player = solution.ready ? solution.player : undefined;
  return { puzzle, board: board.line, method, mod, minimal, step: player && player.index + 1, mode: player?.element.dataset.mode };
}

/** A damaged link stays in the address, to be mended there, until the reader changes something. */
function updateAddress() {
  if (!part('#fault').dataset.fromLink) {
    writeAddress(linkFields());
  }
}

/**
 * @param {Message} [fault]
 * @param {boolean} [fromLink]
 */
function showFault(fault, fromLink = false) {
  setText(part('#fault'), fault ? say(fromLink ? ['playground.link.damaged', fault] : fault) : '');
  part('#fault').dataset.fromLink = fault && fromLink ? 'true' : '';
}

/** @param {Setup} next */
function useSetup(next) {
  setup = next;
  description = answerNow('describe', setup);
  const { methods, moduli, modulus, shortestSide } = description;
  const option = (/** @type {number} */ value) => new Option(String(value));
  select('#puzzle').value = setup.puzzle;
  select('#mod').replaceChildren(...moduli.map(option));
  select('#mod').value = String(modulus);
  select('#mod').disabled = moduli.length === 1;
  select('#method').length = 1;
  select('#method').append(...methods.map((id) => new Option(say([`${setup.puzzle}.method.${id}`]), id)));
  select('#method').value = setup.method ?? '';
  input('#minimal').checked = Boolean(setup.minimal);
  select('#brush').length = 1;
  select('#brush').append(...Array.from({ length: modulus }, (_, value) => option(value)));
  select('#brush').disabled = modulus <= LARGEST_MODULUS_WITHOUT_BRUSH;
  input('#rows').min = String(shortestSide);
  input('#columns').min = String(shortestSide);
  sayIn(part('#rule'), [`${setup.puzzle}.rule`, modulus, modulus - 1]);
  listJudges(description.judges);
}

/** The same board on every visit, so that a class opens the page and sees one thing. */
function firstBoard() {
  const [rows, columns] = description.shapes[description.shapes.length - 1];
  return answerNow('random', { ...setup, rows, columns, seed: FIRST_SEED });
}

/** @param {Board} like gives the shape */
function randomBoard(like) {
  return answerNow('random', { ...setup, ...shapeOf(like), seed: Math.floor(Math.random() * 2 ** 48) });
}

/**
 * Makes this the board, and solves it.
 * @param {Board} next
 * @param {(player: Player, before?: Player) => void} [place] takes the new player to its first step
 */
function show(next, place) {
  load(next, place);
  updateAddress();
}

/**
 * The same, but the address, which may name a step, stays until the walkthrough is there.
 * @param {Board} next
 * @param {(player: Player, before?: Player) => void} [place]
 * @param {Message} [linkFault]
 */
function load(next, place, linkFault) {
  board = next;
  outcome = undefined;
  showFault(linkFault, true);
  solution.solve(setup, board.cells, (found, player, before) => {
    outcome = found;
    setText(select('#method').options[0], say(setup.method
      ? ['playground.automatic']
      : ['playground.automatic-is', [`${setup.puzzle}.method.${player.timeline.data.method}`]]));
    showOutcome();
    place?.(player, before);
    updateAddress();
  });
  showBoard();
}

/**
 * Shows another board, and leaves the one before to the browser's Back button.
 * @param {Board} next
 * @param {(player: Player) => void} [place]
 */
function replaceBoard(next, place) {
  history.pushState(null, '', location.href);
  show(next, place);
}

function showBoard() {
  const { rows, columns } = shapeOf(board);
  input('#rows').value = String(rows);
  input('#columns').value = String(columns);
  document.title = `${say([`${setup.puzzle}.name`])} ${rows}×${columns} · ${pageTitle}`;
  game?.stop();
  if (view?.rows !== rows || view.columns !== columns || view.look !== description.look) {
    part('.board').replaceChildren();
    view = new BoardView(part('.board'), description.look, board.cells);
  }
  const playing = input('#mode-play').checked;
  part('.editing').hidden = playing;
  part('.game').hidden = !playing;
  view.listener = editor;
  game = playing ? new Game(part('.game'), view, setup, board.cells, gameLanes) : undefined;
  showOutcome();
}

function showOutcome() {
  if (!game) {
    view?.draw(board.cells, {}, { weights: outcome?.weights });
  }
  part('.outcome').classList.toggle('stale', !outcome);
  if (outcome) {
    const { count, minimal, reason } = outcome;
    const claim = minimal ? 'fewest' : setup.minimal ? 'unproven' : 'solvable';
    sayIn(part('#outcome'), reason ?? [count ? `playground.${claim}` : 'play.clear', grouped(count)]);
    setText(part('#to-result'), say([reason ? 'playground.to-proof' : 'playground.to-answer']));
    part('#to-result').hidden = count === 0;
  }
}

function followLink() {
  const link = readLink(select('#puzzle').options[0].value);
  useSetup(link.setup);
  const given = link.board ?? firstBoard();
  load(link.random ? randomBoard(given) : given, (player) => {
    if (link.step !== undefined) {
      goToStep(player, link.step);
    }
    enterMode(player, link.mode ?? null);
  }, link.fault);
}

/** A learner or a class that asks for another board goes on with it in the same modes. */
async function dealAnother() {
  const modes = await solution.leaveModes();
  replaceBoard(randomBoard(board), (player) => modes.forEach((mode) => player.act(mode)));
}

function resize() {
  const size = { rows: input('#rows').value, columns: input('#columns').value };
  const { answer, refusal } = askNow('fit', { ...setup, ...size, cells: board.cells });
  if (answer) {
    replaceBoard(answer);
  } else {
    showFault(refusal);
    Object.entries(shapeOf(board)).forEach(([side, length]) => { input(`#${side}`).value = String(length); });
  }
}

function changeModulus() {
  useSetup({ ...setup, mod: select('#mod').value });
  const { answer } = askNow('fit', { ...setup, ...shapeOf(board), cells: board.cells });
  replaceBoard(answer ?? firstBoard());
}

/** @param {Partial<Setup>} change */
function changeSolver(change) {
  useSetup({ ...setup, ...change });
  show(board);
}

function goToResult() {
  const { player } = solution;
  if (player && solution.ready) {
    const proof = player.timeline.panels.find(({ id }) => id === 'weights');
    player.jump(proof?.firstStep ?? player.timeline.moves.findIndex((moves) => moves > 0));
    player.element.scrollIntoView({ block: 'nearest' });
  } else {
    show(board, goToResult);
  }
}

async function copyLink() {
  const address = new URL(`#${addressOf(linkFields())}`, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    setText(part('#copied'), say(['playground.copied']));
    setTimeout(() => setText(part('#copied'), ''), 2500);
  } catch {
    prompt(say(['playground.copy-by-hand']), address);
  }
}

function start() {
  /** @type {[string, string, () => void][]} */
  const controls = [
    ['#puzzle', 'change', () => {
      useSetup({ puzzle: select('#puzzle').value, minimal: setup.minimal });
      replaceBoard(firstBoard());
    }],
    ['#mod', 'change', changeModulus],
    ['#method', 'change', () => changeSolver({ method: select('#method').value })],
    ['#minimal', 'change', () => changeSolver({ minimal: input('#minimal').checked ? '1' : '' })],
    ['.size', 'change', resize],
    ['.modes', 'change', showBoard],
    ['#random', 'click', dealAnother],
    ['#another', 'click', dealAnother],
    ['#clear', 'click', () => replaceBoard(answerNow('fit', { ...setup, ...shapeOf(board), cells: [] }))],
    ['#to-result', 'click', goToResult],
    ['#copy', 'click', copyLink],
    ['.again', 'click', () => show(board)],
    ['.back', 'click', () => show(board)],
    ['.any-method', 'click', () => changeSolver({ method: '' })],
  ];
  controls.forEach(([selector, type, act]) => part(selector).addEventListener(type, act));
  solution.addEventListener('change', updateAddress);
  solution.element.addEventListener('fliptrace:new-board', (event) => {
    event.preventDefault();
    dealAnother();
  });
  offerPasting(() => setup, replaceBoard);
  offerChecking(() => ({ ...setup, cells: board.cells }), (checked, trace, verdict, correct) => {
    if (checked.line !== board.line) {
      replaceBoard(checked);
    }
    solution.replay(trace, verdict, correct);
    updateAddress();
    solution.element.scrollIntoView({ block: 'nearest' });
  });
  offerWorksheets(() => setup, () => description.shapes);
  listenToKeys(() => (solution.player && !document.querySelector('dialog[open]') ? [solution.player] : []));
  addEventListener('hashchange', () => (location.hash === '#ft-main' ? updateAddress() : followLink()));
  followLink();
}

start();
