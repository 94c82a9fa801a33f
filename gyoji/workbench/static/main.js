// Drawing the page from the store, and starting it.
import { one } from "../../../puzzles/book/static/dom.js";
import { advice } from "./advice.js";
import { button, el } from "./controls.js";
import { filePanel } from "./file.js";
import { hanami } from "./hanami/game.js";
import { hibachi } from "./hibachi/game.js";
import { keepingFocus } from "./keyboard.js";
import { patch } from "./patch.js";
import { puzzle } from "./puzzle.js";
import { stepper } from "./record.js";
import { ruling } from "./ruling.js";
import { drawMarks, zoomButtons } from "./stage.js";
import { startScreen, welcome } from "./start.js";
import { changes, goToTab, kept, refresh, shown, travel } from "./store.js";

/**
 * @import { Surface } from "../../../puzzles/book/static/surface.js"
 * @import { Child } from "./controls.js"
 * @import { Mark, View } from "./store.js"
 *
 * @typedef {object} Screen What a tab shows, and what it does with the board.
 * @property {Child[]} panel
 * @property {(space: string) => void} [onPick]
 * @property {string[]} [open] Spaces to invite a tap on.
 * @property {string[]} [picked]
 * @property {Mark[]} [marks] In place of the scene's own.
 * @property {string} [layer]
 *
 * @typedef {object} Game
 * @property {string} title
 * @property {boolean} aims Whether it has `aim`.
 * @property {(view: View, marks: Mark[]) => Surface} draw
 * @property {(view: View) => Screen} setUp
 * @property {(view: View) => Screen} play
 * @property {(view: View) => Child} standings
 */

/** @type {Record<string, Game>} */
const GAMES = { hanami, hibachi };

/** @type {Record<string, {name: string, screen: (view: View, game: Game) => Screen}>} */
const TABS = {
  setup: { name: "Set up", screen: (view, game) => game.setUp(view) },
  play: { name: "Play", screen: (view, game) => game.play(view) },
  ruling: { name: "Ruling", screen: ruling },
  advice: { name: "Solve", screen: advice },
  puzzle: { name: "Puzzle", screen: puzzle },
  file: { name: "File", screen: () => ({ panel: filePanel() }) },
};

/**
 * @param {string} selector
 * @param {Child[]} children
 */
function fill(selector, children) {
  patch(one(selector), Array.from(el("div", ...children).childNodes));
}

function bar() {
  const { view, atStart } = shown;
  const title = view && !atStart ? view.words.title || GAMES[view.game].title : "workbench";
  const brand = [el("b", "gyoji"), el("span", title)];
  if (atStart) return brand;
  return [
    ...brand,
    button("Undo", () => travel("past"), { disabled: !kept.past.length }),
    button("Redo", () => travel("future"), { disabled: !kept.future.length }),
    button("New", () => Object.assign(shown, { atStart: true })),
  ];
}

/** @param {View} view */
function drawBench(view) {
  const game = GAMES[view.game];
  const screen = TABS[kept.tab].screen(view, game);
  const marks = screen.marks ?? view.scene.marks;
  const surface = game.draw(view, marks);
  surface.onPick = (space) => {
    screen.onPick?.(space);
    refresh();
  };
  surface.offer(screen.open ?? [], screen.picked);
  const tabs = Object.entries(TABS).map(([tab, { name }]) =>
    button(name, () => goToTab(tab), { pressed: tab === kept.tab }),
  );
  fill("#tabs", tabs);
  fill("#under", [...stepper(view), ...zoomButtons()]);
  if (one("#panel > *")?.dataset.key !== kept.tab) one("#panel").scrollTop = 0;
  fill("#panel", [el("div", { "data-key": kept.tab }, ...screen.panel)]);
  drawMarks(surface, marks, screen.layer);
}

function draw() {
  const { view, atStart, notice } = shown;
  one("#start").hidden = !atStart;
  one("#bench").hidden = atStart;
  fill("#bar", bar());
  const dismiss = button("OK", () => Object.assign(shown, { notice: "" }));
  fill("#notice", notice ? [el("div", notice), dismiss] : []);
  if (atStart) fill("#start", startScreen());
  else if (view) drawBench(view);
  else if (!shown.waiting) fill("#panel", filePanel());
  document.body.ariaBusy = String(shown.waiting > 0);
}

changes.addEventListener("change", () => keepingFocus(draw));
welcome();
