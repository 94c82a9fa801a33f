// The board or table on the page: keeping it up to date, zooming it, and marking its spaces.
import { drawing, one, svg } from "../../../puzzles/book/static/dom.js";
import { pieceAt } from "../../../puzzles/book/static/surface.js";
import { button } from "./controls.js";

/**
 * @import { Layout, Surface } from "../../../puzzles/book/static/surface.js"
 * @import { Mark } from "./store.js"
 */

const SMALLEST = 0.6; // pixels to a unit of the drawing, at which a space still fits a finger
const ZOOM_STEP = 1.4;
const MOST_ZOOM = 8;
const viewport = one("#viewport");

/** @type {{key: string, size: string, surface?: Surface}} */
const current = { key: "", size: "" };
let zoom = 1;

/**
 * The surface for a layout. The one on the page is kept if it fits, and with it the focus.
 * @template {Surface} S
 * @param {Layout} layout
 * @param {() => S} make
 */
export function surfaceFor(layout, make) {
  const key = JSON.stringify(layout);
  if (key !== current.key) {
    const focused = document.activeElement?.getAttribute("data-spot");
    const { scrollLeft, scrollTop } = viewport;
    const surface = make();
    Object.assign(current, { key, surface });
    viewport.replaceChildren(surface.element);
    viewport.scrollTo(scrollLeft, scrollTop);
    surface.spots.find(({ name }) => name === focused)?.node.focus();
  }
  const size = `${layout.width} ${layout.height}`;
  if (size !== current.size) {
    current.size = size;
    const fit = Math.min(
      viewport.clientWidth / layout.width,
      viewport.clientHeight / layout.height,
    );
    zoomTo(fit < SMALLEST * 0.75 ? SMALLEST / fit : 1, [0.5, 0.5]);
  }
  return /** @type {S} */ (current.surface);
}

/** The middle of what is in view, as shares of the whole. */
function middle() {
  const across = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
  return [across, (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight];
}

/** @param {number} wanted */
function zoomTo(wanted, [across, down] = middle()) {
  zoom = Math.min(Math.max(wanted, 1), MOST_ZOOM);
  viewport.style.setProperty("--zoom", String(zoom));
  viewport.scrollTo(
    across * viewport.scrollWidth - viewport.clientWidth / 2,
    down * viewport.scrollHeight - viewport.clientHeight / 2,
  );
}

export function zoomButtons() {
  return [
    button("−", () => zoomTo(zoom / ZOOM_STEP), { label: "Zoom out", disabled: zoom === 1 }),
    button("+", () => zoomTo(zoom * ZOOM_STEP), { label: "Zoom in", disabled: zoom === MOST_ZOOM }),
  ];
}

let lastInView = "";

/**
 * Draw marks over the pieces, and bring the last into view if it is new.
 * @param {Surface} surface
 * @param {Mark[]} marks
 * @param {string} layer Markup to go under them, such as a heat map.
 */
export function drawMarks(surface, marks, layer = "") {
  const under = marks.map(() => svg("g"));
  const over = marks.map(({ space, kind, label, art }, index) => {
    const spot = surface.spots.find(({ name }) => name === space);
    if (!spot) return "";
    const { x, y, outline } = spot;
    under[index] = svg("g", { class: `mark ${kind}` }, svg("path", { d: outline }));
    if (art) under[index].prepend(pieceAt({ art, name: "" }, { x, y, scale: 1 }));
    if (!label) return "";
    const line = marks.slice(0, index).filter((it) => it.space === space && it.label).length;
    const isShort = label.length < 3; // so it fits beside the name of the space
    const [width, top] = [10 + 7.2 * label.length, y - (isShort ? 22 : 33) + 17 * line];
    const middle = isShort ? x + 22 : x;
    return svg(
      "g",
      { class: `mark ${kind}` },
      svg("rect", { x: middle - width / 2, y: top, width, height: 16, rx: 8 }),
      svg("text", { x: middle, y: top + 12 }, label),
    );
  });
  surface.notes.prepend(drawing(layer, { class: "layer" }), ...under);
  surface.notes.append(...over);
  const key = marks.map(({ space }) => space).join();
  if (key !== lastInView) under.at(-1)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  lastInView = key;
}
