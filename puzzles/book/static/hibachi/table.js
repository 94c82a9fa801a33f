// The Hibachi table: chips in their spaces, large enough to read on a phone.
// It holds no rules. Its data is `TableView` in puzzles/hibachi/pages/table.py.
import { svg } from "../dom.js";
import { pieceAt, Surface } from "../surface.js";

/**
 * @import { Piece } from "../dom.js"
 * @import { Layout } from "../surface.js"
 * @typedef {{x: number, top: number, size: number, columns: number, rows: number}} Rack
 * @typedef {{surface: Layout, racks: Record<string, Rack>, players: number[], cards: number[]}} TableView
 */

const CHIP = 43; // the room that a chip's drawing needs

/**
 * Where each of `count` chips goes in a rack.
 * @param {Rack} rack
 * @param {number} count
 */
function slots({ x, top, size, columns, rows }, count) {
  const across = Math.max(columns, Math.ceil(count / rows));
  const pitch = (size * columns) / across;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const place = (index % across) - (inRow - 1) / 2;
    return { x: x + place * pitch, y: top + (row + 0.5) * pitch * 0.92, scale: pitch / CHIP };
  });
}

export class HibachiTable extends Surface {
  /**
   * @param {TableView} view
   * @param {Piece[]} kinds
   * @param {(space: string) => void} onPick
   */
  constructor(view, kinds, onPick) {
    super(view.surface, onPick);
    this.view = view;
    this.kinds = kinds;
    this.show({});
  }

  /**
   * Draw the chips, and in a dashed ring one that may land in each of some spaces.
   * @param {Record<string, number[] | undefined>} chips By space, as numbers of kinds.
   * @param {{chip: number, landings: string[]}} [aimed]
   */
  show(chips, { chip, landings } = { chip: -1, landings: [] }) {
    const { kinds } = this;
    const drawn = Object.entries(this.view.racks).flatMap(([space, rack]) => {
      const lying = chips[space] ?? [];
      return slots(rack, lying.length + Number(landings.includes(space))).map((slot, index) => {
        const isAimed = index === lying.length;
        const node = pieceAt(kinds[isAimed ? chip : lying[index]], slot, { "data-space": space });
        if (isAimed) node.prepend(svg("circle", { class: "aimed", r: 24 }));
        return node;
      });
    });
    this.pieces.replaceChildren(...drawn);
    this.describe((space) => [
      ...(chips[space] ?? []).map((kind) => kinds[kind].name),
      ...(landings.includes(space) ? [`${kinds[chip].name} may land here`] : []),
    ]);
  }
}
