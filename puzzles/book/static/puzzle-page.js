// One puzzle's page: its buttons, messages, hints and focus, around a game's player.
import { all, html, icon, one, withAttributes } from "./dom.js";
import { forget, note, progressOf, watch } from "./progress.js";

/**
 * @import { Piece } from "./dom.js"
 * @import { Surface } from "./surface.js"
 *
 * @typedef {{tone: "right" | "wrong" | "note", lines: string[]}} Message
 * @typedef {Message | undefined} Reply
 *
 * @typedef {object} Choice A button.
 * @property {string} label
 * @property {Piece} [piece]
 * @property {boolean} [barred] It looks disabled, and picking it says why.
 * @property {() => Reply} pick
 *
 * @typedef {object} View
 * @property {string} task
 * @property {string} prompt
 * @property {Choice[]} choices
 * @property {string[]} played
 * @property {Node[]} standings
 * @property {boolean} [onBoard] The next pick is of a space.
 *
 * @typedef {object} Player
 * @property {Surface} surface
 * @property {boolean} solved
 * @property {Record<string, boolean>} switches Aids that the reader may turn on, by label.
 * @property {() => View} draw Draws the surface, and returns all else that is to be shown.
 * @property {(space: string) => Reply} pickSpace
 * @property {() => Reply} check
 * @property {() => void} undo
 * @property {() => void} cancel
 * @property {() => void} restart
 *
 * @typedef {new (data: any, onPick: (space: string) => void) => Player} PlayerClass
 * @typedef {"check" | "undo" | "restart" | "cancel" | "hint" | "solution" | "standings" | "forget"} Command
 */

const LONG_LABEL = 18;

/** Let the arrow keys go round a group of buttons. @param {KeyboardEvent} event */
function stepAmongButtons(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = all("button", /** @type {HTMLElement} */ (event.currentTarget));
  const place = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  buttons[(place + step + buttons.length) % buttons.length].focus();
  event.preventDefault();
}

export class PuzzlePage {
  /**
   * @param {HTMLElement} root
   * @param {PlayerClass} GamePlayer
   */
  constructor(root, GamePlayer) {
    this.root = root;
    this.key = String(root.dataset.key);
    this.details = /** @type {HTMLDetailsElement} */ (this.part(".solution"));
    this.player = new GamePlayer(JSON.parse(this.part("script").textContent), (space) =>
      this.act(() => this.player.pickSpace(space)),
    );
    this.part(".board").append(this.player.surface.element);
    this.part(".actions").append(...Object.keys(this.player.switches).map(this.makeSwitch, this));
    for (const button of all("[data-do]", root)) {
      button.addEventListener("click", () => this[/** @type {Command} */ (button.dataset.do)]());
    }
    this.details.addEventListener("toggle", () => {
      if (this.details.open) note(this.key, { seen: true });
    });
    this.part(".options").addEventListener("keydown", stepAmongButtons);
    watch(() => this.drawHints());
    this.drawPlayer();
  }

  /** @param {string} selector */
  part(selector) {
    return one(selector, this.root);
  }

  check() {
    if (!this.player.solved) this.act(() => this.player.check());
  }

  undo() {
    this.act(() => void this.player.undo());
  }

  cancel() {
    if (this.part(".controls").dataset.showing !== "message") this.showPanel("message");
    else this.act(() => void this.player.cancel());
  }

  restart() {
    this.act(() => void this.player.restart());
  }

  /** Give the next hint. One that was given but is out of sight is shown again first. */
  hint() {
    const { hints = 0 } = progressOf(this.key);
    const list = this.part(".hints");
    const inSight = list.offsetParent !== null;
    if (hints < list.children.length && (inSight || !hints)) note(this.key, { hints: hints + 1 });
    this.showPanel("hints");
    list.scrollTop = list.scrollHeight;
    this.reveal(".hints");
  }

  standings() {
    const isShowing = this.part(".controls").dataset.showing === "standings";
    this.showPanel(isShowing ? "message" : "standings");
    this.reveal(".prompt");
  }

  solution() {
    this.details.open = !this.details.open;
    this.details.scrollIntoView({ block: "nearest" });
  }

  forget() {
    forget([this.key]);
    this.reset();
  }

  reset() {
    this.details.open = false;
    this.player.restart();
    this.drawPlayer();
    this.say(undefined);
  }

  /** @param {"message" | "hints" | "standings"} panel A narrow screen has room for only one. */
  showPanel(panel) {
    this.part(".controls").dataset.showing = panel;
    withAttributes(this.part("[data-do=standings]"), { "aria-expanded": panel === "standings" });
  }

  /**
   * Make a change, show it, and leave the focus where the reader will go on.
   * @param {() => Reply} change
   */
  act(change) {
    const focused = document.activeElement;
    const hadOpenSpace = focused?.matches(".spot.open");
    const wasSolved = this.player.solved;
    const hadChoices = this.part(".options").hasChildNodes();
    const reply = change();
    if (reply && this.player.solved && !wasSolved) reply.lines.unshift(this.recordSolved());
    const { onBoard, choices } = this.drawPlayer();
    this.say(reply);
    const isOffBoard = focused?.matches(".spot") && !onBoard && (hadOpenSpace || !reply);
    const isAskedAgain = reply?.tone === "wrong" && !hadChoices && choices.length > 0;
    const isAskedMore = isAskedAgain || (reply?.tone === "right" && !this.player.solved);
    if (!focused?.isConnected || isOffBoard || isAskedMore) this.focusNext(onBoard, focused);
    this.reveal(reply ? ".verdict" : ".prompt");
  }

  /**
   * Scroll to a part of the controls, with as much of the board as they leave room for.
   * @param {string} selector
   */
  reveal(selector) {
    this.root.style.setProperty("--dock", `${this.part(".controls").offsetHeight}px`);
    for (const part of [".board", selector]) this.part(part).scrollIntoView({ block: "nearest" });
  }

  recordSolved() {
    const { seen, solved } = progressOf(this.key);
    if ((seen || this.details.open) && !solved) {
      note(this.key, { seen: true });
      return "Right. You had opened the solution, so it is marked as seen.";
    }
    note(this.key, { solved: true });
    return "Solved!";
  }

  /**
   * @param {boolean | undefined} onBoard
   * @param {Element | null} before What had the focus.
   */
  focusNext(onBoard, before) {
    const buttons = all(".options button", this.root);
    const next =
      (onBoard && this.player.surface.entrance) ||
      buttons.find((button) => button.textContent === before?.textContent) ||
      buttons.find((button) => button.ariaDisabled !== "true") ||
      this.part("[data-do=check]");
    next.focus({ preventScroll: true });
  }

  /** @param {Reply} reply */
  say(reply) {
    const verdict = this.part(".verdict");
    verdict.className = `verdict ${reply?.tone ?? ""}`;
    verdict.replaceChildren(...(reply?.lines ?? []).map((line) => html("p", {}, line)));
    verdict.scrollTop = 0;
    const isKept = !reply && this.part(".controls").dataset.showing === "standings";
    if (!isKept) this.showPanel("message");
  }

  drawPlayer() {
    const view = this.player.draw();
    const [next] = this.player.solved ? all("[rel=next]", this.root) : [];
    if (next) view.choices.push({ label: "Next puzzle", pick: () => void next.click() });
    const isLong = view.choices.some(({ label }) => label.length > LONG_LABEL);
    this.part(".task").textContent = view.task;
    this.part(".prompt").textContent = view.prompt;
    this.part(".options").classList.toggle("long", isLong);
    this.part(".options").replaceChildren(...view.choices.map(this.makeButton, this));
    this.part(".played").replaceChildren(...view.played.map((words) => html("li", {}, words)));
    this.part(".standings").replaceChildren(...view.standings);
    return view;
  }

  /** @param {Choice} choice */
  makeButton({ label, piece, barred = false, pick }) {
    const button = html("button", { "aria-disabled": barred }, piece ? icon(piece) : "", label);
    button.addEventListener("click", () => this.act(pick));
    return button;
  }

  /** @param {string} label */
  makeSwitch(label) {
    const button = html("button", { "aria-pressed": false }, label);
    button.addEventListener("click", () => {
      this.player.switches[label] = !this.player.switches[label];
      withAttributes(button, { "aria-pressed": this.player.switches[label] });
      this.drawPlayer();
    });
    return button;
  }

  drawHints() {
    const { hints: taken = 0 } = progressOf(this.key);
    const hints = all(".hints li", this.root);
    for (const [index, hint] of hints.entries()) hint.hidden = index >= taken;
    this.part("[data-do=hint]").hidden = !hints.length;
  }
}
