// What the reader has done with each puzzle, kept in the browser under the puzzle's key.
// Every read goes to the store, so that one tab never writes back what another has changed.

/** @typedef {{solved?: boolean, seen?: boolean, hints?: number}} Progress */

const CHANGED = "gyoji-progress";

/** @type {Map<string, Progress>} What the browser refused to store. It lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {Progress}
 */
export function progressOf(key) {
  try {
    return unsaved.get(key) ?? { ...JSON.parse(localStorage.getItem(`gyoji:${key}`) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Progress} news
 */
export function note(key, news) {
  const progress = { ...progressOf(key), ...news };
  try {
    localStorage.setItem(`gyoji:${key}`, JSON.stringify(progress));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, progress);
  }
  dispatchEvent(new Event(CHANGED));
}

/** @param {string[]} keys */
export function forget(keys) {
  for (const key of keys) {
    unsaved.delete(key);
    if (Object.keys(progressOf(key)).length) localStorage.removeItem(`gyoji:${key}`);
  }
  dispatchEvent(new Event(CHANGED));
}

/** @param {() => void} listener Called now, and after each change in this tab or in another. */
export function watch(listener) {
  for (const event of [CHANGED, "storage", "focus"]) addEventListener(event, listener);
  listener();
}
