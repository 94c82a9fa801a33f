// Solve, analyse, review and aim, with their answers drawn on the board.
import { aside, button, choice, el, row } from "./controls.js";
import { Job } from "./job.js";
import { change, changes, goToStep, kept, shown } from "./store.js";

/**
 * @import { Game, Screen } from "./main.js"
 * @import { Mark, View } from "./store.js"
 * @typedef {{label: string, player: string, step: string, playable: boolean, marks: Mark[],
 *   at?: number}} Move
 * @typedef {{headline: string, lines: string[], moves: Move[], marks: Mark[], layer?: string,
 *   crosscheck?: string, check?: string}} Answer
 */

const JOBS = {
  solve: ["Solve", "Can the player to move win this turn?"],
  analyse: ["Analyse", "What threatens, and which moves are safe?"],
  review: ["Review", "Where in the game was a win missed or allowed?"],
  aim: ["Aim", "Where should the chip be thrown?"],
};
const HIT_RATES = { 30: "3 in 10", 45: "about half", 60: "6 in 10", 75: "3 in 4", 90: "9 in 10" };

const job = new Job();
/** @param {string} name A review is of the whole record, and the others of one step. */
const about = (name) => `${name === "review" ? "" : shown.view?.step} ${shown.view?.text}`;
changes.addEventListener("change", () => job.keepOnlyFor(about(job.name)));

let hitRate = "60";
/** @type {WeakMap<Answer, Move | null>} */
const selections = new WeakMap();

/**
 * The move that is drawn: the one picked, or else the first if nothing else is marked.
 * @param {Answer} answer
 */
function selected(answer) {
  const first = answer.marks.length || answer.moves[0]?.at !== undefined ? null : answer.moves[0];
  return selections.has(answer) ? selections.get(answer) : first;
}

/**
 * @param {Answer} answer
 * @param {View} view
 */
export function marksOf(answer, view) {
  const move = selected(answer);
  if (move?.at !== undefined && move.at !== view.step) return undefined;
  return move?.marks.length ? move.marks : answer.marks;
}

/**
 * An answer's headline, moves and reasons.
 * @param {Answer} answer
 * @param {{tone?: string, playable?: boolean}} how
 */
export function answerView(answer, { tone = "", playable = false }) {
  const moves = answer.moves.map((move) => {
    const { label, player, step, at } = move;
    const pressed = move === selected(answer);
    const pick = () => {
      selections.set(answer, pressed ? null : move);
      if (at !== undefined) goToStep(at);
    };
    const play = () => {
      if (at !== undefined) goToStep(at);
      change({ do: "step", player, step }, "play");
    };
    const canPlay = playable && move.playable;
    return row(
      button(label, pick, { pressed }),
      canPlay && button("Play", play, { label: `Play ${step}` }),
    );
  });
  const tick = answer.crosscheck === "agree" ? "✓ " : "";
  return el(
    "div",
    el(
      `div.verdict${tone && `.${tone}`}`,
      el("p", { role: "status" }, el("b", answer.headline)),
      answer.check && el("p", tick + answer.check),
    ),
    el("div.list", ...moves),
    el("div.lines", ...answer.lines.map((line) => el("p", line))),
  );
}

/**
 * @param {View} view
 * @param {Game} game
 * @returns {Screen}
 */
export function advice(view, game) {
  const { text, step } = view;
  /** @param {string} name */
  const start = (name) => job.start(name, about(name), { text, step, hit_rate: Number(hitRate) });
  const offered = Object.entries(JOBS).filter(([name]) => name !== "aim" || game.aims);
  const buttons = offered.map(([name, [title]]) =>
    button(title, () => start(name), {
      pressed: job.name === name,
      disabled: name === "review" && !view.legal_steps,
    }),
  );
  /** @type {Answer | null} */
  const answer = job.answer;
  const panel = [
    row(...buttons),
    kept.work.pending.length > 0 && aside("This is about the position before the unfinished turn."),
    !job.name &&
      el("div", ...offered.map(([, [title, does]]) => el("p", el("b", title), `: ${does}`))),
    job.name === "aim" &&
      choice("How often the thrower hits a bowl", HIT_RATES, hitRate, (rate) => {
        hitRate = rate;
        start("aim");
      }),
    job.status("Searching…"),
    answer && answerView(answer, { playable: true }),
  ];
  return { panel, marks: answer ? marksOf(answer, view) : undefined, layer: answer?.layer };
}
