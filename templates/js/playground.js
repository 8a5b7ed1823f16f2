/** @import { Embedding } from './embed.js' */
/** @import { Board, Description, Setup } from './engine.js' */
/** @import { Message } from './phrases.js' */
/** @import { Player } from './player.js' */
import { goToStep, leaveToHistory, writeAddress } from './address.js';
import { BoardView } from './board.js';
import { enterMode } from './classroom.js';
import { browserIsOld, setText } from './dom.js';
import { Lane, answerNow } from './engine.js';
import { Game } from './game.js';
import { listenToKeys } from './keys.js';
import { say } from './phrases.js';
import { offerChecking, offerPasting, offerWorksheets } from './playground-dialogs.js';
import { Drafts } from './playground-drafts.js';
import { makeEditor } from './playground-editor.js';
import { copyLink, readLink } from './playground-link.js';
import { OutcomeView } from './playground-outcome.js';
import { input, part, select, showSettings } from './playground-settings.js';
import { Solution, matchingStep } from './playground-solution.js';

/** @typedef {(player: Player, before?: Player) => void} Placing takes a new player to its first step */

/** Its boards have a good mix of values for every puzzle. */
const FIRST_SEED = 5;

const solution = new Solution(part('.solution'));
const outcome = new OutcomeView();
const pageTitle = document.title;
const gameLanes = [new Lane(), new Lane()];
/** A course's own page template may have none. */
const undoButton = document.getElementById('undo-board');

/** @type {Setup} */
let setup;
/** @type {Description} */
let description;
/** @type {Drafts} */
let drafts;
/** @type {Board} the present draft's */
let board;
/** @type {BoardView | undefined} */
let view;
/** @type {Game | undefined} */
let game;

const editor = makeEditor(
  () => ({ cells: board.cells, modulus: description.modulus, brush: select('#brush').value ? Number(select('#brush').value) : undefined }),
  (cells) => {
    drafts.edit(cells);
    show(keepPlace);
  },
);

/** @type {Placing} */
function keepPlace(player, before) {
  player.jump(before ? matchingStep(before, player) : 0);
}

/** @param {Board} of */
function shapeOf({ cells }) {
  return { rows: cells.length, columns: cells[0].length };
}

function boardFields() {
  const { puzzle, method, mod, minimal } = setup;
  return { puzzle, board: board.line, method, mod, minimal };
}

function linkFields() {
  const player = solution.ready ? solution.player : undefined;
  return { ...boardFields(), play: game && 1, step: player && player.index + 1, mode: player?.element.dataset.mode };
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
  drafts = drafts?.puzzle === setup.puzzle ? drafts : new Drafts(setup.puzzle);
  showSettings(setup, description);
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
 * Shows the present draft, and solves it.
 * @param {Placing} [place]
 */
function show(place) {
  load(place);
  updateAddress();
}

/**
 * The same, but the address, which may name a step, stays until the walkthrough is there.
 * @param {Placing} [place]
 * @param {Message} [linkFault]
 */
function load(place, linkFault) {
  if (drafts.modulus !== description.modulus) {
    useSetup({ ...setup, mod: String(drafts.modulus) });
  }
  board = drafts.board;
  showFault(linkFault, true);
  solution.solve(setup, board.cells, (found, player, before) => {
    setText(select('#method').options[0], say(setup.method
      ? ['playground.automatic']
      : ['playground.automatic-is', [`${setup.puzzle}.method.${player.timeline.data.method}`]]));
    outcome.show(found, Boolean(setup.minimal));
    place?.(player, before);
    followPlayer();
  });
  showBoard();
  outcome.show();
}

/**
 * The same for another board, which leaves the one before to the browser's Back button.
 * @param {Placing} [place]
 */
function showAnother(place) {
  leaveToHistory();
  show(place);
}

/**
 * @param {Board} next
 * @param {Placing} [place]
 */
function replaceBoard(next, place) {
  drafts.replace(next, description.modulus);
  showAnother(place);
}

function showBoard() {
  const { rows, columns } = shapeOf(board);
  input('#rows').value = String(rows);
  input('#columns').value = String(columns);
  document.title = `${say([`${setup.puzzle}.name`])} ${rows}×${columns} · ${pageTitle}`;
  undoButton?.setAttribute('aria-disabled', String(!drafts.canUndo));
  game?.stop();
  if (view?.rows !== rows || view.columns !== columns || view.look !== description.look) {
    part('.board').replaceChildren();
    view = new BoardView(part('.board'), description.look, board.cells);
  }
  const playing = input('#mode-play').checked;
  part('.desk').classList.toggle('playing', playing);
  part('.editing').hidden = playing;
  part('.game').hidden = !playing;
  view.listener = editor;
  game = playing ? new Game(part('.game'), view, setup, board.cells, gameLanes) : undefined;
}

function drawEdited() {
  if (!game) {
    view?.draw(board.cells, {}, solution.practising ? {} : outcome.advice);
    view?.reveal(outcome.pointed ?? []);
  }
}

/** While the walkthrough asks questions, the desk gives no answers. */
function followPlayer() {
  const { classList } = part('.desk');
  if (classList.contains('discreet') !== solution.practising) {
    classList.toggle('discreet');
    drawEdited();
  }
  updateAddress();
}

function followLink() {
  const link = readLink(select('#puzzle').options[0].value);
  useSetup(link.setup);
  input(link.play ? '#mode-play' : '#mode-edit').checked = true;
  const given = link.board ?? firstBoard();
  drafts.take(link.random ? randomBoard(given) : given, description.modulus);
  load((player) => {
    if (link.step !== undefined) {
      goToStep(player, link.step);
    }
    enterMode(player, link.mode);
  }, link.fault);
}

/** A learner or a class that asks for another board goes on with it in the same modes. */
async function dealAnother() {
  const modes = await solution.leaveModes();
  replaceBoard(randomBoard(board), (player) => enterMode(player, modes));
}

/** @param {Parameters<Drafts['refit']>[0]} change */
function refit(change) {
  const refusal = drafts.refit(change);
  if (refusal) {
    showFault(refusal);
    showSettings(setup, description);
    Object.entries(shapeOf(board)).forEach(([side, length]) => { input(`#${side}`).value = String(length); });
  } else {
    showAnother();
  }
}

function changePuzzle() {
  useSetup({ puzzle: select('#puzzle').value, minimal: setup.minimal });
  if (drafts.isEmpty) {
    drafts.replace(firstBoard(), description.modulus);
  }
  showAnother();
}

/** @param {Partial<Setup>} change */
function changeSolver(change) {
  const { practising } = solution;
  useSetup({ ...setup, ...change });
  show((player) => {
    const control = document.activeElement;
    enterMode(player, practising ? 'practise' : '');
    if (control instanceof HTMLElement) {
      control.focus({ preventScroll: true });
    }
  });
}

function undo() {
  if (drafts.canUndo) {
    drafts.undo();
    show(keepPlace);
  }
}

function goToResult() {
  const { player } = solution;
  if (!player || !solution.ready) {
    show(goToResult);
  } else if (outcome.impossible) {
    player.jump(player.timeline.panels.find(({ id }) => id === 'weights')?.firstStep ?? Infinity);
    player.element.scrollIntoView({ block: 'nearest' });
  } else if (outcome.toggleMoves()) {
    player.jump(player.timeline.moves.findIndex((moves) => moves > 0));
  }
}

/** @returns {Message | undefined} */
function whatLinksLack() {
  if (solution.replaying) {
    return ['playground.link.no-replay'];
  }
  return game?.played ? ['playground.link.no-moves'] : undefined;
}

function start() {
  /** @type {[string, string, () => void][]} */
  const controls = [
    ['#puzzle', 'change', changePuzzle],
    ['#mod', 'change', () => refit({ mod: select('#mod').value })],
    ['#method', 'change', () => changeSolver({ method: select('#method').value })],
    ['#minimal', 'change', () => changeSolver({ minimal: input('#minimal').checked ? '1' : '' })],
    ['.size', 'change', () => refit({ rows: input('#rows').value, columns: input('#columns').value })],
    ['.modes', 'change', () => {
      showBoard();
      drawEdited();
      updateAddress();
    }],
    ['#random', 'click', dealAnother],
    ['#another', 'click', dealAnother],
    ['#clear', 'click', () => replaceBoard(answerNow('fit', { ...setup, ...shapeOf(board), cells: [] }))],
    ['#to-result', 'click', goToResult],
    ['#copy', 'click', () => copyLink(linkFields(), whatLinksLack())],
    ['.again', 'click', () => show()],
    ['.back', 'click', () => show()],
    ['.any-method', 'click', () => changeSolver({ method: '' })],
  ];
  controls.forEach(([selector, type, act]) => part(selector).addEventListener(type, act));
  undoButton?.addEventListener('click', undo);
  outcome.addEventListener('change', drawEdited);
  solution.addEventListener('change', followPlayer);
  solution.element.addEventListener('fliptrace:new-board', (event) => {
    event.preventDefault();
    dealAnother();
  });
  solution.element.addEventListener('fliptrace:embed', (event) => {
    const embedding = /** @type {CustomEvent<Embedding>} */ (event).detail;
    embedding.fields = boardFields();
    embedding.refusal = solution.replaying ? ['playground.no-embed'] : undefined;
  });
  offerPasting(() => setup, replaceBoard);
  offerChecking(() => ({ ...setup, cells: board.cells }), (checked, trace, verdict, correct) => {
    if (checked.line !== board.line) {
      replaceBoard(checked);
    }
    solution.replay(trace, verdict, correct);
    followPlayer();
    solution.element.scrollIntoView({ block: 'nearest' });
  });
  offerWorksheets(() => setup, () => description.shapes);
  listenToKeys(() => (solution.player && !document.querySelector('dialog[open]') ? [solution.player] : []));
  addEventListener('hashchange', () => (location.hash === '#ft-main' ? updateAddress() : followLink()));
  followLink();
}

if (!browserIsOld()) {
  start();
}
