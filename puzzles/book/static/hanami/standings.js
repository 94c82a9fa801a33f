// Hanami's standings: the tokens that are collected, left in the parks, and tied.
import { html, icon, table } from "../dom.js";

/** @import { BoardView, Kind, Layout, Strength } from "./board.js" */

/**
 * Each player's strength for each token in the parks, larger than a phone's board can show it.
 * @param {BoardView} board
 * @param {Kind[]} kinds
 * @param {Strength[]} strengths
 */
export function strengthsTable(board, kinds, strengths) {
  return table([
    ["Strengths", ...board.players.map((kind) => icon(kinds[kind], true))],
    ...strengths.map(({ park, token, totals }) => [`${park} ${token}`, ...totals.map(String)]),
  ]);
}

/**
 * @param {BoardView} board
 * @param {Kind[]} kinds
 * @param {Pick<Layout, "collected" | "ties">} counts
 * @param {string[]} left The tokens in the parks.
 */
export function hanamiStandings(board, kinds, { collected, ties }, left) {
  const tokens = board.tokens.map((kind) => kinds[kind]);
  const players = board.players.map((kind, seat) => [
    html(
      "span",
      {},
      icon(kinds[kind]),
      ` ${kinds[kind].name}${seat === board.mover ? " (you)" : ""}`,
    ),
    ...collected[seat].map(String),
  ]);
  /** @param {string[]} some */
  const tally = (some) => tokens.map(({ token }) => String(some.filter((t) => t === token).length));
  const full = Math.min(ties.length, board.tie_spaces);
  return table([
    ["Tokens", ...tokens.map((token) => icon(token, true))],
    ...players,
    ["Left in the parks", ...tally(left)],
    [`Tie spaces, ${full} of ${board.tie_spaces} full`, ...tally(ties)],
  ]);
}
