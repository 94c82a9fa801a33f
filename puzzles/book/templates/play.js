// An attempt at one puzzle. It knows no rules: puzzles/book/playable.py explains its data.
class Attempt {
  constructor(play) {
    this.play = play;
    this.stage = 0;
    this.history = [];
    this.state = { pieces: { ...play.pieces }, stock: play.stock, actions: [], words: [] };
  }

  get question() {
    return this.play.stages[this.stage];
  }

  get menu() {
    return this.play.menus[this.state.menu || this.question.menu];
  }

  // Whether an action has been begun and not finished.
  get pending() {
    return Boolean(this.state.menu);
  }

  allows(option) {
    const piece = this.play.kinds[this.state.pieces[option.spot]];
    const tags = piece ? piece.tags : ["empty"];
    return (
      (!option.needs || tags.includes(option.needs)) &&
      (option.uses || []).every((name) => this.state.stock.includes(name))
    );
  }

  pick(option) {
    const stock = [...this.state.stock, ...(option.gives || [])];
    for (const name of [...(option.uses || []), ...(option.bars || [])]) {
      if (stock.includes(name)) stock.splice(stock.indexOf(name), 1);
    }
    const state = {
      ...this.state,
      pieces: { ...this.state.pieces },
      stock,
      words: [...this.state.words, option.words],
      menu: option.then,
      spot: option.then && option.spot,
    };
    Attempt.apply(option.effect || {}, state);
    if (!option.then) {
      state.actions = [...state.actions, state.words.join(" ")];
      state.words = [];
    }
    this.history.push(this.state);
    this.state = state;
  }

  static apply({ hold, take, drop = [], trade, put }, state) {
    const { pieces } = state;
    if (hold !== undefined) Object.assign(state, { held: hold, from: undefined });
    if (take) Object.assign(state, { held: pieces[take], from: take });
    if (drop.length && state.from && pieces[state.from] === state.held) delete pieces[state.from];
    for (const place of drop) pieces[place] = state.held;
    if (trade) [pieces[state.from], pieces[trade]] = [pieces[trade], state.held];
    if (put) {
      pieces[put[0]] = put[1];
      if (put[0] === state.from) state.from = undefined;
    }
  }

  // Take back the action that is under way, or else the last whole one.
  undo() {
    do this.state = this.history.pop() || this.state;
    while (this.pending);
  }

  judge() {
    const played = this.state.actions.map((action) => this.play.spellings[action] || action);
    const same = (actions) => [...actions].sort().join("\n") === [...played].sort().join("\n");
    const { verdicts, otherwise, padded, complete_to } = this.question;
    const known = verdicts.find((verdict) => same(verdict.actions));
    if (known) {
      const inOrder = (order) => order.every((index, at) => known.actions[index] === played[at]);
      if (!known.orders || known.orders.some(inOrder)) return known;
      return { text: "These are the right actions, but they do not work in this order." };
    }
    const within = (verdict) => verdict.right && verdict.actions.every((a) => played.includes(a));
    const unlisted = padded && played.length > complete_to && verdicts.some(within);
    return { text: unlisted ? padded : otherwise };
  }

  // Go on to the next question, if there is one.
  advance() {
    if (this.stage === 0) this.opening = { ...this.state, actions: [] };
    if (this.stage + 1 === this.play.stages.length) return false;
    this.stage += 1;
    this.history = [];
    this.state = this.opening;
    return true;
  }
}
