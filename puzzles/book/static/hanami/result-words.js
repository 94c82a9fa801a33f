// A scored Hanami turn in words, for the player who made it.
import { tokenNames } from "./scorer.js";

/**
 * @import { BoardView, Kind } from "./board.js"
 * @import { Result } from "./scorer.js"
 */

const FIGURES = ["points", "other tokens", "all tokens"];
const list = new Intl.ListFormat("en-GB");
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @param {string} clause */
const sentence = (clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`;

/**
 * The outcome, then each park's awards, why the game ends, and the score.
 * @param {BoardView} board
 * @param {Kind[]} kinds
 * @param {Result} result
 */
export function resultWords(board, kinds, result) {
  const names = board.players.map((kind, seat) =>
    seat === board.mover ? "you" : kinds[kind].name,
  );
  /** @type {(seat: number, verb: string) => string} */
  const does = (seat, verb) => `${names[seat]} ${verb}${seat === board.mover ? "" : "s"}`;
  const resolved = result.contests.filter((contest) => contest.surrounded);
  const awards = resolved.map(({ park, token, totals, winner }) => {
    const award = winner === null ? `the ${token} is tied` : `${does(winner, "take")} the ${token}`;
    const strengths = totals.flatMap((total, seat) => (total ? `${names[seat]} ${total}` : []));
    return `${park}: ${award} (${strengths.join(", ") || "nobody has any strength"})`;
  });
  const parks = awards.length ? awards : ["no park is surrounded"];
  const tokens = tokenNames(board, kinds);
  if (!result.endings.length) {
    return ["the game goes on, so this turn does not win", ...parks, ...unended(board, result)].map(
      sentence,
    );
  }
  const [first, ...others] = result.winners;
  const sharing = `${list.format(result.winners.map((seat) => names[seat]))} share the victory`;
  const points = result.majorities.map((seat, type) => {
    const counts = result.collected.map((held) => held[type]).sort((a, b) => b - a);
    return `${tokens[type]} to ${seat === null ? "nobody" : names[seat]} (${counts[0]}–${counts[1]})`;
  });
  return [
    `the game ends, and ${others.length ? sharing : does(first, "win")}`,
    ...parks,
    `it ends because ${endingWords(result.endings, tokens)}`,
    `points: ${points.join(", ")}`,
    ...tieBreaks(names, result),
  ].map(sentence);
}

/**
 * @param {string[]} endings
 * @param {string[]} tokens
 */
function endingWords(endings, tokens) {
  const gone = tokens.filter((token) => endings.includes(token));
  return list.format([
    ...(endings.includes("ties-full") ? ["the tie spaces are full"] : []),
    ...(gone.length ? [`no ${alternatives.format(gone)} is left in the parks`] : []),
    ...(endings.includes("stalemate") ? ["everyone has passed"] : []),
  ]);
}

/**
 * @param {BoardView} board
 * @param {Result} result
 */
function unended(board, { contests, ties }) {
  const open = new Set(contests.filter((it) => !it.surrounded).map(({ park }) => park));
  const tied = `${ties.length} of the ${board.tie_spaces} tie spaces ${ties.length === 1 ? "is" : "are"} full`;
  if (board.partial) return [tied];
  return [`every type is still in a park (${[...open].join(", ")}), and ${tied}`];
}

/**
 * A clause for each tie-break that was needed, with the figures of those still level.
 * @param {string[]} names
 * @param {Result} result
 */
function tieBreaks(names, { figures, decidedBy, winners }) {
  const best = figures[winners[0]];
  return [1, 2]
    .filter((stage) => stage <= decidedBy)
    .map((stage) => {
      const level = figures.flatMap((own, seat) =>
        own.slice(0, stage).every((figure, index) => figure === best[index])
          ? `${names[seat]} ${own[stage]}`
          : [],
      );
      return `level on ${FIGURES[stage - 1]}, so ${FIGURES[stage]} count: ${level.join(", ")}`;
    });
}
