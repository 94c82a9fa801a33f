// The work: one file's text, its history, and the server's view of it. It is kept in the browser.
import { call, messageOf } from "./api.js";
import { load, save } from "./storage.js";

/**
 * @typedef {{text: string, pending: string[]}} Work `pending` is a turn that is not finished.
 * @typedef {{space: string, kind: string, label: string, art: string}} Mark
 * @typedef {{step: number, rule: string, text: string, details: string[]}} RuledEvent
 *
 * @typedef {object} Ruling
 * @property {string} verdict
 * @property {{step: number, rule: string, reason: string} | null} illegal
 * @property {RuledEvent[]} events
 * @property {string[]} rests_on
 * @property {Record<string, {text: string, ground: string}>} rules
 *
 * @typedef {object} View What `view` in view.py gives.
 * @property {string} text
 * @property {string} game
 * @property {string} box
 * @property {Record<string, any>} data The position before any play, in the file's keys.
 * @property {Record<string, string>} words
 * @property {string[]} warnings
 * @property {Record<string, Record<string, string>>} options
 * @property {string[]} steps
 * @property {number} step
 * @property {number} legal_steps
 * @property {string[]} pending
 * @property {Ruling} ruling
 * @property {any} scene The game's own.
 *
 * @typedef {{key: string, entry?: string, value: unknown}} Edit
 */

const UNDO_STEPS = 200;
const UNDO_LETTERS = 1_000_000; // of history that is stored; a browser allows about five million

/** All that survives a reload. */
export const kept = {
  /** @type {Work} */ work: { text: "", pending: [] },
  /** @type {Work[]} */ past: [],
  /** @type {Work[]} */ future: [],
  /** @type {number | null} How many steps are shown; null for all. */ step: null,
  tab: "setup",
  secret: false,
  forPuzzle: false,
  name: "position",
  launch: "",
  /** @type {Record<string, string>} The text of a box, by game. */ boxes: {},
  /** @type {{title: string, text: string, about: string}[]} */ book: [],
  /** @type {import("./storage.js").Position[]} */ positions: [],
  bookTitle: "",
  paper: "a4",
  /** @type {string | null} Text that is typed but not yet used. */ draft: null,
};
load(kept);

export const shown = {
  /** @type {View | null} */ view: null,
  atStart: !kept.work.text,
  notice: "",
  /** How many requests are waiting. */ waiting: 0,
};

export const changes = new EventTarget();

/** Store the work, and draw the page again. */
export function refresh() {
  let letters = 0;
  const past = kept.past.toReversed().filter(({ text }) => {
    letters += text.length;
    return letters < UNDO_LETTERS;
  });
  try {
    const { words, data } = shown.view ?? {};
    const title = words?.title || `${kept.name}: ${data?.players.join(", ")}`;
    Object.assign(kept, save({ ...kept, past: past.toReversed() }, title));
  } catch {
    shown.notice = "This browser has no room to keep your work. Download it from File.";
  }
  changes.dispatchEvent(new Event("change"));
}

window.addEventListener("storage", refresh);

let queue = Promise.resolve();

/**
 * Do a task after all earlier ones, so that each sees their results. A failure becomes the notice.
 * @param {() => Promise<unknown>} task
 */
export function inTurn(task) {
  shown.waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    shown.notice = "";
    await task().catch((error) => {
      shown.notice = messageOf(error);
    });
    shown.waiting -= 1;
    refresh();
  });
  return queue;
}

/**
 * Show some work. Nothing changes if the server refuses.
 * @param {Work} work
 * @param {{step?: number | null, tab?: string, change?: object}} how
 */
async function show(work, { step = null, tab = kept.tab, change }) {
  const setting_up = tab === "setup" || tab === "puzzle";
  const secret = kept.secret && tab === "play";
  /** @type {View} */
  const view = await call("view", { ...work, step, change, setting_up, secret });
  shown.view = view;
  kept.work = { text: view.text, pending: view.pending };
  kept.step = view.step === view.legal_steps ? null : view.step;
  kept.tab = tab;
}

/**
 * Show other work, as one step that can be undone.
 * @param {Work} work
 * @param {Parameters<typeof show>[1]} how
 */
async function advance(work, how) {
  const before = kept.work;
  await show(work, how);
  if (!before.text || JSON.stringify(before) === JSON.stringify(kept.work)) return;
  kept.past = [...kept.past, before].slice(-UNDO_STEPS);
  kept.future = [];
}

/**
 * Take a text as the work. Call it inside `inTurn`.
 * @param {string} text
 * @param {string} [tab]
 */
export async function adopt(text, tab) {
  await advance({ text, pending: [] }, { tab });
  shown.atStart = false;
  kept.draft = null;
}

/**
 * Ask the server for one of the changes in changes.py or in the game's desk.
 * @param {object} change
 * @param {string} [tab]
 */
export function change(change, tab) {
  return inTurn(() => advance(kept.work, { step: kept.step, change, tab }));
}

/** @param {(data: View["data"]) => Edit[]} edits Worked out when their turn comes. */
export function edit(edits) {
  return inTurn(async () => {
    if (!shown.view) return;
    await advance(kept.work, { change: { do: "set", edits: edits(shown.view.data) } });
  });
}

/**
 * Set a key of the file, or one entry of it. Null removes it.
 * @param {[string, string?]} place
 * @param {any} value The new value, or a function of the old one.
 */
export function set([key, entry], value) {
  return edit((data) => {
    const old = entry === undefined ? data[key] : data[key]?.[entry];
    return [{ key, entry, value: value instanceof Function ? value(old) : value }];
  });
}

/** @param {string} tab */
export function goToTab(tab) {
  return inTurn(async () => {
    kept.tab = tab; // even if the server has stopped, so that File can be reached
    await show(kept.work, { step: kept.step, tab });
  });
}

/** @param {number} step */
export function goToStep(step) {
  return inTurn(() => advance({ text: kept.work.text, pending: [] }, { step }));
}

/**
 * Undo, from the past to the future, or redo.
 * @param {"past" | "future"} from
 */
export function travel(from) {
  return inTurn(async () => {
    const [left, work] = [kept.work, kept[from].at(-1)];
    if (!work) return;
    await show(work, {});
    kept[from].pop();
    kept[from === "past" ? "future" : "past"].push(left);
    kept.draft = null;
  });
}
