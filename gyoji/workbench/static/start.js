// The first screen: a choice of jobs, and the form for a new position.
import { icon } from "../../../puzzles/book/static/dom.js";
import { call } from "./api.js";
import { aside, button, check, choice, el, field, row, section } from "./controls.js";
import { boxes, boxList, openButton, paste } from "./file.js";
import { adopt, changes, goToTab, inTurn, kept, shown } from "./store.js";

/**
 * @import { Piece } from "../../../puzzles/book/static/dom.js"
 * @typedef {Record<string, string>} Named
 * @typedef {{title: string, names: string[], variant: string, variants: Named, small: Named,
 *   box: string, emblems: Piece[]}} Choices
 * @typedef {{title: string, about: string, tab: string, game?: string, emblem: [string, number]}} Task
 */

/** @type {Task[]} */
const TASKS = [
  {
    title: "Settle a Hanami dispute",
    about: "Put down one park or a whole board, and see who takes each token.",
    tab: "setup",
    game: "hanami",
    emblem: ["hanami", 0],
  },
  {
    title: "Settle a Hibachi round",
    about: "Put the chips where they lie. It asks each player in turn, and does the sums.",
    tab: "setup",
    game: "hibachi",
    emblem: ["hibachi", 0],
  },
  {
    title: "Play a game",
    about: "Deal either game, and play with others at this screen.",
    tab: "play",
    emblem: ["hanami", 1],
  },
  {
    title: "Make a puzzle",
    about: "Set up a position, see whether it has one solution, and print it.",
    tab: "puzzle",
    emblem: ["hibachi", 1],
  },
];

/** @type {Record<string, Choices>} */
let games = {};
/** @type {{task: Task | null, game: string, variant: string, count: number, names: string[]}} */
const form = { task: null, game: "", variant: "", count: 2, names: [] };
let secret = true;

/** Learn what the games offer with the boxes in use. Call it inside `inTurn`. */
async function learnChoices() {
  const answer = await call("welcome", { boxes: boxes() });
  games = answer.games;
  return answer;
}

changes.addEventListener("box", () => inTurn(learnChoices));

/** Open the command's file if it is new to this browser, or else the work that was kept. */
export function welcome() {
  let isNew = false;
  return inTurn(async () => {
    const { launch, text, name } = await learnChoices();
    isNew = Boolean(text) && launch !== kept.launch;
    if (!isNew) return;
    await adopt(text, "ruling");
    Object.assign(kept, { launch, name, secret: false, forPuzzle: false });
  }).then(() => {
    if (!isNew && kept.work.text) goToTab(kept.tab);
  });
}

/** @param {string} game */
function variantsOf(game) {
  const { small, variants } = games[game];
  return form.task?.tab === "play" ? variants : { ...small, ...variants };
}

/** @param {string} game */
function chooseGame(game) {
  const variant = Object.keys(variantsOf(game))[0];
  Object.assign(form, { game, variant, names: [...games[game].names] });
}

/** @param {Task} task */
function begin({ tab }) {
  const { game, variant, names, count } = form;
  const [dealt, puzzle] = [tab === "play", tab === "puzzle"];
  const players = names.slice(0, count);
  return inTurn(async () => {
    const { text } = await call("new", { game, variant, players, dealt, puzzle, boxes: boxes() });
    Object.assign(kept, { name: game, secret: dealt && secret, forPuzzle: puzzle });
    await adopt(text, dealt ? "play" : "setup");
    form.task = null;
  });
}

/**
 * @param {string} label
 * @param {Named} options
 * @param {string} value
 * @param {(value: string) => unknown} act
 */
function buttons(label, options, value, act) {
  const each = Object.entries(options).map(([option, name]) =>
    button(name, () => act(option), { pressed: option === value }),
  );
  return el("div", { role: "group", "aria-label": label }, el("h2", label), row(...each));
}

/** @param {Task} task */
function newPosition(task) {
  const choices = games[form.game];
  const titles = Object.fromEntries(Object.entries(games).map(([id, it]) => [id, it.title]));
  const names = form.names
    .slice(0, form.count)
    .map((name, seat) =>
      field(`Player ${seat + 1}`, name, (typed) => form.names.splice(seat, 1, typed.trim())),
    );
  return el(
    "div.form",
    el("h1", task.title),
    !task.game && buttons("Game", titles, form.game, chooseGame),
    buttons(choices.variant, variantsOf(form.game), form.variant, (variant) =>
      Object.assign(form, { variant }),
    ),
    el("h2", "Players, clockwise"),
    choice("How many", ["2", "3", "4"], String(form.count), (count) => {
      form.count = Number(count);
    }),
    row(...names),
    aside("A player who is named for a colour is drawn in it."),
    task.tab === "play" &&
      check("Hide each player's tiles or chips from the others", secret, (checked) => {
        secret = checked;
      }),
    choices.box && aside(`With the box “${choices.box}”.`),
    row(
      button("Start", () => begin(task), { kind: "primary" }),
      button("Back", () => Object.assign(form, { task: null })),
    ),
  );
}

/** The latest position of each other tab, open or closed. */
function otherPositions() {
  const others = kept.positions.filter(({ text }) => text !== kept.work.text);
  const each = others.map(({ title, text }) => row(button(title, () => inTurn(() => adopt(text)))));
  return each.length > 0 && section("Positions from other tabs", el("div.list", ...each));
}

export function startScreen() {
  if (form.task) return [newPosition(form.task)];
  const cards = TASKS.flatMap((task) => {
    const emblem = games[task.emblem[0]]?.emblems[task.emblem[1]];
    if (!emblem) return [];
    return button([icon(emblem), el("b", task.title), el("span.aside", task.about)], () => {
      form.task = task;
      chooseGame(task.game ?? Object.keys(games)[0]);
    });
  });
  const resume = () => Object.assign(shown, { atStart: false });
  return [
    el("h1", "What would you like to do?"),
    aside("A referee for Hanami and Hibachi. Two independent engines check every ruling."),
    el("div.jobs", ...cards),
    row(
      kept.work.text && button("Back to your position", resume, { kind: "primary" }),
      openButton(),
    ),
    section(
      "Paste a game file's text",
      field("The text", kept.draft ?? "", (draft) => Object.assign(kept, { draft }), { rows: 6 }),
      button("Open it", () => paste(kept.draft ?? "")),
    ),
    otherPositions(),
    boxList(),
  ];
}
