// Being led through a Hibachi round. The server says who must choose, and among what.
import {
  aside,
  button,
  check,
  choice,
  el,
  pieceButton,
  prompt,
  row,
  section,
  tray,
} from "../controls.js";
import { morePlay } from "../record.js";
import { lastStep, refusal } from "../ruling.js";
import { change, set } from "../store.js";
import { cardTray, sceneOf } from "./scene.js";
import { standings } from "./standings.js";

/**
 * @import { Child } from "../controls.js"
 * @import { Screen } from "../main.js"
 * @import { View } from "../store.js"
 * @import { Scene } from "./scene.js"
 */

/** The answer being put together. `knocks` has where each chip that was hit ends up. */
const blank = () => ({
  about: "",
  chip: "",
  /** @type {string[]} */ cards: [],
  /** @type {Record<number, string>} */ knocks: {},
});
let answer = blank();
let isModelled = false;

/**
 * @param {Scene} scene
 * @param {string} step
 */
const take = ({ question }, step) => change({ do: "step", player: question.player, step });

/**
 * Each chip that is on the table, as a knock names it.
 * @param {Scene} scene
 */
function lying({ now }) {
  /** @type {[string, string[]][]} */
  const spaces = Object.entries(now.chips);
  return spaces.flatMap(([space, chips]) => chips.map((chip) => ({ chip, space })));
}

/**
 * @param {Scene} scene
 * @param {string} space
 */
function land(scene, space) {
  if (isModelled) return change({ do: "toss", value: answer.chip, space });
  const knocks = lying(scene).flatMap(({ chip, space }, index) =>
    answer.knocks[index] ? `${chip} from ${space} to ${answer.knocks[index]}` : [],
  );
  const knocking = knocks.length ? ` knocking ${knocks.join(" and ")}` : "";
  return take(scene, `throws ${answer.chip} -> ${space}${knocking}`);
}

/** @param {Scene} scene */
function knockSection(scene) {
  const spaces = Object.keys(scene.table.racks).map((space) => [space, `to ${space}`]);
  const ends = { "": "stayed", ...Object.fromEntries(spaces) };
  const each = lying(scene).flatMap(({ chip, space }, index) => {
    if (space === "out") return [];
    const name = scene.kinds[scene.chips[space][scene.now.chips[space].indexOf(chip)]].name;
    return choice(`${name} on ${space}`, ends, answer.knocks[index] ?? "", (end) => {
      answer.knocks[index] = end;
    });
  });
  return (
    each.length > 0 && section(["It knocked other chips", "say so before you tap"], row(...each))
  );
}

/**
 * @param {Scene} scene
 * @param {(name: string) => unknown} act
 */
function chipTray({ question, kinds }, act) {
  const chips = question.chips.map(({ name, piece }) =>
    pieceButton(kinds[piece], "", () => act(name), {
      pressed: answer.chip === name,
      label: kinds[piece].name,
    }),
  );
  return el("div.chips", tray(chips));
}

/** Start afresh from this round, with its chips to be put down where they lie. */
function skipThrows() {
  change({ do: "restart" }, "setup");
  set(["phase"], "actions");
}

/** @type {Record<string, ((scene: Scene) => Child[]) | undefined>} */
const ASKING = {
  reveal: (scene) => [chipTray(scene, (value) => change({ do: "reveal", value }))],
  throw: (scene) => [
    chipTray(scene, (chip) => Object.assign(answer, { chip })),
    prompt(answer.chip ? `Tap where ${isModelled ? "you aim" : "it landed"}.` : "Pick the chip."),
    check("No table to throw on: let chance decide where it lands", isModelled, (checked) => {
      isModelled = checked;
    }),
    !isModelled && knockSection(scene),
  ],
  cards(scene) {
    const { verb, count, joiner } = scene.question;
    /** @param {string} card */
    const add = (card) => {
      answer.cards.push(card);
      if (answer.cards.length === count)
        take(scene, `${verb} ${answer.cards.splice(0).join(joiner)}`);
    };
    return [
      aside(`Tap its ${count} ingredients. ${answer.cards.join(", ")}`),
      cardTray(scene, (card) => card, add),
      row(
        button("Draw at random", () => change({ do: "draw" })),
        answer.cards.length > 0 && button("Start again", () => answer.cards.splice(0)),
      ),
    ];
  },
};

/**
 * @param {View} view
 * @returns {Screen}
 */
export function play(view) {
  const scene = sceneOf(view);
  const { kind, text, player, steps, costs, other_ways } = scene.question;
  const about = `${view.step} ${view.text}`;
  if (answer.about !== about) answer = { ...blank(), about };
  /** @param {string} step */
  const offer = (step) =>
    button(step + (costs[step] ? ` (${costs[step]})` : ""), () => take(scene, step), {
      kind: "answer",
    });
  const isNewRound = kind === "throw" && scene.now.phase === "throwing" && !lying(scene).length;
  const panel = [
    refusal(view),
    el("h2", { role: "status" }, text),
    el("div", ...(ASKING[kind]?.(scene) ?? [])),
    row(...steps.map(offer)),
    other_ways.length > 0 && section("Spend chilies and keep cards", row(...other_ways.map(offer))),
    isNewRound && button("All have thrown? Put the chips down instead", skipThrows),
    standings(view),
    !scene.is_secret && lastStep(view),
    morePlay(view, player, "sells 2 meat"),
  ];
  /** @param {string} space */
  const stepAt = (space) => steps.find((step) => step === `opens ${space}`);
  /** @param {string} space */
  const onPick = (space) => {
    const step = stepAt(space);
    if (step) take(scene, step);
    else if (answer.chip) land(scene, space);
  };
  const spaces = Object.keys(scene.table.racks);
  return { panel, onPick, open: answer.chip ? spaces : spaces.filter(stepAt) };
}
