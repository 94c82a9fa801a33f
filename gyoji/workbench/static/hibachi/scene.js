// The shape of `Scene` in hibachi/desk.py, and its cards. A piece is the number of its kind.
import { pieceButton, tray } from "../controls.js";

/**
 * @import { Piece } from "../../../../puzzles/book/static/dom.js"
 * @import { TableView } from "../../../../puzzles/book/static/hibachi/table.js"
 * @typedef {{name: string, piece: number, left: boolean}} TrayChip
 * @typedef {{kind: string, text: string, player: string, steps: string[], chips: TrayChip[],
 *   verb: string, count: number, joiner: string, costs: Record<string, string>,
 *   other_ways: string[]}} Question
 *
 * @typedef {object} Scene
 * @property {TableView} table
 * @property {Piece[]} kinds
 * @property {Record<string, number[]>} chips
 * @property {TrayChip[][]} trays
 * @property {string[]} ingredients
 * @property {number} recipe_size
 * @property {Record<string, any>} now
 * @property {Question} question
 * @property {boolean} is_secret
 */

/**
 * @param {import("../store.js").View} view
 * @returns {Scene}
 */
export const sceneOf = (view) => view.scene;

/**
 * @param {Scene} scene
 * @param {string} name An ingredient.
 */
export function cardOf({ kinds, table, ingredients }, name) {
  return kinds[table.cards[ingredients.indexOf(name)]];
}

/**
 * A button for each of some cards, by default one of each ingredient.
 * @param {Scene} scene
 * @param {(name: string) => string} label
 * @param {(name: string) => unknown} act
 */
export function cardTray(scene, label, act, names = scene.ingredients) {
  return tray(
    names.map((name) =>
      pieceButton(cardOf(scene, name), name, () => act(name), { label: label(name) }),
    ),
  );
}
