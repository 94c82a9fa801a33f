// Hanami on the workbench.
import { HanamiBoard } from "../../../../puzzles/book/static/hanami/board.js";
import { surfaceFor } from "../stage.js";
import { play } from "./play.js";
import { sceneOf } from "./scene.js";
import { setUp } from "./setup.js";
import { display, standings } from "./standings.js";

/** @type {import("../main.js").Game} */
export const hanami = {
  title: "Hanami",
  aims: false,
  setUp,
  play,
  standings,
  draw(view) {
    const { board, kinds, strengths } = sceneOf(view);
    const surface = surfaceFor(board.surface, () => new HanamiBoard(board, kinds, () => {}));
    Object.assign(surface, { view: board, kinds });
    surface.show(board.pieces, display.strengths ? strengths : []);
    return surface;
  },
};
