// Setting up a Hanami position: pick a piece from a tray, and tap the board.
import { icon } from "../../../../puzzles/book/static/dom.js";
import {
  aside,
  button,
  check,
  choice,
  counter,
  el,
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
import { change, edit, set, shown } from "../store.js";
import { around, sceneOf } from "./scene.js";
import { strengthTable } from "./standings.js";

/**
 * @import { Screen } from "../main.js"
 * @import { View } from "../store.js"
 * @import { Stock } from "./scene.js"
 */

/** What a tap puts down. `from` is the space of a copy that has still to be aimed. */
const tool = { kind: "", name: "", seat: 0, from: "", faceDown: false, asBoat: false };

/**
 * @param {string} kind
 * @param {string} name
 */
function take(kind, name) {
  Object.assign(tool, { kind, name, from: "" });
}

/**
 * @param {string} kind
 * @param {string} name
 */
const holding = (kind, name) => tool.kind === kind && tool.name === name;

/**
 * @param {View} view
 * @param {string} space
 * @param {Stock} tile
 */
function putTile(view, space, { name, aims, covers }) {
  if (aims && !tool.from) return Object.assign(tool, { from: space });
  const owner = view.data.players[tool.seat];
  const { from, asBoat, faceDown } = tool;
  Object.assign(tool, { from: "", asBoat: false, faceDown: false });
  return set(["tiles", from || space], (/** @type {string | undefined} */ old) => {
    const isOwn = old?.startsWith(`${owner} `);
    const under = isOwn && shown.view && sceneOf(shown.view).lying[space];
    const words = [
      `${owner} ${name}`,
      aims && `facing ${space}`,
      asBoat && "as boat",
      faceDown && "face down",
      covers && under && under !== name && `over ${under}`,
    ];
    const placed = words.filter(Boolean).join(" ");
    return placed === old ? null : placed;
  });
}

/**
 * @param {View} view
 * @param {string} space
 */
function useTool(view, space) {
  const { kind, name, seat } = tool;
  const tile = sceneOf(view).tiles[seat].find((it) => it.name === name);
  if (kind === "tile" && tile) putTile(view, space, tile);
  if (kind === "terrain") change({ do: "terrain", space, terrain: name });
  if (kind === "token") {
    set(["tokens", space], (held = /** @type {string[]} */ ([])) =>
      held.includes(name) ? without(held, name) : [...held, name],
    );
  }
  if (kind === "erase") {
    edit((data) => [{ key: space in data.tokens ? "tokens" : "tiles", entry: space, value: null }]);
  }
}

/** @param {View} view */
function instruction(view) {
  if (tool.from) return "Now tap the space that the copy faces.";
  /** @type {Record<string, string | undefined>} */
  const prompts = {
    tile: `Tap where ${view.data.players[tool.seat]}'s ${tool.name} lies.`,
    token: `Tap a park to add or remove its ${tool.name}.`,
    terrain: `Tap a space to make it ${tool.name === "park" ? "a park" : tool.name}.`,
    erase: "Tap a space to clear it.",
  };
  return prompts[tool.kind] ?? "Pick a token or a tile, then tap the board.";
}

/** @param {View} view */
function trays(view) {
  const { board, kinds, tiles, tokens, terrains } = sceneOf(view);
  /** @param {string} kind */
  const stocked =
    (kind) =>
    (/** @type {Stock} */ { name, piece, left }) =>
      pieceButton(kinds[piece], name, () => take(kind, name), {
        pressed: holding(kind, name),
        left,
        spent: left < 1,
        label: kinds[piece].name,
      });
  const owners = board.players.map((mark, seat) =>
    button([icon(kinds[mark]), kinds[mark].name], () => Object.assign(tool, { seat }), {
      pressed: seat === tool.seat,
    }),
  );
  const plain = (/** @type {string} */ kind, /** @type {string} */ name) =>
    button(name, () => take(kind, name), { pressed: holding(kind, name) });
  return [
    tray([
      ...tokens.map(stocked("token")),
      plain("erase", "erase"),
      ...terrains.filter((it) => it !== "park").map((name) => plain("terrain", name)),
    ]),
    el("div.row.owners", ...owners),
    el("div.tiles", tray(tiles[tool.seat].map(stocked("tile")))),
    el(
      "div",
      check("face down", tool.faceDown, (faceDown) => Object.assign(tool, { faceDown })),
      check("as a boat", tool.asBoat, (asBoat) => Object.assign(tool, { asBoat })),
      terrains.includes("park") &&
        button("Add a park", () => take("terrain", "park"), {
          pressed: holding("terrain", "park"),
        }),
    ),
  ];
}

/**
 * A player's hand, tokens and ability.
 * @param {View} view
 * @param {number} seat
 */
function playerSection(view, seat) {
  const { kinds, tiles, tokens, abilities } = sceneOf(view);
  const player = view.data.players[seat];
  /** @type {string[] | undefined} */
  const hand = view.data.hands[player];
  /** @param {(hand: string[]) => string[]} alter */
  const setHand = (alter) =>
    set(["hands", player], (old = /** @type {string[]} */ ([])) => alter(old));
  const held = (hand ?? []).map((name) => {
    const piece = kinds[tiles[seat].find((it) => it.name === name)?.piece ?? -1];
    const drop = () => setHand((old) => without(old, name));
    const label = `Take ${name} from ${player}'s hand`;
    return piece ? pieceButton(piece, name, drop, { label }) : button(name, drop, { label });
  });
  const stock = tiles[seat].map(({ name, piece, left }) =>
    pieceButton(kinds[piece], name, () => setHand((old) => [...old, name]), {
      label: `Add ${name} to ${player}'s hand`,
      left,
      spent: left < 1,
    }),
  );
  const collected = tokens.map(({ name, piece }) =>
    counter(
      `${player}'s ${name}`,
      icon(kinds[piece], true),
      view.data.collected[player][name],
      (by) =>
        set(["collected", player], (/** @type {Record<string, number>} */ old) => ({
          ...old,
          [name]: Math.max(0, old[name] + by),
        })),
    ),
  );
  const ability = view.data.abilities[player];
  const cards = ["none", ...Object.keys(abilities)];
  return section(
    [`${player}: hand, tokens and ability`, hand?.join(", ")],
    aside("Tokens collected"),
    row(...collected),
    aside(
      hand ? "In hand. Tap one to take it out." : "The hand is unknown, so any tile may be played.",
    ),
    tray(held),
    aside("Add to the hand"),
    tray([...stock, button("unseen", () => setHand((old) => [...old, "?"]))]),
    hand && button("Leave the hand unknown", () => set(["hands", player], null)),
    choice(`${player}'s unused ability`, cards, ability ?? "none", (card) =>
      set(["abilities", player], card === "none" ? null : card),
    ),
    ability && aside(abilities[ability]),
  );
}

/** @param {View} view */
function gameSection(view) {
  const { kinds, tokens, board } = sceneOf(view);
  const { players, to_move, partial, passes } = view.data;
  const ties = tokens.map(({ name, piece }) =>
    counter(
      `tied ${name}`,
      icon(kinds[piece], true),
      board.ties.filter((it) => it === name).length,
      (by) =>
        set(["ties"], (/** @type {string[]} */ old) =>
          by > 0 ? [...old, name] : without(old, name),
        ),
    ),
  );
  return section(
    "Whose turn, and ties",
    choice("To move", players, to_move, (player) => set(["to_move"], player)),
    aside("Tokens on the tie spaces"),
    row(...ties),
    row(
      counter("passes", "Passes in a row ", passes, (by) =>
        set(["passes"], Math.max(0, passes + by)),
      ),
    ),
    check("This is the whole game, not just a part of the board", !partial, (whole) =>
      set(["partial"], !whole),
    ),
  );
}

/**
 * @param {View} view
 * @returns {Screen}
 */
export function setUp(view) {
  const scene = sceneOf(view);
  if (tool.seat >= scene.tiles.length) tool.seat = 0;
  const panel = [
    startsEarlier(view),
    el(
      "div.lead",
      prompt(instruction(view)),
      onward("Get the ruling", "ruling"),
      solutionCount(view),
    ),
    ...trays(view),
    warnings(view),
    gameSection(view),
    ...scene.tiles.map((_, seat) => playerSection(view, seat)),
    houseRules(view),
    strengthTable(view),
    keyHelp(),
  ];
  const onPick = (/** @type {string} */ space) => useTool(view, space);
  return { panel, onPick, open: around(scene, tool.from), picked: [tool.from] };
}
