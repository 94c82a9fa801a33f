// The record's play: stepping through it, and the parts that both games' panels share.
import { aside, button, check, choice, el, field, row, section } from "./controls.js";
import { change, goToStep, goToTab, kept, set } from "./store.js";

/** @import { View } from "./store.js" */

/**
 * The buttons under the board.
 * @param {View} view
 */
export function stepper({ step, steps, legal_steps }) {
  if (!steps.length) return [el("span")];
  if (["setup", "puzzle"].includes(kept.tab)) return [el("span", "The position before any play")];
  /** @type {[string, string, number][]} */
  const moves = [
    ["«", "First step", 0],
    ["‹", "Step back", Math.max(step - 1, 0)],
    ["›", "Step forward", Math.min(step + 1, legal_steps)],
    ["»", "Last step", legal_steps],
  ];
  return [
    ...moves.map(([sign, label, to]) =>
      button(sign, () => goToStep(to), { label, disabled: to === step }),
    ),
    el("span", { role: "status" }, `Step ${step} of ${steps.length}`),
  ];
}

/**
 * For a tab that shows the position before any play: a way to go on from a later one.
 * @param {View} view
 */
export function startsEarlier({ step }) {
  const restart = button(`Start from step ${step} instead`, () => change({ do: "restart" }));
  return step > 0 && el("div.verdict", el("p", "This is the position before any play."), restart);
}

/** @param {View} view */
export function warnings({ warnings }) {
  return warnings.length > 0 && el("ul.warnings", ...warnings.map((it) => el("li", it)));
}

/**
 * The house rules that a file may choose.
 * @param {View} view
 */
export function houseRules({ data, options }) {
  const each = Object.entries(data.options).flatMap(([name, value]) => [
    choice(name.replaceAll("_", " "), Object.keys(options[name]), value, (chosen) =>
      set(["options", name], chosen),
    ),
    aside(options[name][value]),
  ]);
  return section("House rules", ...each);
}

/**
 * The button that leads on from the set-up.
 * @param {string} name
 * @param {string} tab
 */
export function onward(name, tab) {
  const [words, to] = kept.forPuzzle ? ["Check the puzzle", "puzzle"] : [name, tab];
  return button(words, () => goToTab(to), { kind: "primary" });
}

/**
 * The rarer things to do in play.
 * @param {View} view
 * @param {string} player Who is to act.
 * @param {string} example A step in the notation.
 */
export function morePlay({ step, steps }, player, example) {
  const typed = (/** @type {string} */ text) => text && change({ do: "step", player, step: text });
  return el(
    "div",
    step < steps.length && aside("A step played here replaces those that follow it."),
    section(
      "More",
      field(`Type ${player}'s whole step`, "", typed, { placeholder: example }),
      check("Hide each player's tiles or chips from the others", kept.secret, (secret) => {
        kept.secret = secret;
        goToTab(kept.tab);
      }),
      row(
        button("Set up from here", () => change({ do: "restart" }, "setup"), { disabled: !step }),
        button("Remove the later steps", () => change({ do: "cut" }), {
          disabled: step === steps.length,
        }),
      ),
    ),
  );
}
