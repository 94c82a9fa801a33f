"""What follows the placing: awards, the refill, and the end of the game."""

from collections import Counter
from itertools import chain

from rules.hanami.engine import contest, hand
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.pieces import Pieces
from rules.hanami.model import TIE_SPACES
from rules.hanami.tiles import TOKENS

TIES_FULL = "ties-full"
STALEMATE = "stalemate"


def award_parks(pieces: Pieces) -> list[Contest]:
    board, tiles = pieces.board, pieces.tiles
    filled, needs = tiles.keys(), board.land_sets
    surrounded = [park for park in pieces.tokens if filled >= needs[park]]
    contests: list[Contest] = []
    if not surrounded:
        return contests
    for park in sorted(surrounded, key=board.order.__getitem__):
        around = contest.touching(board, tiles, park)
        for token in sorted(pieces.tokens.pop(park)):
            result = contest.contest(park, token, around, pieces.players)
            if result.winner is None:
                pieces.ties += (token,)
            else:
                pieces.collected[result.winner][token] += 1
            contests.append(result)
    return contests


def endings(pieces: Pieces) -> tuple[str, ...]:
    """Return why the game is over: any of `TIES_FULL`, a type that ran out, and `STALEMATE`."""
    reasons: list[str] = [TIES_FULL] if len(pieces.ties) >= TIE_SPACES else []
    if not pieces.start.partial:
        left = set().union(*pieces.tokens.values())
        reasons += [token for token in TOKENS if token not in left]
    if pieces.passes >= len(pieces.players):
        reasons.append(STALEMATE)
    return tuple(reasons)


def plainly_over(pieces: Pieces) -> bool:
    """Return whether a position is over before any turn, and not just missing some tokens."""
    reasons = endings(pieces)
    if not reasons or TIES_FULL in reasons or STALEMATE in reasons:
        return bool(reasons)
    seen = Counter(chain(pieces.ties, *pieces.tokens.values()))
    for counts in pieces.collected.values():
        seen.update(counts)
    return all(seen[token] >= pieces.start.tokens_per_type for token in TOKENS)


def close_turn(pieces: Pieces) -> list[Contest]:
    contests = award_parks(pieces)
    hand.refill(pieces)
    pieces.endings = endings(pieces)
    players = pieces.players
    pieces.mover = players[(players.index(pieces.mover) + 1) % len(players)]
    pieces.begin_turn()
    return contests
