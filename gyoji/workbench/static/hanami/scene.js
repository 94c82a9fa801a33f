// The shape of `Scene` in hanami/desk.py. A piece is the number of its kind.

/**
 * @import { BoardView, Kind, Strength } from "../../../../puzzles/book/static/hanami/board.js"
 * @typedef {{name: string, piece: number, left: number, aims: boolean, covers: boolean}} Stock
 * @typedef {{words: string, pick: string, prompt: string}} Part
 * @typedef {{name: string, parts: Part[], piece?: number, count: number}} Offer
 *
 * @typedef {object} Scene
 * @property {BoardView} board
 * @property {Kind[]} kinds
 * @property {Record<string, string>} lying
 * @property {(Strength & {gaps: string[]})[]} strengths
 * @property {Stock[][]} tiles
 * @property {Stock[]} tokens
 * @property {Record<string, string>} abilities
 * @property {string[]} terrains
 * @property {Offer[]} offers
 * @property {boolean} hand_is_listed
 * @property {string} result
 * @property {number[][]} taken
 */

/**
 * @param {import("../store.js").View} view
 * @returns {Scene}
 */
export const sceneOf = (view) => view.scene;

/**
 * The spaces next to one.
 * @param {Scene} scene
 * @param {string} space
 */
export const around = ({ board }, space) => (board.rings[space] ?? []).filter((it) => it !== null);
