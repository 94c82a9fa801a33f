// Shortcuts: between a tray and the board, and undo and redo.
import { one } from "../../../puzzles/book/static/dom.js";
import { el } from "./controls.js";
import { travel } from "./store.js";

/** @type {HTMLElement | null} The piece that was last picked by keyboard. */
let picked = null;

export function keyHelp() {
  const words =
    "Keyboard: the arrows and Enter pick a piece, the arrows choose a space, Enter puts it down, and Esc goes back to the tray.";
  return el("p.aside.keys", words);
}

/** @param {Event} event */
const targetOf = ({ target }) => (target instanceof Element ? target : null);

document.addEventListener("click", (event) => {
  /** @type {HTMLElement | null | undefined} */
  const piece = targetOf(event)?.closest(".tray")?.querySelector('[aria-pressed="true"]');
  if (!piece || event.detail) return; // a click by a key has no count
  picked = piece;
  /** @type {SVGElement | null} */ (document.querySelector('.spot[tabindex="0"]'))?.focus();
});

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/**
 * Move the focus to the panel's next button in a direction.
 * @param {HTMLButtonElement} from
 * @param {number[]} way
 */
function moveFocus(from, [across, down]) {
  const buttons = Array.from(one("#panel").querySelectorAll("button")).filter(
    (it) => !it.disabled && it.checkVisibility(),
  );
  if (across) return buttons[buttons.indexOf(from) + across]?.focus();
  const here = from.getBoundingClientRect();
  const onward = buttons.flatMap((node) => {
    const { x, y } = node.getBoundingClientRect();
    const ahead = (y - here.y) * down;
    return ahead > here.height / 2 ? [{ node, cost: 20 * ahead + Math.abs(x - here.x) }] : [];
  });
  onward.sort((a, b) => a.cost - b.cost)[0]?.node.focus();
}

/**
 * Redraw. If that takes away the control that a key is on, go to the first of the new screen.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const before = document.activeElement;
  const isByKey = before?.matches(":focus-visible");
  draw();
  if (!isByKey || before?.checkVisibility()) return;
  const controls = document.querySelectorAll("#start button, #panel .tray button");
  const first = Array.from(controls).find((it) => it.checkVisibility());
  /** @type {HTMLElement | null} */ (
    first ?? document.querySelector("#tabs [aria-pressed=true]")
  )?.focus();
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const [way, control] = [ARROWS[key], targetOf(event)?.closest("button")];
  if (way && control?.closest("#panel") && !event.altKey) {
    event.preventDefault();
    moveFocus(control, way);
  }
  if (key === "escape" && targetOf(event)?.matches(".spot")) {
    (picked?.isConnected ? picked : one("#tabs [aria-pressed=true]")).focus();
  }
  const isTyping = targetOf(event)?.matches("input, textarea");
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  travel(key === "z" && !event.shiftKey ? "past" : "future");
});
