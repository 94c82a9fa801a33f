// The pages of the book: which one shows, the board and its buttons, and saved progress.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function element(name, attributes = {}, ...children) {
  const made = ["svg", "use", "g", "path"].includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

// Where the browser refuses storage, progress lasts until the page is closed.
const progress = {
  known: new Map(),
  name: (view) => `gyoji:${view.dataset.key}`,
  of(view) {
    try {
      return { ...JSON.parse(localStorage.getItem(this.name(view))), ...this.known.get(view) };
    } catch {
      return this.known.get(view) || {};
    }
  },
  note(view, facts) {
    this.known.set(view, { ...this.of(view), ...facts });
    try {
      localStorage.setItem(this.name(view), JSON.stringify(this.known.get(view)));
    } catch {}
    this.show();
  },
  show() {
    const views = all(".puzzle");
    const open = views.filter((view) => !this.of(view).solved);
    for (const view of views) {
      const { solved, seen } = this.of(view);
      const labels = all(`#${view.id} .progress, .shelf [href="#${view.id}"] .progress`);
      for (const label of labels) label.textContent = solved ? "✓ solved" : seen ? "answer seen" : "";
    }
    const solved = views.length - open.length;
    document.getElementById("tally").textContent = `${solved} of ${views.length} solved`;
    const resume = document.getElementById("resume");
    resume.href = `#${(open[0] || views[0]).id}`;
    resume.textContent = solved && open.length ? "Carry on solving" : "Start solving";
  },
};

class PuzzleView {
  constructor(view) {
    this.view = view;
    this.play = JSON.parse(this.part("script").textContent);
    this.spots = this.play.spots.map((spot) => this.makeSpot(spot));
    this.part(".spots").append(...this.spots.map(({ node }) => node));
    for (const button of all("[data-do]", view)) button.onclick = () => this[button.dataset.do]();
    this.part(".solution").ontoggle = () => progress.note(view, { seen: true });
    this.restart();
  }

  part(selector) {
    return this.view.querySelector(selector);
  }

  makeSpot(spot) {
    const node = element("path", { d: spot.outline, class: "spot", "data-spot": spot.name });
    node.onclick = () => this.pickSpot(spot.name);
    node.onkeydown = (event) => this.keyOnSpot(event, spot);
    return Object.assign(spot, { node });
  }

  optionsAt(name) {
    return this.attempt.menu.options.filter((o) => o.spot === name && this.attempt.allows(o));
  }

  pickSpot(name) {
    const options = this.done ? [] : this.optionsAt(name);
    if (options.length === 1) return this.pick(options[0]);
    if (options.length > 1) this.change(() => (this.narrowed = name));
  }

  pick(option) {
    this.change(() => this.attempt.pick(option));
  }

  keyOnSpot(event, from) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (event.key === "Enter" || event.key === " ") this.pickSpot(from.name);
    else if (way) {
      const ahead = (spot) => (spot.x - from.x) * way[0] + (spot.y - from.y) * way[1];
      const aside = (spot) => Math.abs((spot.x - from.x) * way[1] + (spot.y - from.y) * way[0]);
      const cost = (spot) => ahead(spot) + 1.5 * aside(spot);
      const onward = this.spots.filter((spot) => spot.open && ahead(spot) > 1);
      onward.sort((a, b) => cost(a) - cost(b))[0]?.node.focus();
    } else return;
    event.preventDefault();
  }

  check() {
    if (this.attempt.pending || this.done) return;
    const verdict = this.attempt.judge();
    this.change(() => (this.done = Boolean(verdict.right) && !this.attempt.advance()));
    if (this.done) progress.note(this.view, { solved: true });
    const shown = this.part(".verdict");
    shown.textContent = verdict.text + (this.done ? " Solved!" : "");
    shown.classList.toggle("right", Boolean(verdict.right));
    shown.scrollIntoView({ block: "nearest" });
  }

  undo() {
    if (!this.done) this.change((narrowed) => narrowed || this.attempt.undo());
  }

  cancel() {
    if (this.attempt.pending || this.narrowed) this.undo();
  }

  restart() {
    this.change(() => Object.assign(this, { attempt: new Attempt(this.play), done: false }));
  }

  hint() {
    progress.note(this.view, { hints: (progress.of(this.view).hints || 0) + 1 });
    this.drawHints();
  }

  solution() {
    this.part(".solution").open = !this.part(".solution").open;
    this.part(".solution").scrollIntoView({ block: "nearest" });
  }

  // Make a change and draw it. If the focus was on something that has gone, move it on.
  change(make) {
    const focused = document.activeElement;
    const narrowed = this.narrowed;
    this.narrowed = undefined;
    make(narrowed);
    this.part(".verdict").textContent = "";
    this.part(".verdict").classList.remove("right");
    this.drawBoard();
    this.drawControls();
    this.drawHints();
    const gone = !focused.isConnected || focused.disabled || focused.matches(".spot");
    const next = this.attempt.pending ? ".spot.open, .options :enabled" : ".options :enabled, .primary:enabled";
    if (gone) (this.part(next) || this.part("summary")).focus({ preventScroll: true });
  }

  drawBoard() {
    const { pieces, spot: picked } = this.attempt.state;
    const shown = this.play.places.filter((place) => place.name in pieces);
    this.part(".pieces").replaceChildren(...shown.map(({ name, x, y, scale }) => element("use", {
      href: `#art-${this.play.kinds[pieces[name]].art}`, x: -25, y: -25, width: 50, height: 50,
      transform: `translate(${x} ${y}) scale(${scale})`, "data-place": name,
      class: pieces[name] === this.play.pieces[name] ? "" : "moved",
    })));
    for (const spot of this.spots) {
      spot.open = !this.done && !this.narrowed && this.optionsAt(spot.name).length > 0;
      const here = shown.filter((place) => (place.spot || place.name) === spot.name);
      const names = new Set(here.map((place) => this.play.kinds[pieces[place.name]].name));
      spot.node.classList.toggle("open", spot.open);
      spot.node.classList.toggle("picked", [picked, this.narrowed].includes(spot.name));
      spot.node.setAttribute("aria-label", [spot.description, ...names].join(", "));
      spot.node.setAttribute("role", spot.open ? "button" : "img");
      if (spot.open) spot.node.setAttribute("tabindex", 0);
      else spot.node.removeAttribute("tabindex");
    }
  }

  drawControls() {
    const { attempt } = this;
    const options = this.narrowed
      ? this.optionsAt(this.narrowed)
      : attempt.menu.options.filter((option) => option.label);
    const buttons = options.map((option) => this.makeButton(option));
    this.part(".options").classList.toggle("long", options.some(({ label = "" }) => label.length > 18));
    if (attempt.pending) {
      buttons.push(Object.assign(element("button", {}, "Cancel"), { onclick: () => this.undo() }));
    }
    const stuck = !attempt.menu.options.some((option) => attempt.allows(option));
    const prompt = attempt.pending
      ? `${attempt.state.words.join(" ")}: ${stuck ? "there is nowhere to choose." : attempt.menu.prompt}`
      : stuck ? "Now check your answer." : attempt.menu.prompt;
    this.part(".task").textContent = attempt.question.task || "";
    this.part(".prompt").textContent = this.done ? "" : this.narrowed ? "Which one?" : prompt;
    this.part(".options").replaceChildren(...buttons);
    this.part(".played").replaceChildren(...attempt.state.actions.map((action) => element("li", {}, action)));
    this.part("[data-do=check]").disabled = attempt.pending || this.done;
    this.part("[data-do=undo]").disabled = !attempt.history.length || this.done;
  }

  makeButton(option) {
    const label = option.label || option.words;
    const pictured = option.icon !== undefined;
    const icon = pictured ? [element("svg", { "aria-hidden": true }, element("use", { href: `#art-${option.icon}` }))] : [];
    const button = element("button", {}, ...icon, label);
    button.disabled = this.done || !this.attempt.allows(option);
    button.onclick = () => this.pick(option);
    return button;
  }

  drawHints() {
    const hints = all(".hints li", this.view);
    const taken = progress.of(this.view).hints || 0;
    hints.forEach((hint, index) => (hint.hidden = index >= taken));
    this.part("[data-do=hint]").disabled = taken >= hints.length;
  }
}

const opened = new Map();
let current;

function turnPage() {
  const views = all(".view");
  const view = views.find(({ id }) => `#${id}` === location.hash) || views[0];
  for (const back of all(".back", view)) back.href = `#${(current || views[0]).id}`;
  for (const other of views) other.hidden = other !== view;
  if (view.matches(".puzzle") && !opened.has(view)) opened.set(view, new PuzzleView(view));
  current = view;
  view.querySelector("h1").focus();
  scrollTo(0, 0);
}

addEventListener("hashchange", turnPage);
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const command = { c: "check", u: "undo", r: "restart", h: "hint", s: "solution", escape: "cancel" }[key];
  const neighbour = { n: "next", p: "prev" }[key];
  if (command) opened.get(current)?.[command]();
  if (neighbour) current.querySelector(`[rel=${neighbour}]`)?.click();
});
document.getElementById("forget").onclick = () => {
  if (!confirm("Forget which puzzles you have solved?")) return;
  for (const view of all(".puzzle")) progress.note(view, { solved: false, seen: false, hints: 0 });
  for (const view of opened.values()) view.restart();
};
progress.show();
turnPage();
