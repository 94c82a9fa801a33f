// The result of a finished Hanami turn. These are the only rules in JavaScript, and the tests hold
// them to both engines. What each tile counts comes with the tile, from the position's own set.

/**
 * @import { BoardView, Kind, Layout } from "./board.js"
 *
 * @typedef {object} Contest
 * @property {string} park
 * @property {string} token
 * @property {number[]} totals By seat.
 * @property {number | null} winner A seat, or null for the tie spaces.
 * @property {boolean} surrounded
 *
 * @typedef {object} Result
 * @property {Contest[]} contests Of every token that lay in a park.
 * @property {number[][]} collected
 * @property {string[]} ties
 * @property {string[]} endings Why the game is over, if it is.
 * @property {(number | null)[]} majorities The seat that leads in each type.
 * @property {number[][]} figures By seat: points, other tokens and all tokens.
 * @property {number} decidedBy Which figure gave a single leader, or 3 if none did.
 * @property {number[]} winners
 */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number[]} totals */
function leader(totals) {
  const best = Math.max(...totals);
  return totals.indexOf(best) === totals.lastIndexOf(best) ? totals.indexOf(best) : null;
}

/** @param {BoardView} board @param {Kind[]} kinds */
export function tokenNames(board, kinds) {
  return board.tokens.map((kind) => String(kinds[kind].token));
}

/**
 * Each token's contest as the tiles now lie, whether or not its park is surrounded.
 * @param {BoardView} board
 * @param {Kind[]} kinds
 * @param {Layout["pieces"]} pieces
 * @returns {Contest[]}
 */
export function contestsIn(board, kinds, pieces) {
  const tokens = tokenNames(board, kinds);
  /** @type {(space: string | null) => Kind | undefined} */
  const at = (space) => kinds[pieces[space ?? ""]];
  return Object.entries(board.parks).flatMap(([park, { places, land }]) => {
    const surrounded = land.every(at);
    const held = places.map((place) => String(at(place)?.token)).sort();
    return held.map((token) => {
      const totals = board.players.map(() => 0);
      for (const space of board.rings[park]) {
        const tile = at(space);
        if (!space || !tile?.strengths) continue;
        const counted = tile.facing === undefined ? tile : at(board.rings[space][tile.facing]);
        totals[Number(tile.seat)] += counted?.strengths?.[tokens.indexOf(token)] ?? 0;
      }
      return { park, token, totals, winner: leader(totals), surrounded };
    });
  });
}

/**
 * @param {BoardView} board
 * @param {Kind[]} kinds
 * @param {Layout} layout After all the turn's actions.
 * @param {boolean} passed
 * @returns {Result}
 */
export function scoreTurn(board, kinds, layout, passed) {
  const tokens = tokenNames(board, kinds);
  const contests = contestsIn(board, kinds, layout.pieces);
  const collected = layout.collected.map((counts) => [...counts]);
  const ties = [...layout.ties];
  for (const { token, winner } of contests.filter((contest) => contest.surrounded)) {
    if (winner === null) ties.push(token);
    else collected[winner][tokens.indexOf(token)] += 1;
  }
  const left = contests.filter((contest) => !contest.surrounded).map(({ token }) => token);
  const endings = [
    ...(ties.length >= board.tie_spaces ? ["ties-full"] : []),
    ...tokens.filter((token) => !board.partial && !left.includes(token)),
    ...(passed && board.passes + 1 >= board.players.length ? ["stalemate"] : []),
  ];
  const majorities = tokens.map((_, type) => leader(collected.map((counts) => counts[type])));
  const figures = collected.map((counts, seat) => [
    majorities.filter((taker) => taker === seat).length,
    sum(counts.filter((_, type) => majorities[type] !== seat)),
    sum(counts),
  ]);
  let level = [...figures.keys()];
  const stage = [0, 1, 2].find((figure) => {
    const best = Math.max(...level.map((seat) => figures[seat][figure]));
    level = level.filter((seat) => figures[seat][figure] === best);
    return level.length === 1;
  });
  const winners = endings.length ? level : [];
  return {
    contests,
    collected,
    ties,
    endings,
    majorities,
    figures,
    decidedBy: stage ?? 3,
    winners,
  };
}
