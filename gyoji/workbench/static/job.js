// A search on the server. Its answer belongs to one position, and is never shown with another.
import { call, messageOf } from "./api.js";
import { button, el } from "./controls.js";
import { refresh } from "./store.js";

export class Job {
  /** What the answer is about. */
  about = "";
  name = "";
  /** @type {any} */
  answer = null;
  error = "";
  /** @type {AbortController | null} */
  running = null;

  /**
   * Start a job in place of any other. It resolves to the answer, if one comes.
   * @param {string} name
   * @param {string} about
   * @param {object} body
   */
  async start(name, about, body) {
    this.forget();
    const running = new AbortController();
    Object.assign(this, { name, about, running });
    const outcome = await call(`jobs/${name}`, body, running.signal).then(
      (answer) => ({ answer, error: "" }),
      (error) => ({ answer: null, error: messageOf(error).replace(/^Line \d+: /gm, "") }),
    );
    if (running.signal.aborted) return null;
    Object.assign(this, outcome, { running: null });
    refresh();
    return outcome.answer;
  }

  forget() {
    this.running?.abort();
    Object.assign(this, { about: "", name: "", answer: null, error: "", running: null });
  }

  /** @param {string} about Any job about something else is stopped and forgotten. */
  keepOnlyFor(about) {
    if (this.about !== about) this.forget();
  }

  /**
   * A line that says that the job is running or has failed.
   * @param {string} doing
   * @param {() => void} [retry]
   */
  status(doing, retry) {
    const cancel = () => {
      this.running?.abort();
      Object.assign(this, { running: null, error: "Cancelled, so there is no verdict." });
    };
    if (this.running) {
      return el("div.row", el("span.busy", { role: "status" }, doing), button("Cancel", cancel));
    }
    const again = retry && button("Try again", retry);
    return this.error ? el("div.verdict.no", { role: "status" }, el("p", this.error), again) : "";
  }
}
