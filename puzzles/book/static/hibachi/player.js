// A Hibachi puzzle in play: a chip and an aim, and then each outcome played to the win.
// It knows no rules. Its data is `HibachiPlay` in puzzles/hibachi/pages/play.py.
import { html } from "../dom.js";
import { hibachiStandings } from "./standings.js";
import { HibachiTable } from "./table.js";

/**
 * @import { Piece } from "../dom.js"
 * @import { Choice, Message, Reply, View } from "../puzzle-page.js"
 * @import { Scene } from "./standings.js"
 * @import { TableView } from "./table.js"
 *
 * @typedef {{story: string[], turn?: number}} Sequel
 * @typedef {{label: string, icon?: number, spot?: string, loss?: string, then?: Sequel}} Option
 * @typedef {{start: Sequel, turns: {scene: Scene, prompt: string, options: Option[]}[]}} Case
 * @typedef {{refuted?: {landing: string, reasons: string[]}, cases?: Case[]}} Throw
 *
 * @typedef {object} HibachiPlay
 * @property {TableView} table
 * @property {Piece[]} kinds
 * @property {Scene} scene
 * @property {number} hero
 * @property {number[]} cooked
 * @property {Record<string, string>} recipes
 * @property {{label: string, piece: number, throws: Throw[]}[]} chips
 * @property {{name: string, title: string, label: string, landings: string[]}[]} aims
 *
 * @typedef {object} Moment Each field is a number in a list, and is set after those before it.
 * @property {number} [chip]
 * @property {number} [aim]
 * @property {number} [case]
 * @property {number} [turn]
 */

/** @type {(line: string) => Message} */
const note = (line) => ({ tone: "note", lines: [line] });

export class HibachiPlayer {
  /**
   * @param {HibachiPlay} play
   * @param {(space: string) => void} onPick
   */
  constructor(play, onPick) {
    this.play = play;
    this.surface = new HibachiTable(play.table, play.kinds, onPick);
    this.switches = {};
    this.solved = false;
    /** @type {Moment[]} */
    this.history = [{}];
    /** @type {string | undefined} The landing that beats the throw, once it is checked. */
    this.landing = undefined;
  }

  get now() {
    return this.history[this.history.length - 1];
  }

  get thrown() {
    const { chip = -1, aim = -1 } = this.now;
    return /** @type {Throw | undefined} */ (this.play.chips[chip]?.throws[aim]);
  }

  get cases() {
    return this.thrown?.cases ?? [];
  }

  get turn() {
    const { case: number, turn = -1 } = this.now;
    return number === undefined ? undefined : this.cases[number].turns[turn];
  }

  /** @param {Moment} changes @returns {undefined} */
  go(changes) {
    this.history.push({ ...this.now, ...changes });
    this.landing = undefined;
  }

  undo() {
    if (this.history.length > 1) this.history.pop();
    this.landing = undefined;
    this.solved = false;
  }

  cancel() {
    if (!this.turn) this.undo();
  }

  restart() {
    this.history = [{}];
    this.undo();
  }

  /** @param {string} space @returns {Reply} */
  pickSpace(space) {
    const choice = this.choices().find(({ spot }) => spot === space);
    if (choice) return choice.pick();
    if (this.solved) return note("This puzzle is done. Restart to play it again.");
    if (this.now.chip === undefined) return note("Pick a chip first.");
    if (this.turn) return note("Make this choice with the buttons.");
    const aims = this.play.aims.filter(({ landings }) => landings.includes(space));
    const names = aims.map(({ title }) => title).join(" or ");
    return note(names ? `Your chip can land there with aim ${names}.` : "No aim lands there.");
  }

  /** @returns {Message} */
  check() {
    const { thrown } = this;
    if (this.turn) return note("Play this case to its end, one choice at a time.");
    if (!thrown)
      return note(`Pick ${this.now.chip === undefined ? "a chip and " : ""}an aim first.`);
    if (thrown.refuted) {
      this.landing = thrown.refuted.landing;
      return {
        tone: "wrong",
        lines: ["That throw is not sure to win.", ...thrown.refuted.reasons],
      };
    }
    return { tone: "right", lines: ["That is the throw. Now play it out.", this.begin(0)] };
  }

  /** Start a case, and return what happens before its first choice. @param {number} number */
  begin(number) {
    const { story, turn } = this.cases[number].start;
    this.go({ case: number, turn });
    return story.join(" ");
  }

  /** @param {Option} option @returns {Message} */
  choose({ loss, then }) {
    if (loss) return { tone: "wrong", lines: ["That loses, so choose again.", loss] };
    if (!then) return note("That wins too, but the book does not hold that line. Choose another.");
    const story = then.story.join(" ");
    if (then.turn !== undefined) {
      this.go({ turn: then.turn });
      return { tone: "note", lines: story ? [story] : [] };
    }
    const next = Number(this.now.case) + 1;
    if (this.cases[next]) {
      const lines = [`${story} That wins case ${next}.`, `Case ${next + 1}. ${this.begin(next)}`];
      return { tone: "right", lines };
    }
    this.go({});
    this.solved = true;
    return { tone: "right", lines: [`${story} That is your third recipe.`] };
  }

  /** @returns {(Choice & {spot?: string})[]} */
  choices() {
    const { aims, chips, kinds } = this.play;
    if (this.solved) return [];
    if (this.turn) {
      return this.turn.options.map((option) => ({
        label: option.label,
        piece: kinds[option.icon ?? -1],
        spot: option.spot,
        pick: () => this.choose(option),
      }));
    }
    if (this.now.chip === undefined) {
      return chips.map(({ label, piece }, chip) => ({
        label,
        piece: kinds[piece],
        pick: () => this.go({ chip }),
      }));
    }
    if (this.landing) {
      return [
        { label: "Another aim", pick: () => void this.undo() },
        { label: "Another chip", pick: () => void this.restart() },
      ];
    }
    if (this.now.aim !== undefined) return [];
    return aims.map(({ name, label, landings }, aim) => ({
      label,
      spot: landings.join() === name ? name : undefined,
      pick: () => this.go({ aim }),
    }));
  }

  /** @returns {View} */
  draw() {
    const { play, now, turn } = this;
    const chip = play.chips[now.chip ?? -1];
    const aim = play.aims[now.aim ?? -1];
    const scene = turn?.scene ?? play.scene;
    const landings = this.landing ? [this.landing] : aim?.landings;
    const choices = this.choices();
    this.surface.show(scene.chips, aim && !turn ? { chip: chip.piece, landings } : undefined);
    this.surface.offer(choices.flatMap(({ spot }) => spot ?? []));
    const recipes = Object.entries(play.recipes).map(([where, names]) =>
      html("p", {}, html("b", {}, `${where}: `), names || "none"),
    );
    const asked = aim ? "Now press Check." : chip ? `${chip.label}: pick an aim.` : "Pick a chip.";
    const cases = turn && !this.solved ? this.cases.length : 0;
    return {
      task: cases > 1 ? `Case ${Number(now.case) + 1} of ${cases}` : "",
      prompt: this.solved || this.landing ? "" : (turn?.prompt ?? asked),
      choices,
      played:
        aim && !turn ? [`${chip.label} with aim ${this.landing ? aim.title : aim.label}`] : [],
      standings: [...hibachiStandings(play, scene), ...recipes],
    };
  }
}
