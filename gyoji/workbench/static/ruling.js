// The ruling: each event with its rule and ground, and whether both engines agree.
import { aside, button, el, row, section } from "./controls.js";
import { Job } from "./job.js";
import { warnings } from "./record.js";
import { changes, goToStep, goToTab, kept } from "./store.js";

/**
 * @import { Game, Screen } from "./main.js"
 * @import { RuledEvent, View } from "./store.js"
 */

/** @type {Record<string, string>} */
const GROUNDS = {
  told: "told in the how-to-play video",
  reported: "reported by others",
  reading: "our reading",
  "stand-in": "a stand-in",
};

const checking = new Job();
changes.addEventListener("change", () => checking.keepOnlyFor(kept.work.text));

/**
 * A rule's name and ground, which opens to its text.
 * @param {View} view
 * @param {string} id
 */
function cited({ ruling }, id) {
  const { text, ground } = ruling.rules[id];
  const name = el("summary", `Rule: ${id} · ${GROUNDS[ground] ?? ground}`);
  return el("details.rule", { "data-key": id }, name, text);
}

/**
 * @param {View} view
 * @param {RuledEvent[]} events
 */
function eventList(view, events) {
  const items = events.map(({ text, details, rule }) =>
    el("li", el("p", text), ...details.map(aside), cited(view, rule)),
  );
  return el("ul.events", ...items);
}

/**
 * The first engine's verdict at once, and the second's word on it when it comes.
 * @param {View} view
 */
function verdict(view, awards = /** @type {string[]} */ ([])) {
  const { text, ruling } = view;
  const start = () => checking.start("ruling", text, { text });
  if (checking.about !== text) start();
  const { answer } = checking;
  const isAgreed = answer?.crosscheck === "agree";
  const lead = isAgreed || checking.running ? "" : "Unconfirmed. ";
  return el(
    `div.verdict${ruling.illegal ? ".no" : isAgreed ? ".yes" : ""}`,
    el("div", ...awards.map((text) => el("p", el("b", text)))),
    el(
      "p",
      { role: "status" },
      el(awards.length ? "span" : "b", lead + ruling.verdict.replace(/ \[[\w-]+\]$/, "")),
    ),
    ruling.illegal && cited(view, ruling.illegal.rule),
    answer && el("p", `${isAgreed ? "✓ " : ""}${answer.check}`),
    checking.status("Checking with the second engine…", start),
  );
}

/**
 * The verdict, if a step that comes next is illegal.
 * @param {View} view
 */
export function refusal(view) {
  return view.ruling.illegal && view.step === view.legal_steps && verdict(view);
}

/**
 * What the last step brought about.
 * @param {View} view
 */
export function lastStep(view) {
  const events = view.ruling.events.filter(({ step }) => step === view.step);
  return el(
    "div",
    events.length > 0 && el("h2", "What just happened"),
    !view.ruling.illegal && verdict(view, view.scene.awards),
    eventList(view, events),
  );
}

/**
 * @param {View} view
 * @param {Game} game
 * @returns {Screen}
 */
export function ruling(view, game) {
  const { events, rests_on } = view.ruling;
  const now = events.filter(({ step }) => step === view.step);
  const banner = verdict(view, view.ruling.illegal ? [] : view.scene.awards);
  /** @type {string[]} */
  const notes = [...rests_on, ...(checking.answer?.notes ?? [])];
  const steps = view.steps.map((text, index) =>
    row(
      button(`${index + 1}. ${text}`, () => goToStep(index + 1), {
        pressed: index + 1 === view.step,
        disabled: index >= view.legal_steps,
      }),
    ),
  );
  const panel = [
    banner,
    view.step > 0 && el("h2", `Step ${view.step}`),
    eventList(view, now),
    game.standings(view),
    ...notes.map(aside),
    warnings(view),
    steps.length > 0 && section("All the steps", el("div.list", ...steps)),
    row(
      button("Play on", () => goToTab("play")),
      button("Change the position", () => goToTab("setup")),
    ),
  ];
  return { panel };
}
