// The page's buttons and fields. Strings among their children stay text.
import { html, icon, withAttributes } from "../../../puzzles/book/static/dom.js";
import { refresh } from "./store.js";

/**
 * @import { Attributes, Piece } from "../../../puzzles/book/static/dom.js"
 * @typedef {Node | string | false | null | undefined} Child A falsy one holds its place, unseen.
 */

/**
 * @param {string} selector A tag and its classes, as in `div.row`.
 * @param {(Child | Attributes)[]} parts
 */
export function el(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const node = html(tag, classes.length ? { class: classes.join(" ") } : {});
  for (const part of parts) {
    if (part && typeof part === "object" && !(part instanceof Node)) withAttributes(node, part);
    else node.append(part || "");
  }
  return node;
}

/**
 * The field that an event is from. After a redrawing, it is not the one that made the handler.
 * @param {Event} event
 */
export const sourceOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {Child[]} children */
export const row = (...children) => el("div.row", ...children);

/** @param {string} text */
export const aside = (text) => el("p.aside", text);

/** @param {Child} text What to do now. */
export const prompt = (text) => el("p.prompt", { role: "status" }, text);

/**
 * A part of a panel that opens.
 * @param {string | [string, Child]} heading A title, and perhaps a glimpse of what is inside.
 * @param {Child[]} children
 */
export function section(heading, ...children) {
  const [title, glimpse] = typeof heading === "string" ? [heading] : heading;
  const summary = el("summary", title, " ", el("small", glimpse));
  return el("details", { "data-key": title }, summary, ...children);
}

/**
 * The page is redrawn after `act`.
 * @param {Child | Child[]} content
 * @param {() => unknown} act
 * @param {{pressed?: boolean, disabled?: boolean, kind?: string, label?: string}} [how]
 */
export function button(content, act, { pressed, disabled, kind, label } = {}) {
  const node = el(kind ? `button.${kind}` : "button", ...[content].flat());
  if (pressed !== undefined) node.ariaPressed = String(pressed);
  if (label) withAttributes(node, { "aria-label": label, title: label });
  node.toggleAttribute("disabled", Boolean(disabled));
  node.onclick = () => {
    act();
    refresh();
  };
  return node;
}

/**
 * A piece in a tray, with a number in its corner if `left` is given.
 * @param {Piece} piece
 * @param {string} caption
 * @param {() => unknown} act
 * @param {{pressed?: boolean, label?: string, left?: number, spent?: boolean}} [how]
 */
export function pieceButton(piece, caption, act, { left, spent, ...how } = {}) {
  const count = left !== undefined && el("span.left", { "aria-hidden": true }, String(left));
  const node = button([icon(piece), el("span.caption", caption), count], act, {
    kind: spent ? "spent" : "",
    ...how,
  });
  return left === undefined ? node : withAttributes(node, { "aria-description": `count ${left}` });
}

/** @param {Child[]} pieces */
export const tray = (pieces) => el("div.tray", ...pieces);

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} value
 * @param {(value: string) => unknown} act
 */
function labelled(label, control, value, act) {
  const input = Object.assign(control, { value, ariaLabel: label });
  input.onchange = (event) => {
    act(sourceOf(event).value);
    refresh();
  };
  return el("label.field", el("span", label), input);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} act
 * @param {Attributes} attributes With `rows`, it has several lines.
 */
export function field(label, value, act, attributes = {}) {
  const tag = "rows" in attributes ? "textarea" : "input";
  return labelled(label, el(tag, { "data-key": label }, attributes), value, act);
}

/**
 * @param {string} label
 * @param {string[] | Record<string, string>} options Values, or what to call each.
 * @param {string} value
 * @param {(value: string) => unknown} act
 */
export function choice(label, options, value, act) {
  const pairs = Array.isArray(options) ? options.map((it) => [it, it]) : Object.entries(options);
  const items = pairs.map(([value, name]) => el("option", { value }, name));
  return labelled(label, el("select", ...items), value, act);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} act
 */
export function check(label, checked, act) {
  const box = Object.assign(el("input", { type: "checkbox" }), { checked });
  box.onchange = (event) => {
    act(sourceOf(event).checked);
    refresh();
  };
  return el("label.check", box, label);
}

/**
 * A number between a minus and a plus.
 * @param {string} label
 * @param {Child} picture
 * @param {number} count
 * @param {(by: number) => unknown} act
 */
export function counter(label, picture, count, act) {
  return el(
    "span.counter",
    picture,
    button("−", () => act(-1), { label: `${label}: one fewer`, disabled: !count }),
    el("output", String(count)),
    button("+", () => act(1), { label: `${label}: one more` }),
  );
}

/**
 * A list without its first such item.
 * @param {string[]} items
 * @param {string} item
 */
export function without(items, item) {
  return items.filter((_, index) => index !== items.indexOf(item));
}
