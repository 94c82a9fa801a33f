// A Hanami turn under way. It knows no rules: it walks the menus of puzzles/hanami/pages/menus.py,
// which explains their fields, and moves the pieces as they say.
import { tokenNames } from "./scorer.js";

/**
 * @import { BoardView, Kind, Layout } from "./board.js"
 *
 * @typedef {{hold?: number, take?: string, drop?: string, trade?: string, put?: [string, number],
 *   exchange?: [string, string], draws?: boolean}} Effect
 * @typedef {{words: string, label?: string, icon?: number, spot?: string, needs?: string,
 *   uses?: string[], bars?: string[], gives?: string[], effect?: Effect, then?: string}} Option
 * @typedef {{prompt: string, options: Option[], refusals: [string, string][]}} Menu
 *
 * @typedef {object} HanamiPlay
 * @property {BoardView} board
 * @property {Kind[]} kinds
 * @property {Record<string, Menu>} menus
 * @property {string[]} stock
 * @property {string[]} pile
 * @property {{actions: string[][], text: string}[]} remarks
 *
 * @typedef {object} Draw One of the tiles that a draw can bring.
 * @property {string[]} tiles All that it can bring.
 * @property {number} index
 * @property {Moment} before
 * @property {number} depth The length of the history when it was made.
 *
 * @typedef {object} Progress
 * @property {string[]} stock
 * @property {string[]} pile
 * @property {string[]} actions
 * @property {string[]} words Of the action under way, as are the rest.
 * @property {Draw[]} draws
 * @property {string} [menu]
 * @property {string} [spot]
 * @property {number} [held]
 * @property {string} [from]
 * @property {boolean} [drawing]
 *
 * @typedef {Layout & Progress} Moment
 */

/**
 * The list without one of each of `names`.
 * @param {string[]} list
 * @param {string[]} names
 */
function without(list, names) {
  const left = [...list];
  for (const name of names) if (left.includes(name)) left.splice(left.indexOf(name), 1);
  return left;
}

export class Attempt {
  /** @param {HanamiPlay} play */
  constructor(play) {
    const { pieces, collected, ties } = play.board;
    const { stock, pile } = play;
    this.play = play;
    /** @type {Moment[]} */
    this.history = [];
    /** @type {Moment} */
    this.now = { pieces, collected, ties, stock, pile, actions: [], words: [], draws: [] };
  }

  get menu() {
    return this.play.menus[this.now.menu ?? "turn"];
  }

  /** Whether an action has been begun and not finished. */
  get pending() {
    return this.now.menu !== undefined;
  }

  get passed() {
    return this.has("passed");
  }

  /** Whether the actions so far are a whole turn. */
  get complete() {
    return !this.pending && (this.has("placed") || this.passed);
  }

  /** @param {string} name */
  has(name) {
    return this.now.stock.includes(name);
  }

  /** @param {string} space */
  tagsAt(space) {
    const { board, kinds } = this.play;
    return ["", board.terrain[space], ...(kinds[this.now.pieces[space]]?.tags ?? ["empty"])];
  }

  /** @param {Option} option */
  allows({ spot = "", needs, uses = [] }) {
    return (!needs || this.tagsAt(spot).includes(needs)) && uses.every((name) => this.has(name));
  }

  /** @param {string} space The rule that keeps it from being picked. */
  refusalAt(space) {
    return String(this.menu.refusals.find(([tag]) => this.tagsAt(space).includes(tag))?.[1]);
  }

  /** @param {Option} option */
  pick({ words, spot, uses = [], bars = [], gives = [], effect = {}, then }) {
    const before = this.now;
    this.history.push(before);
    this.now = {
      ...before,
      pieces: { ...before.pieces },
      stock: without([...before.stock, ...gives], [...uses, ...bars]),
      words: [...before.words, words],
      menu: then,
      spot: then && spot,
    };
    this.apply(effect);
    if (then) return;
    const { actions, drawing, pile } = this.now;
    this.now = {
      ...this.now,
      actions: [...actions, this.now.words.join(" ")],
      words: [],
      drawing: false,
    };
    if (drawing && pile.length) {
      this.draw({
        tiles: [...new Set(pile)],
        index: 0,
        before: this.now,
        depth: this.history.length,
      });
    }
  }

  /** @param {Effect} effect */
  apply({ hold, take, drop, trade, put, exchange, draws }) {
    const { now } = this;
    const { pieces } = now;
    if (hold !== undefined) Object.assign(now, { held: hold, from: undefined, drawing: draws });
    if (take) Object.assign(now, { held: pieces[take], from: take });
    if (drop && now.from) delete pieces[now.from];
    if (drop) pieces[drop] = Number(now.held);
    if (trade && now.from) [pieces[now.from], pieces[trade]] = [pieces[trade], pieces[now.from]];
    if (put) pieces[put[0]] = put[1];
    if (put && put[0] === now.from) now.from = undefined;
    if (exchange) this.exchange(...exchange);
  }

  /**
   * @param {string} give
   * @param {string} take
   */
  exchange(give, take) {
    const { board, kinds } = this.play;
    const { collected, ties } = this.now;
    const own = tokenNames(board, kinds).map(
      (token, type) =>
        collected[board.mover][type] + Number(token === take) - Number(token === give),
    );
    this.now.collected = collected.map((counts, seat) => (seat === board.mover ? own : counts));
    this.now.ties = ties.map((token, at) => (at === ties.indexOf(take) ? give : token));
  }

  /** @param {Draw} draw */
  draw(draw) {
    const { stock, pile, draws } = draw.before;
    const tile = draw.tiles[draw.index];
    this.history.length = draw.depth;
    this.now = {
      ...draw.before,
      stock: [...stock, tile],
      pile: without(pile, [tile]),
      draws: [...draws, draw],
    };
  }

  /** After a win, go back to the next tile that could have been drawn instead, if that matters. */
  drawAnother() {
    const { draws } = this.now;
    // With a single draw, a turn that leaves its tile in hand wins whichever it is.
    if (draws.length === 1 && this.has(draws[0].tiles[draws[0].index])) return false;
    const open = draws.findLast(({ tiles, index }) => index + 1 < tiles.length);
    if (open) this.draw({ ...open, index: open.index + 1 });
    return Boolean(open);
  }

  /** Take back the action that is under way, or else the last whole one. */
  undo() {
    do this.now = this.history.pop() ?? this.now;
    while (this.pending);
  }
}
