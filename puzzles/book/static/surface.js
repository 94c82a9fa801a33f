// A board or a table: its drawing, and spaces that can be picked by pointer or by keyboard.
import { drawing, svg, withAttributes } from "./dom.js";

/**
 * @import { Attributes, Piece } from "./dom.js"
 * @typedef {{name: string, x: number, y: number, outline: string, description: string}} Spot
 * @typedef {{width: number, height: number, ground: string, overlay: string, spots: Spot[]}} Layout
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A piece at a point of a surface.
 * @param {Piece} piece
 * @param {{x: number, y: number, scale: number}} place
 * @param {Attributes} attributes
 */
export function pieceAt(piece, { x, y, scale }, attributes = {}) {
  return drawing(piece.art, { transform: `translate(${x} ${y}) scale(${scale})`, ...attributes });
}

export class Surface {
  /**
   * @param {Layout} layout
   * @param {(space: string) => void} onPick Called for any space, whether it is open or not.
   */
  constructor({ width, height, ground, overlay, spots }, onPick) {
    this.onPick = onPick;
    this.pieces = svg("g", { class: "pieces" });
    this.notes = svg("g", { class: "notes" });
    this.spots = spots.map((spot) => ({ ...spot, node: this.makeSpot(spot) }));
    this.visited = this.spots[0].node;
    const scenery = [drawing(ground), this.pieces, drawing(overlay)];
    this.element = svg(
      "svg",
      { class: "surface", viewBox: `0 0 ${width} ${height}` },
      svg("g", { "aria-hidden": true }, ...scenery),
      ...this.spots.map(({ node }) => node),
      svg("g", { "aria-hidden": true }, this.notes),
    );
    this.offer([]);
  }

  /** @param {Spot} spot */
  makeSpot(spot) {
    const node = svg("path", { d: spot.outline, class: "spot", "data-spot": spot.name });
    node.setAttribute("role", "button");
    node.addEventListener("click", () => this.onPick(spot.name));
    node.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (way) this.step(spot, way);
      else if (event.key === "Enter" || event.key === " ") this.onPick(spot.name);
      else return;
      event.preventDefault();
    });
    node.addEventListener("focus", () => {
      this.visited = node;
    });
    return node;
  }

  /**
   * Move the focus to the nearest space in a direction.
   * @param {Spot} from
   * @param {[number, number]} way
   */
  step(from, [across, down]) {
    const onward = this.spots.flatMap(({ x, y, node }) => {
      const ahead = (x - from.x) * across + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
      return ahead > 1 ? [{ node, cost: ahead + 1.5 * aside }] : [];
    });
    onward.sort((a, b) => a.cost - b.cost)[0]?.node.focus();
  }

  /**
   * Mark the spaces that can be picked now. Tab stops at those, or else at one space alone.
   * @param {string[]} open
   * @param {string[]} picked
   */
  offer(open, picked = []) {
    for (const { name, node } of this.spots) {
      const isOpen = open.includes(name);
      node.classList.toggle("open", isOpen);
      node.classList.toggle("picked", picked.includes(name));
      withAttributes(node, {
        tabindex: isOpen || (!open.length && node === this.visited) ? 0 : -1,
      });
    }
  }

  /** @param {(space: string) => string[]} contents What a screen reader says is on a space. */
  describe(contents) {
    for (const { name, description, node } of this.spots) {
      node.setAttribute("aria-label", [description, ...contents(name)].join(", "));
    }
  }

  /** The open space at which the keyboard should arrive, if any is open. */
  get entrance() {
    const nodes = [this.visited, ...this.spots.map(({ node }) => node)];
    return nodes.find((node) => node.classList.contains("open"));
  }
}
