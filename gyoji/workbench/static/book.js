// The book: the puzzles that have been added to it, and downloading it.
import { button, choice, el, field, row } from "./controls.js";
import { download } from "./file.js";
import { Job } from "./job.js";
import { adopt, inTurn, kept } from "./store.js";

const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", "6x9": "6 by 9 inches" };

const printing = new Job();

/** @param {string} format */
async function print(format) {
  const { book, bookTitle: title, paper } = kept;
  const puzzles = book.map(({ text }) => text);
  const answer = await printing.start("book", "", { puzzles, title, paper, format });
  if (!answer) return;
  const bytes = Uint8Array.from(atob(answer.file), (letter) => letter.charCodeAt(0));
  download(`book.${format}`, bytes);
}

export function bookPanel() {
  const entries = kept.book.map(({ title, text }, index) =>
    row(
      button(`${index + 1}. ${title}`, () => inTurn(() => adopt(text))),
      button("Remove", () => kept.book.splice(index, 1), { label: `Remove ${title}` }),
    ),
  );
  if (!entries.length) return "";
  return el(
    "div",
    el("h2", "Your book"),
    el("div.list", ...entries),
    row(
      field("The book's title", kept.bookTitle, (bookTitle) => Object.assign(kept, { bookTitle })),
      choice("Paper", PAPERS, kept.paper, (paper) => Object.assign(kept, { paper })),
    ),
    row(
      button("Download the PDF", () => print("pdf"), { kind: "primary" }),
      button("Download a playable page", () => print("html")),
    ),
    printing.status("Making the book…"),
  );
}
