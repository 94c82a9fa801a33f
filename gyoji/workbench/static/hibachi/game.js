// Hibachi on the workbench.
import { HibachiTable } from "../../../../puzzles/book/static/hibachi/table.js";
import { surfaceFor } from "../stage.js";
import { play } from "./play.js";
import { sceneOf } from "./scene.js";
import { setUp } from "./setup.js";
import { standings } from "./standings.js";

/** @type {import("../main.js").Game} */
export const hibachi = {
  title: "Hibachi",
  aims: true,
  setUp,
  play,
  standings,
  draw(view) {
    const { table, kinds, chips } = sceneOf(view);
    const surface = surfaceFor(table.surface, () => new HibachiTable(table, kinds, () => {}));
    Object.assign(surface, { view: table, kinds });
    surface.show(chips);
    surface.notes.replaceChildren();
    return surface;
  },
};
