// A start for `gyoji test hanami -- node adapter.mjs`. Put your engine behind `answer`.
import { createInterface } from "node:readline";

const TYPES = ["blossom", "lantern", "rice"];

function strength(tiles, own, token) {
  const placed = own.tile.kind === "copy" ? tiles[own.facing] : own;
  if (!placed || placed.face_down) return 0;
  const { kind, strength } = placed.tile;
  return placed.as_boat || kind === token || !TYPES.includes(kind) ? strength : 0;
}

function* awards(board, { players, tiles, tokens }) {
  for (const [park, held] of Object.entries(tokens)) {
    const around = board[park].neighbours;
    if (around.some((space) => !tiles[space] && board[space].terrain === "land")) continue;
    for (const token of held) {
      const totals = players.map(() => 0);
      for (const placed of around.map((space) => tiles[space]).filter(Boolean)) {
        totals[players.indexOf(placed.owner)] += strength(tiles, placed, token);
      }
      const best = players.filter((_, seat) => totals[seat] === Math.max(...totals));
      yield { park, token, player: best.length === 1 ? best[0] : null };
    }
  }
}

function answer({ kind, board, position, play }) {
  // Skip what you lack, and give only the keys that you have. This one only awards parks.
  if (kind !== "ruling" || play.length) return { skip: true };
  return { legal: true, awards: [...awards(board, position)] };
}

for await (const line of createInterface({ input: process.stdin })) {
  const question = JSON.parse(line);
  console.log(JSON.stringify({ id: question.id, ...answer(question) }));
}
