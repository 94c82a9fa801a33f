// Making a puzzle of the position: its verdict and its words.
import { answerView, marksOf } from "./advice.js";
import { bookPanel } from "./book.js";
import { aside, button, el, field, row } from "./controls.js";
import { download } from "./file.js";
import { Job } from "./job.js";
import { startsEarlier, warnings } from "./record.js";
import { changes, edit, goToTab, inTurn, kept, refresh, set, shown } from "./store.js";

/**
 * @import { Screen } from "./main.js"
 * @import { View } from "./store.js"
 */

const WORDS = {
  idea: "The idea, in a sentence",
  hints: "Hints, one to a line",
  explanation: "Explanation, a paragraph to a line",
};

const proving = new Job();
const finishing = new Job();
changes.addEventListener("change", () => proving.keepOnlyFor(JSON.stringify(shown.view?.data)));

/**
 * Prove the position, unless that has been done. Its words make no difference.
 * @param {View} view
 */
function prove({ text, data }) {
  const about = JSON.stringify(data);
  const start = () => proving.start("puzzle", about, { text });
  if (proving.about !== about) start();
  return proving.status("Looking for solutions…", start);
}

/**
 * How many solutions there are, in a line, for an author who is setting up.
 * @param {View} view
 */
export function solutionCount(view) {
  if (!kept.forPuzzle) return "";
  prove(view);
  const { answer, error } = proving;
  const words = answer?.headline.replace(/:$/, ".") ?? (error || "Looking for solutions…");
  return el(`div.verdict${answer?.text ? ".yes" : ""}`, el("p", { role: "status" }, words));
}

/**
 * Use the puzzle's file, once the words that are being edited are in it.
 * @param {(text: string) => void} use
 */
async function withFile(use) {
  await inTurn(async () => {});
  const { text } = kept.work;
  const finished = finishing.start("puzzle", text, { text });
  refresh();
  const answer = await finished;
  if (answer?.text) inTurn(async () => use(answer.text));
}

/** @param {View} view */
function editor(view) {
  const about = proving.about;
  /** @param {string} text A later version of a puzzle replaces the earlier one. */
  const add = (text) => {
    const entry = { title: shown.view?.words.title || "Untitled", text, about };
    const place = kept.book.findIndex((it) => it.about === about);
    kept.book = place < 0 ? [...kept.book, entry] : kept.book.with(place, entry);
  };
  const fields = Object.entries(WORDS).map(([key, label]) => {
    /** @param {string} typed */
    const save = (typed) => {
      const lines = typed.split("\n").filter((line) => line.trim());
      set([key], lines.length ? (key === "idea" ? lines.join(" ") : lines) : null);
    };
    const words = view.words[key] || proving.answer.words[key];
    return field(label, words, save, { rows: key === "idea" ? 2 : 5 });
  });
  const isInBook = kept.book.some((it) => it.about === about);
  const own = Object.keys(WORDS).filter((key) => view.words[key]);
  const reset = async () => {
    await edit(() => own.map((key) => ({ key, value: null })));
    proving.forget();
    goToTab(kept.tab);
  };
  return el(
    "div",
    field("Title", view.words.title, (title) => set(["title"], title.trim() || null)),
    ...fields,
    row(
      button(isInBook ? "Update in the book" : "Add to the book", () => withFile(add), {
        kind: "primary",
      }),
      button("Download its file", () => withFile((text) => download(`${kept.name}.yaml`, text))),
      own.length > 0 && button("Use the computed words", reset),
    ),
    finishing.status("Proving it with your words…"),
  );
}

/**
 * @param {View} view
 * @returns {Screen}
 */
export function puzzle(view) {
  const status = prove(view);
  const { answer } = proving;
  const panel = [
    startsEarlier(view),
    status,
    answer && answerView(answer, { tone: answer.text ? "yes" : "no" }),
    answer?.text ? editor(view) : aside("A puzzle has exactly one way to win this turn."),
    !answer?.text && button("Change the position", () => goToTab("setup")),
    warnings(view),
    bookPanel(),
  ];
  return { panel, marks: answer ? marksOf(answer, view) : [] };
}
