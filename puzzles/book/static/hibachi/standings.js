// Hibachi's standings: each player's recipes, money and cards, and the market.
import { html, icon, table } from "../dom.js";

/**
 * @import { Piece } from "../dom.js"
 * @import { TableView } from "./table.js"
 *
 * @typedef {object} Scene
 * @property {Record<string, number[]>} chips
 * @property {number} chef
 * @property {number[]} money
 * @property {number[][]} hands
 * @property {number[]} market
 */

/**
 * @param {{table: TableView, kinds: Piece[], hero: number, cooked: number[]}} game
 * @param {Scene} scene
 */
export function hibachiStandings({ table: view, kinds, hero, cooked }, scene) {
  /** @param {number[]} counts */
  const cards = (counts) => {
    const runs = view.cards.flatMap((kind, card) => {
      const words = `${kinds[kind].name}${counts[card] > 1 ? ` ×${counts[card]}` : ""}`;
      return counts[card] ? [html("span", { class: "run" }, icon(kinds[kind]), words), " "] : [];
    });
    return html("span", {}, ...(runs.length ? runs : ["none"]));
  };
  const rows = view.players.map((kind, seat) => {
    const roles = `${seat === hero ? " (you)" : ""}${seat === scene.chef ? ", head chef" : ""}`;
    return [
      html("span", {}, icon(kinds[kind]), ` ${kinds[kind].name}${roles}`),
      String(cooked[seat]),
      `¥${scene.money[seat].toLocaleString("en")}`,
      cards(scene.hands[seat]),
    ];
  });
  return [
    table([["Players", "cooked", "money", "cards"], ...rows]),
    html("p", {}, html("b", {}, "Market: "), cards(scene.market)),
  ];
}
