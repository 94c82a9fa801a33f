// Keeping the work in the browser. Each tab has its own position, and all share the book and boxes.

const KEY = "gyoji-workbench";
const SHARED = ["book", "bookTitle", "paper", "boxes", "launch", "positions"];
const MOST_POSITIONS = 8;

/**
 * @typedef {{tab: string, title: string, text: string}} Position The latest of one tab.
 * @typedef {{work: {text: string}, positions: Position[]} & Record<string, any>} Kept
 */

// A duplicated tab inherits `sessionStorage`, so only a reload keeps the tab's id.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const tab = (arrival?.type === "reload" && sessionStorage.getItem("tab")) || crypto.randomUUID();
sessionStorage.setItem("tab", tab);

/** @type {Kept} What this tab last loaded or stored. */
let last;

/** @param {Storage} storage */
const read = (storage) => JSON.parse(storage.getItem(KEY) ?? "{}");

/**
 * @param {Record<string, any>} values
 * @param {(key: string) => boolean} isWanted
 */
const only = (values, isWanted) =>
  Object.fromEntries(Object.entries(values).filter(([key]) => isWanted(key)));

/** @param {string} key */
const isShared = (key) => SHARED.includes(key);

/** @param {Kept} kept Filled with this tab's work, or for a new tab the latest of any. */
export function load(kept) {
  Object.assign(kept, read(localStorage), read(sessionStorage));
  last = structuredClone(kept);
}

/**
 * Store what this tab has changed, and return the shared values, with other tabs' changes.
 * @param {Kept} kept
 * @param {string} title
 */
export function save(kept, title) {
  const stored = { ...only(last, isShared), ...read(localStorage) };
  const changed = only(kept, (key) => JSON.stringify(kept[key]) !== JSON.stringify(last[key]));
  const { text } = kept.work;
  if (text !== last.work.text) {
    const others = stored.positions.filter((/** @type {Position} */ it) => it.tab !== tab);
    changed.positions = [{ tab, title, text }, ...others].slice(0, MOST_POSITIONS);
  }
  const own = only(kept, (key) => !isShared(key));
  const shared = only({ ...stored, ...changed }, isShared);
  sessionStorage.setItem(KEY, JSON.stringify(own));
  if (Object.keys(changed).length) localStorage.setItem(KEY, JSON.stringify({ ...own, ...shared }));
  last = structuredClone({ ...kept, ...shared });
  return shared;
}
