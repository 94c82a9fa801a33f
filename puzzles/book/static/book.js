// The book's pages: which one shows, the shortcut keys, and the progress in its contents.
import { all, one } from "./dom.js";
import { HanamiPlayer } from "./hanami/player.js";
import { HibachiPlayer } from "./hibachi/player.js";
import { forget, progressOf, watch } from "./progress.js";
import { PuzzlePage } from "./puzzle-page.js";

/** @import { Command, PlayerClass } from "./puzzle-page.js" */

/** @type {Record<string, PlayerClass>} */
const PLAYERS = { hanami: HanamiPlayer, hibachi: HibachiPlayer };
/** @type {Record<string, Command | undefined>} */
const COMMANDS = {
  c: "check",
  u: "undo",
  r: "restart",
  h: "hint",
  s: "solution",
  escape: "cancel",
};
/** @type {Record<string, string | undefined>} */
const NEIGHBOURS = { n: "next", p: "prev" };

const views = all(".view");
const puzzles = all(".puzzle").map((view) => ({ view, key: String(view.dataset.key) }));
/** @type {Map<HTMLElement, PuzzlePage>} */
const opened = new Map();
let current = views[0];

function turnPage() {
  const view = views.find(({ id }) => `#${id}` === location.hash) ?? views[0];
  for (const back of all(".back", view)) back.setAttribute("href", `#${current.id}`);
  for (const other of views) other.hidden = other !== view;
  const game = view.dataset.player;
  if (game && !opened.has(view)) opened.set(view, new PuzzlePage(view, PLAYERS[game]));
  current = view;
  one("h1", view).focus();
  scrollTo(0, 0);
}

function showProgress() {
  const states = puzzles.map(({ view, key }) => ({ view, ...progressOf(key) }));
  for (const { view, solved, seen } of states) {
    for (const label of all(`#${view.id} .progress, .shelf [href="#${view.id}"] .progress`)) {
      label.textContent = solved ? "✓ solved" : seen ? "answer seen" : "";
    }
  }
  const solved = states.filter((state) => state.solved).length;
  const next = states.find((state) => !state.solved && !state.seen) ?? states[0];
  one("#tally").textContent = `${solved} of ${states.length} solved`;
  one("#resume").setAttribute("href", `#${next.view.id}`);
  one("#resume").textContent = next === states[0] ? "Start solving" : "Carry on solving";
}

function forgetBook() {
  showProgress();
  const tally = one("#tally").textContent;
  if (!confirm(`Forget your progress in this whole book (${tally}), in every tab?`)) return;
  forget(puzzles.map(({ key }) => key));
  for (const page of opened.values()) page.reset();
}

addEventListener("hashchange", turnPage);
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (COMMANDS[key]) opened.get(current)?.[COMMANDS[key]]();
  if (NEIGHBOURS[key]) all(`[rel=${NEIGHBOURS[key]}]`, current)[0]?.click();
});
one("#forget").addEventListener("click", forgetBook);
watch(showProgress);
turnPage();
