// Updating the page in place, so that focus, typing and open sections survive each redrawing.

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onkeydown"]);

/**
 * Make an element's children the same as these.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function patch(parent, children) {
  for (const [index, fresh] of children.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement && alike(old, fresh)) {
      update(old, fresh);
    } else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function alike(old, fresh) {
  return old.tagName === fresh.tagName && old.dataset.key === fresh.dataset.key;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function update(old, fresh) {
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  Object.assign(old, Object.fromEntries(HANDLERS.map((name) => [name, fresh[name]])));
  patch(old, Array.from(fresh.childNodes));
  const isBeingTyped = old === document.activeElement && "typed" in old && old.typed;
  if (old.matches("input, select, textarea") && !isBeingTyped)
    Object.assign(old, { value, checked });
}

// A field is being typed in from its first keystroke until its text is taken.
for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    if (target) Object.assign(target, { typed: type === "input" });
  });
}
