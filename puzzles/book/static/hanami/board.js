// The Hanami board: tiles and tokens on a surface, and each player's strength at the parks.
// It holds no rules. Its data is `BoardView` in puzzles/hanami/pages/board.py.
import { svg } from "../dom.js";
import { pieceAt, Surface } from "../surface.js";

/**
 * @import { Piece } from "../dom.js"
 * @import { Layout as SurfaceLayout } from "../surface.js"
 *
 * @typedef {Piece & {token?: string, seat?: number, strengths?: number[], facing?: number,
 *   tags?: string[]}} Kind A token or a tile. Elsewhere a piece is the number of its kind.
 *
 * @typedef {object} Layout All that a turn can change.
 * @property {Record<string, number>} pieces By place.
 * @property {number[][]} collected By seat, then by token.
 * @property {string[]} ties
 *
 * @typedef {object} Setting
 * @property {SurfaceLayout} surface
 * @property {{name: string, spot: string, x: number, y: number, scale: number}[]} places
 * @property {Record<string, string>} terrain
 * @property {Record<string, {places: string[], land: string[]}>} parks
 * @property {Record<string, (string | null)[]>} rings
 * @property {number[]} players
 * @property {number} mover
 * @property {number[]} tokens
 * @property {number} tie_spaces
 * @property {number} passes
 * @property {boolean} partial
 *
 * @typedef {Setting & Layout} BoardView
 * @typedef {{park: string, token: string, totals: number[]}} Strength
 */

const CELL = 29; // of a strength's plate
const LINE = 19;

export class HanamiBoard extends Surface {
  /** A plate of strengths that would be wider is drawn smaller. */
  widestPlate = Infinity;

  /**
   * @param {BoardView} view
   * @param {Kind[]} kinds
   * @param {(space: string) => void} onPick
   */
  constructor(view, kinds, onPick) {
    super(view.surface, onPick);
    this.view = view;
    this.kinds = kinds;
    this.show(view.pieces);
  }

  /**
   * Draw the pieces. Those that the position does not have there glow.
   * @param {Layout["pieces"]} pieces
   * @param {Strength[]} strengths
   */
  show(pieces, strengths = []) {
    const { kinds, view } = this;
    const filled = view.places.filter(({ name }) => name in pieces);
    const uncovered = filled.filter(({ spot }) => !strengths.some(({ park }) => park === spot));
    this.pieces.replaceChildren(
      ...uncovered.map((place) => {
        const isNew = pieces[place.name] !== view.pieces[place.name];
        return pieceAt(kinds[pieces[place.name]], place, { class: isNew ? "moved" : "" });
      }),
    );
    /** @param {string} space */
    const strengthsAt = (space) => strengths.filter(({ park }) => park === space);
    this.notes.replaceChildren(
      ...this.spots.flatMap((spot) => this.plates(spot, strengthsAt(spot.name))),
    );
    this.describe((space) => [
      ...new Set(filled.filter((it) => it.spot === space).map((it) => kinds[pieces[it.name]].name)),
      ...strengthsAt(space).map(({ token, totals }) => {
        const each = totals.map((total, seat) => `${kinds[view.players[seat]].name} ${total}`);
        return `strength for ${token}: ${each.join(" to ")}`;
      }),
    ]);
  }

  /**
   * In place of each token of a park, a line with the total of each player who has any.
   * @param {{x: number, y: number}} centre
   * @param {Strength[]} strengths
   */
  plates({ x, y }, strengths) {
    const { kinds, view } = this;
    return strengths.map(({ token, totals }, line) => {
      const present = [...totals.keys()].filter((seat) => totals[seat]);
      const seats = present.length ? present : [view.mover];
      const width = LINE + CELL * seats.length;
      const scale = Math.min(1, this.widestPlate / width);
      const middle = y + 6 + (line - (strengths.length - 1) / 2) * LINE;
      const picture = kinds[Number(view.tokens.find((kind) => kinds[kind].token === token))];
      return svg(
        "g",
        {
          class: "strength",
          transform: `translate(${x - (width * scale) / 2} ${middle}) scale(${scale})`,
        },
        svg("rect", { y: -LINE / 2, width, height: LINE, rx: 5 }),
        pieceAt(picture, { x: LINE / 2, y: 0, scale: 0.36 }),
        ...seats.flatMap((seat, index) => [
          pieceAt(kinds[view.players[seat]], { x: LINE + index * CELL + 5, y: 0, scale: 0.24 }),
          svg("text", { x: LINE + index * CELL + 19, y: 5.5 }, String(totals[seat])),
        ]),
      );
    });
  }
}
