// The file: opening, pasting, editing and downloading its text, and boxes.
import { call, messageOf } from "./api.js";
import { aside, button, el, row, sourceOf } from "./controls.js";
import { adopt, changes, inTurn, kept, refresh, shown } from "./store.js";

export const boxes = () => Object.values(kept.boxes);

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's text, in any encoding that an editor saves.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * Take a game file as the work, or a box for this position and for new ones.
 * @param {string} text
 * @param {string} [name]
 */
async function open(text, name) {
  const answer = await call("open", { text, boxes: boxes() });
  if (!answer.box_of) {
    await adopt(answer.text, name ? "ruling" : kept.tab);
    return Object.assign(kept, name && { name, secret: false, forPuzzle: false });
  }
  Object.assign(kept, { boxes: { ...kept.boxes, [answer.box_of]: text }, draft: null });
  changes.dispatchEvent(new Event("box"));
  const isForThis = !shown.atStart && shown.view?.game === answer.box_of;
  if (isForThis) await adopt((await call("open", { text: kept.work.text, boxes: boxes() })).text);
  const uses = `${isForThis ? "This position and new" : "New"} ${answer.box_of} positions use it.`;
  inTurn(async () => Object.assign(shown, { notice: `The box is open. ${uses}` }));
}

/** @param {string} text */
export const paste = (text) => inTurn(() => open(text, "pasted"));

/** @param {File} file */
async function openFile(file) {
  try {
    const text = await textOf(file);
    if (text.slice(0, 1000).includes("\0")) throw new Error("It is not a text file.");
    await open(text, file.name.replace(/\.[^.]*$/, ""));
  } catch (error) {
    throw new Error(`${file.name} was not opened.\n${messageOf(error)}`);
  }
}

export function openButton() {
  return button("Open a game file or a box", () => {
    const input = /** @type {HTMLInputElement} */ (el("input", { type: "file" }));
    input.onchange = () => {
      const file = input.files?.[0];
      if (file) inTurn(() => openFile(file));
    };
    input.click();
  });
}

/** The boxes in use, each with a way to stop using it. */
export function boxList() {
  const lines = Object.keys(kept.boxes).map((game) =>
    row(
      el("span.aside", `New ${game} positions use the box that you opened.`),
      button("Stop using it", () => {
        delete kept.boxes[game];
        changes.dispatchEvent(new Event("box"));
      }),
    ),
  );
  return el("div", ...lines);
}

export function filePanel() {
  const { draft, work } = kept;
  const attributes = { "data-key": "yaml", "aria-label": "The file's text", spellcheck: false };
  const area = Object.assign(el("textarea", attributes, { rows: 16 }), {
    value: draft ?? work.text,
  });
  area.oninput = (event) => {
    kept.draft = sourceOf(event).value;
    refresh();
  };
  const name = `${kept.name}.${work.text.trimStart().startsWith('{"') ? "json" : "yaml"}`;
  return [
    row(
      button("Download", () => download(name, work.text), { kind: "primary" }),
      openButton(),
    ),
    aside("This is the file that gyoji's commands read. Edit it, or paste another or a box."),
    area,
    row(
      button("Use this text", () => inTurn(() => open(draft ?? "")), { disabled: draft === null }),
      button("Discard", () => Object.assign(kept, { draft: null }), { disabled: draft === null }),
    ),
    shown.view?.box && aside(`This position is played with the box “${shown.view.box}”.`),
    boxList(),
  ];
}

document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  const isField = target instanceof Element && target.matches("input, textarea");
  if (text && !isField) paste(text);
});
