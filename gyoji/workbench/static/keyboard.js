// Shortcuts: between a tray and the board, and undo and redo.
import { one } from "../../../puzzles/book/static/dom.js";
import { el } from "./controls.js";
import { travel } from "./store.js";

/** @type {HTMLElement | null} The piece that was last picked by keyboard. */
let picked = null;

export function keyHelp() {
  const words =
    "Keyboard: Enter picks a piece, the arrows choose a space, Enter puts it down, and Esc goes back to the tray.";
  return el("p.aside.keys", words);
}

/** @param {Event} event */
const targetOf = ({ target }) => (target instanceof Element ? target : null);

document.addEventListener("click", (event) => {
  /** @type {HTMLElement | null | undefined} */
  const piece = targetOf(event)?.closest('.tray [aria-pressed="true"]');
  if (!piece || event.detail) return; // a click by a key has no count
  picked = piece;
  /** @type {SVGElement | null} */ (document.querySelector('.spot[tabindex="0"]'))?.focus();
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (key === "escape" && targetOf(event)?.matches(".spot")) {
    (picked?.isConnected ? picked : one("#tabs [aria-pressed=true]")).focus();
  }
  const isTyping = targetOf(event)?.matches("input, textarea");
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  travel(key === "z" && !event.shiftKey ? "past" : "future");
});
