// A Hanami puzzle in play: the reader builds a turn, and Check scores it.
import { html, icon } from "../dom.js";
import { Attempt } from "./attempt.js";
import { HanamiBoard } from "./board.js";
import { resultWords } from "./result-words.js";
import { contestsIn, scoreTurn } from "./scorer.js";
import { hanamiStandings, strengthsTable } from "./standings.js";

/**
 * @import { Choice, Message, Reply, View } from "../puzzle-page.js"
 * @import { HanamiPlay, Option } from "./attempt.js"
 * @import { Result } from "./scorer.js"
 */

/** @type {(line: string) => Message} */
const note = (line) => ({ tone: "note", lines: [line] });

export class HanamiPlayer {
  /**
   * @param {HanamiPlay} play
   * @param {(space: string) => void} onPick
   */
  constructor(play, onPick) {
    this.play = play;
    this.surface = new HanamiBoard(play.board, play.kinds, onPick);
    this.switches = { Strengths: false };
    this.attempt = new Attempt(play);
    this.solved = false;
    /** @type {string | undefined} A park whose tokens the reader is asked to choose between. */
    this.narrowed = undefined;
    /** @type {Result | undefined} Of the turn as it stands, once it is checked. */
    this.result = undefined;
  }

  restart() {
    this.attempt = new Attempt(this.play);
    this.changed();
  }

  undo() {
    if (!this.narrowed) this.attempt.undo();
    this.changed();
  }

  cancel() {
    if (this.attempt.pending || this.narrowed) this.undo();
  }

  changed() {
    this.narrowed = undefined;
    this.result = undefined;
    this.solved = false;
  }

  /** @param {string} space */
  optionsAt(space) {
    return this.attempt.menu.options.filter((it) => it.spot === space && this.attempt.allows(it));
  }

  /** @param {string} space @returns {Reply} */
  pickSpace(space) {
    if (this.solved) return note("This puzzle is done. Restart to play it again.");
    const options = this.optionsAt(space);
    if (!options.length) return note(this.attempt.refusalAt(space));
    if (options.length === 1) return this.pick(options[0]);
    this.narrowed = space;
  }

  /** @param {Option} option @returns {Reply} */
  pick(option) {
    if (!this.attempt.allows(option)) return note("A turn has only one tile that is not fast.");
    this.attempt.pick(option);
    this.changed();
  }

  /** @returns {Message} */
  check() {
    const { attempt } = this;
    const { board, kinds } = this.play;
    if (attempt.pending) return note("Finish this action first, or cancel it.");
    if (!attempt.now.actions.length) return note("Play your turn first, then press Check.");
    if (!attempt.complete) {
      return note(attempt.has("pass") ? "No tile fits, so pass." : "A turn must place a tile.");
    }
    const result = scoreTurn(board, kinds, attempt.now, attempt.passed);
    const lines = resultWords(board, kinds, result);
    const draw = attempt.now.draws.at(-1);
    this.result = result;
    if (result.winners.join() !== String(board.mover)) {
      const advice = "If no finish wins with this tile, undo the draw too.";
      const isOpen = draw && draw.tiles.length > 1;
      return { tone: "wrong", lines: [...lines, ...this.remarks(), ...(isOpen ? [advice] : [])] };
    }
    if (draw && attempt.drawAnother()) {
      this.changed();
      const again = `That wins with ${draw.tiles[draw.index]}, but you could draw another tile.`;
      return { tone: "right", lines: [again, ...lines] };
    }
    this.solved = true;
    return { tone: "right", lines };
  }

  /** What the author says of this very turn. */
  remarks() {
    const played = this.attempt.now.actions;
    return this.play.remarks
      .filter(({ actions }) => actions.length === played.length)
      .filter(({ actions }) => actions.every((ways) => ways.some((way) => played.includes(way))))
      .map(({ text }) => text);
  }

  /** @returns {View} */
  draw() {
    const { now, pending } = this.attempt;
    const { board, kinds } = this.play;
    const contests = contestsIn(board, kinds, now.pieces);
    const spaces = this.narrowed ? [] : Object.keys(board.terrain);
    const open = spaces.filter((space) => this.optionsAt(space).length);
    this.surface.show(now.pieces, this.switches.Strengths ? contests : []);
    this.surface.offer(open, [this.narrowed ?? now.spot ?? ""]);
    const left = contests.filter((it) => !(this.result && it.surrounded)).map((it) => it.token);
    const standings = hanamiStandings(board, kinds, this.result ?? now, left);
    if (this.result) standings.prepend(html("caption", {}, "After your turn"));
    const choices = this.solved ? [] : this.choices();
    return {
      task: this.task(),
      prompt: this.solved ? "" : this.prompt(open, choices),
      choices: pending ? [...choices, { label: "Cancel", pick: () => void this.undo() }] : choices,
      played: now.actions,
      standings: [
        standings,
        ...this.pile(),
        ...(this.switches.Strengths ? [strengthsTable(board, kinds, contests)] : []),
      ],
      onBoard: open.length > 0,
    };
  }

  task() {
    const draw = this.attempt.now.draws.at(-1);
    if (!draw || this.solved) return "";
    const { tiles, index } = draw;
    if (tiles.length === 1) return `You draw ${tiles[0]}.`;
    return `Suppose that you draw ${tiles[index]} (case ${index + 1} of ${tiles.length}).`;
  }

  /**
   * @param {string[]} open
   * @param {Choice[]} choices
   */
  prompt(open, choices) {
    const { attempt } = this;
    const canGoOn = open.length > 0 || choices.some(({ barred }) => !barred);
    if (this.narrowed) return "Which one?";
    if (attempt.pending) {
      const next = canGoOn ? attempt.menu.prompt : "there is nothing to choose.";
      return `${attempt.now.words.join(" ")}: ${next}`;
    }
    if (attempt.complete)
      return canGoOn ? "Place another tile, or press Check." : "Now press Check.";
    const hasAbility = attempt.menu.options.some(
      (it) => it.uses?.[0] === "ability" && attempt.allows(it),
    );
    const task = attempt.has("pass") ? "Pass" : "Pick a tile";
    return hasAbility ? `${task}, or first your ability.` : `${task}.`;
  }

  /** @returns {Choice[]} */
  choices() {
    const { attempt } = this;
    const options = this.narrowed ? this.optionsAt(this.narrowed) : attempt.menu.options;
    return options.flatMap((option) => {
      const { label, icon: kind = -1, uses = [] } = option;
      const count = uses.length ? attempt.now.stock.filter((name) => name === uses[0]).length : 1;
      if (!label || !count) return [];
      return {
        label: count > 1 ? `${label} ×${count}` : label,
        piece: this.play.kinds[kind],
        barred: !attempt.allows(option),
        pick: () => this.pick(option),
      };
    });
  }

  /** The tiles that a draw tile could still bring. */
  pile() {
    const { kinds, menus } = this.play;
    const tiles = this.attempt.now.pile.map((tile) => {
      const option = menus.turn.options.find(({ words }) => words === tile);
      return icon({ ...kinds[Number(option?.icon)], name: tile }, true);
    });
    return tiles.length ? [html("p", {}, "Your pile: ", ...tiles)] : [];
  }
}
