"""The obvious turns: fill a park with the plain tiles that take the most."""

from itertools import islice, permutations

from puzzles.hanami.actions import SPECIAL_KINDS
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.model import Position
from rules.hanami.tiles import Kind, Tile
from solver.hanami.played_turn import PlayedTurn, play_turn

_MOST_FILLINGS = 200


def greedy_turns(position: Position) -> list[PlayedTurn]:
    """For each park, the turn of plain tiles that takes the most tokens there. Best first."""
    turns = (_greedy_turn(position, park) for park in sorted(position.tokens))
    return sorted(filter(None, turns), key=lambda turn: (-turn.taken, len(turn.actions)))


def strongest_first(position: Position) -> list[Tile]:
    return sorted(filter(None, position.hands[position.to_move]), key=lambda t: (-t.strength, t))


def _greedy_turn(position: Position, park: Space) -> PlayedTurn | None:
    board = position.board
    hand = strongest_first(position)
    plain = [tile for tile in hand if tile.kind not in (*SPECIAL_KINDS, Kind.BOAT)]
    gaps = contest.gaps(board, position.tiles, park)
    if len(gaps) > 1 + sum(tile.fast for tile in plain):
        return None
    water = [s for s in board.neighbours[park] if s in board.water and s not in position.tiles]
    boats = list(map(steps.Place, (tile for tile in hand if tile.kind is Kind.BOAT), water))
    turns = [
        turn
        for tiles in islice(permutations(plain, len(gaps)), _MOST_FILLINGS)
        for count in range(len(boats) + 1)
        if (turn := play_turn(position, [*map(steps.Place, tiles, gaps), *boats[:count]]))
    ]
    return max(turns, key=lambda turn: (turn.taken, -len(turn.actions)), default=None)
