"""The spaces on which the result of a turn depends."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.engine.abilities import is_typed
from rules.hanami.engine.contest import Contest, gaps
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action, Pass, spaces_of


class Reach(NamedTuple):
    """What the mover would have to change, for a reply to come out differently."""

    spaces: frozenset[Space]
    near_gaps: tuple[Sequence[Space], ...]  # once all of one are filled, it closes a further park

    def given(self, fills: int) -> frozenset[Space]:
        """Every such space, for a mover who can still fill so many."""
        return self.spaces.union(*(left for left in self.near_gaps if len(left) <= fills))


def deciding_spaces(state: State, contests: Iterable[Contest]) -> set[Space]:
    """The parks of these contests, the spaces around them, and those that their copies face."""
    found: set[Space] = set()
    for contest in contests:
        found.update((contest.park, *state.board.neighbours[contest.park]))
        found.update(tile.faced_space for tile in contest.touching if tile.faced_space)
    return found


def reach_of(after: State, actions: Sequence[Action], contests: Iterable[Contest]) -> Reach:
    board = after.board
    if Pass() in actions:  # any tile may decide whether a player can place one
        return Reach(frozenset(board.terrain), ())
    named = [space for action in actions for space in spaces_of(action)]
    parks = {park for space in named for park in board.neighbours[space] if park in after.tokens}
    return Reach(
        frozenset(deciding_spaces(after, contests).union(named)),
        tuple(gaps(board, after.tiles, park) for park in parks),
    )


def inert_spaces(position: Position, players: Iterable[str]) -> set[Space]:
    """The spaces whose tiles cannot come to count at any park in these players' next turns."""
    board, tiles = position.board, position.tiles
    abilities = {position.abilities.get(player) for player in players}
    active = {*position.tokens, *(space for space in board.land if space not in tiles)}
    for _ in range(1 + (Ability.BICYCLE in abilities)):
        active.update([near for space in active for near in board.neighbours[space]])
    for space, placed in tiles.items():
        if placed.facing is not None:
            active.update(filter(None, (space, board.ring[space][placed.facing])))
        elif Ability.GREEN_TEA in abilities and is_typed(placed):
            active.add(space)
    return board.terrain.keys() - active
