// Setting up a Hibachi round: chips on the table, and the cards and money.
import {
  aside,
  button,
  choice,
  counter,
  el,
  field,
  pieceButton,
  prompt,
  row,
  section,
  tray,
  without,
} from "../controls.js";
import { keyHelp } from "../keyboard.js";
import { solutionCount } from "../puzzle.js";
import { houseRules, onward, startsEarlier, warnings } from "../record.js";
import { edit, set } from "../store.js";
import { cardTray, sceneOf } from "./scene.js";
import { cards, spread } from "./standings.js";

/**
 * @import { Screen } from "../main.js"
 * @import { View } from "../store.js"
 * @import { Scene } from "./scene.js"
 */

const PHASES = {
  throwing: "Throwing",
  actions: "All thrown",
  bowls: "Actions done",
  cooking: "Bowls done",
};
const ERASE = "erase";

/** The chip that a tap puts down, as the file writes it. */
let held = "";
/** @type {Record<string, string[]>} The ingredients so far of a new recipe, by where it goes. */
const drafts = {};

/**
 * Put the chip on a space, taking it from any other. A second tap takes it off the table.
 * @param {string} space
 */
function putChip(space) {
  const chip = held;
  if (chip === ERASE) return set(["chips", space], null);
  return edit(({ chips }) => {
    /** @type {Record<string, string[]>} */
    const value = { ...chips };
    const from = chip.endsWith("?")
      ? undefined
      : Object.keys(value).find((it) => value[it].includes(chip));
    if (from) value[from] = without(value[from], chip);
    if (from !== space) value[space] = [...(value[space] ?? []), chip];
    const filled = Object.entries(value).filter(([, lying]) => lying.length);
    return [{ key: "chips", value: Object.fromEntries(filled) }];
  });
}

/**
 * @param {Scene} scene
 * @param {string} name What holds the cards.
 * @param {string[]} now
 * @param {(card: string, by: number) => unknown} alter
 */
function cardEditor(scene, name, now, alter) {
  return el(
    "div",
    aside(`Add to ${name}`),
    cardTray(
      scene,
      (card) => `Add ${card} to ${name}`,
      (card) => alter(card, 1),
    ),
    aside(now.length ? `In ${name}. Tap one to take it out.` : `Nothing is in ${name}.`),
    cardTray(
      scene,
      (card) => `Take ${card} from ${name}`,
      (card) => alter(card, -1),
      now,
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {string} name What holds the recipes.
 * @param {[string, string?]} place
 * @param {string[]} now
 */
function recipeEditor(scene, name, place, now) {
  const draft = drafts[name] ?? [];
  /** @param {string} card */
  const add = (card) => {
    const recipe = [...draft, card];
    const isWhole = recipe.length === scene.recipe_size;
    drafts[name] = isWhole ? [] : recipe;
    if (isWhole) set(place, (/** @type {string[]} */ old) => [...old, recipe.join("+")]);
  };
  const listed = now.map((recipe) =>
    button(
      [cards(scene, recipe.split("+")), " ✕"],
      () => set(place, (/** @type {string[]} */ old) => without(old, recipe)),
      { label: `Take ${recipe} from ${name}` },
    ),
  );
  return el(
    "div",
    aside(`Tap ${scene.recipe_size} ingredients to add a recipe to ${name}. ${draft.join(" + ")}`),
    cardTray(scene, (card) => `${card}, for a recipe in ${name}`, add),
    row(...listed, draft.length > 0 && button("Start again", () => delete drafts[name])),
  );
}

/**
 * @param {View} view
 * @param {string} player
 */
function playerSection(view, player) {
  const [scene, { data }] = [sceneOf(view), view];
  /** @param {string} key */
  const count = (key) =>
    counter(`${player}'s ${key}`, `${key} `, data[key][player], (by) =>
      set([key, player], (/** @type {number} */ old) => Math.max(0, old + by)),
    );
  const money = { type: "number", min: 0, step: 100, inputmode: "numeric" };
  return section(
    [
      `${player}: money and cards`,
      el("span", `¥${data.money[player]} `, cards(scene, data.hands[player])),
    ],
    field(
      `${player}'s money`,
      String(data.money[player]),
      (typed) => set(["money", player], Number(typed)),
      money,
    ),
    row(count("cooked"), data.chilies && count("chilies")),
    cardEditor(scene, `${player}'s hand`, data.hands[player], (card, by) =>
      set(["hands", player], (/** @type {string[]} */ old) =>
        by > 0 ? [...old, card] : without(old, card),
      ),
    ),
    section(
      "Reserved recipes",
      recipeEditor(scene, `${player}'s reserve`, ["reserved", player], data.reserved[player]),
    ),
  );
}

/** @param {View} view */
function chipTrays(view) {
  const { trays, kinds } = sceneOf(view);
  return trays.map((chips, seat) =>
    tray(
      chips.map(({ name, piece, left }) => {
        const chip = `${view.data.players[seat]} ${name}`;
        const take = () => {
          held = chip;
        };
        const how = { pressed: held === chip, spent: !left, label: kinds[piece].name };
        return pieceButton(kinds[piece], "", take, how);
      }),
    ),
  );
}

/**
 * @param {View} view
 * @returns {Screen}
 */
export function setUp(view) {
  const [scene, { data }] = [sceneOf(view), view];
  const erase = () => {
    held = ERASE;
  };
  const where = held === ERASE ? "Tap a space to clear it." : `Tap where ${held} lies.`;
  /** @param {string[]} names */
  const glimpse = (names) => (names.length ? cards(scene, names) : "empty: tap to fill it in");
  const phases = { [data.phase]: data.phase, ...PHASES };
  const panel = [
    startsEarlier(view),
    el(
      "div.lead",
      prompt(held ? where : "Pick a chip (? is face down), then tap where it lies."),
      onward("Settle the round", "play"),
      solutionCount(view),
    ),
    el("div.chips", ...chipTrays(view)),
    el(
      "div.row.level",
      choice("Head chef", data.players, data.head_chef, (player) => set(["head_chef"], player)),
      choice("The round so far", phases, data.phase, (value) =>
        edit(() => [
          { key: "phase", value },
          { key: "progress", value: null },
        ]),
      ),
      button("erase", erase, { pressed: held === ERASE }),
    ),
    warnings(view),
    section(
      ["Market", glimpse(spread(data.market))],
      cardEditor(scene, "the market", spread(data.market), (card, by) =>
        set(["market", card], (old = 0) => Math.max(0, old + by) || null),
      ),
    ),
    section(
      ["Menu", glimpse(data.menu.flatMap((/** @type {string} */ it) => it.split("+")))],
      recipeEditor(scene, "the menu", ["menu"], data.menu),
    ),
    ...data.players.map((/** @type {string} */ player) => playerSection(view, player)),
    houseRules(view),
    keyHelp(),
  ];
  return { panel, onPick: (space) => held && putChip(space) };
}
