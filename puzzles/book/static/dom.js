// Small helpers for making and finding elements.

/**
 * @typedef {object} Piece
 * @property {string} art SVG markup around the origin, in a box of side 50.
 * @property {string} name
 * @typedef {Record<string, string | number | boolean>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 */
export function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}

/**
 * An HTML element. Strings among the children stay text.
 * @param {string} name
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(name, attributes = {}, ...children) {
  const node = withAttributes(document.createElement(name), attributes);
  node.append(...children);
  return node;
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} name
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  node.append(...children);
  return withAttributes(node, attributes);
}

/**
 * A group of markup from `rules.drawing`, which has already escaped any text in it.
 * @param {string} markup
 * @param {Attributes} attributes
 */
export function drawing(markup, attributes = {}) {
  return Object.assign(svg("g", attributes), { innerHTML: markup });
}

/**
 * A piece as a small picture. Unless it is `named`, words beside it must say what it is.
 * @param {Piece} piece
 */
export function icon(piece, named = false) {
  const picture = svg("svg", { class: "piece", viewBox: "-25 -25 50 50" }, drawing(piece.art));
  if (!named) return withAttributes(picture, { "aria-hidden": true });
  picture.prepend(svg("title", {}, piece.name));
  return withAttributes(picture, { role: "img", "aria-label": piece.name });
}

/**
 * A table whose first row and first column are headings.
 * @param {(Node | string)[][]} rows
 */
export function table([head, ...rows]) {
  const top = html("tr", {}, ...head.map((cell) => html("th", { scope: "col" }, cell)));
  const body = rows.map(([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((it) => html("td", {}, it))),
  );
  return html("table", { class: "ruled" }, top, ...body);
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLElement[]}
 */
export function all(selector, root = document) {
  return Array.from(root.querySelectorAll(selector));
}

/**
 * The first match, which must exist.
 * @param {string} selector
 * @param {ParentNode} root
 */
export function one(selector, root = document) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}
