// What each Hibachi player has, and the market and the menu.
import { icon, table } from "../../../../puzzles/book/static/dom.js";
import { el, row } from "../controls.js";
import { cardOf, sceneOf } from "./scene.js";

/**
 * @import { View } from "../store.js"
 * @import { Scene } from "./scene.js"
 */

/**
 * @param {Scene} scene
 * @param {string[]} names
 */
export function cards(scene, names) {
  return el("span.cards", ...names.map((name) => icon(cardOf(scene, name), true)));
}

/**
 * @param {Scene} scene
 * @param {string[]} list
 */
function recipes(scene, list) {
  return list.map((it) => el("span.recipe", cards(scene, it.split("+"))));
}

/** @param {Record<string, number>} market */
export function spread(market) {
  return Object.entries(market).flatMap(([name, count]) => Array(count).fill(name));
}

/** @param {View} view */
export function standings(view) {
  const scene = sceneOf(view);
  const { now, kinds } = scene;
  const rows = scene.table.players.map((mark, seat) => {
    const player = now.players[seat];
    const chilies = now.chilies?.[player];
    return [
      el("span", icon(kinds[mark]), player, player === now.head_chef && el("small", " head chef")),
      `¥${now.money[player].toLocaleString("en")}`,
      el(
        "span",
        cards(scene, now.hands[player]),
        chilies > 0 && ` ${chilies}\u00a0${chilies > 1 ? "chilies" : "chili"}`,
        now.reserved[player].length > 0 &&
          el("div", el("small", "reserved "), ...recipes(scene, now.reserved[player])),
      ),
      String(now.cooked[player]),
    ];
  });
  return el(
    "div",
    table([["Player", "Money", "Hand", "Cooked"], ...rows]),
    row(el("b", "Market"), cards(scene, spread(now.market)), !spread(now.market).length && "empty"),
    row(el("b", "Menu"), ...recipes(scene, now.menu), !now.menu.length && "empty"),
  );
}
