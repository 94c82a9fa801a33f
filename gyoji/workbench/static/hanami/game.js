// Hanami on the workbench.
import { HanamiBoard } from "../../../../puzzles/book/static/hanami/board.js";
import { surfaceFor } from "../stage.js";
import { play } from "./play.js";
import { sceneOf } from "./scene.js";
import { setUp } from "./setup.js";
import { display, standings } from "./standings.js";

const WIDEST_PLATE = 70; // so that the strengths hide no tile

/** @type {import("../main.js").Game} */
export const hanami = {
  title: "Hanami",
  aims: false,
  setUp,
  play,
  standings,
  draw(view, marks) {
    const { board, kinds, strengths } = sceneOf(view);
    const surface = surfaceFor(board.surface, () => new HanamiBoard(board, kinds, () => {}));
    Object.assign(surface, { view: board, kinds, widestPlate: WIDEST_PLATE });
    const open = strengths.filter(
      ({ park }) => !marks.some((it) => it.kind === "won" && it.space === park),
    );
    surface.show(board.pieces, display.strengths ? open : []);
    return surface;
  },
};
