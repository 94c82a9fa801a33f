// Tables of the strengths at each park, and of the tokens that each player has.
import { icon, table } from "../../../../puzzles/book/static/dom.js";
import { check, el } from "../controls.js";
import { sceneOf } from "./scene.js";

/** @import { View } from "../store.js" */

export const display = { strengths: true };

/** @param {View} view */
export function strengthTable(view) {
  const { strengths, board, kinds } = sceneOf(view);
  if (!strengths.length) return "";
  const names = board.players.map((it) => el("span", icon(kinds[it]), kinds[it].name));
  const rows = strengths.map(({ park, token, totals, gaps }) => [
    `${park} ${token}`,
    ...totals.map(String),
    gaps.join(" ") || "surrounded",
  ]);
  return el(
    "div",
    el("h2", "Strengths"),
    table([["Park", ...names, "Still open"], ...rows]),
    check("Show them on the board", display.strengths, (strengths) =>
      Object.assign(display, { strengths }),
    ),
  );
}

/** @param {View} view */
export function standings(view) {
  const { board, kinds, tokens, taken } = sceneOf(view);
  const head = tokens.map(({ name, piece }) => el("span", icon(kinds[piece]), name));
  const rows = board.players.map((player, seat) => [
    el("span", icon(kinds[player]), kinds[player].name),
    ...taken[seat].map(String),
  ]);
  const ties = taken[rows.length].map(String);
  return el(
    "div",
    el("h2", "Tokens taken"),
    table([["Player", ...head], ...rows, ["tied", ...ties]]),
    strengthTable(view),
  );
}
