"""The smallest sets of tiles with which the next player could win, if the mover changed nothing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from rules.hanami.engine.state import State
from rules.hanami.model import Position
from solver.hanami.analysis.hands import Hands, Holding, Tiles, less, tiles_of
from solver.hanami.analysis.risk import Reply, Rival, Weighing


class Threats:
    """The search for threats. If it is cut short, `found` still has sets that win."""

    def __init__(self, position: Position, rival: Rival) -> None:
        self.rival = rival
        self.position = replace(position, to_move=rival.holding.player)
        self.by_hand = Weighing(rival, State(self.position))
        self._by_set: list[Reply] = []

    def search(self) -> None:
        rival = self.rival
        replies = self.by_hand.finish().replies
        if not replies and not rival.hands.sampled:
            return
        parts = Hands(rival.holding, _parts(rival))
        any_part = Rival(parts, rival.budget, may_pass=False)
        for reply in (reply for reply in replies if not reply.passes):
            any_part.remember(replace(reply, hands=parts.including(reply.tiles)))
        weighing = Weighing(any_part, self.by_hand.state)
        self._by_set = weighing.replies
        weighing.finish()

    @property
    def found(self) -> list[Reply]:
        """The threats, fewest tiles first, and then a win by a pass if some hand has no other."""
        replies = [*self._by_set, *self.by_hand.replies]
        smallest: list[Reply] = []
        for reply in sorted(replies, key=lambda reply: (len(reply.tiles), reply.tiles)):
            if all(less(kept.tiles, reply.tiles) for kept in smallest if not kept.passes):
                smallest.append(reply)
        passes = [reply for reply in smallest if reply.passes]
        return [reply for reply in smallest if not reply.passes] + passes[:1]


def _parts(rival: Rival) -> list[Tiles]:
    """Each different part of any of the rival's hands, smallest first."""
    holding, hands = rival.holding, rival.hands
    found = set(_sampled_parts(hands) if hands.sampled else _all_parts(holding))
    return sorted(found - {()}, key=lambda tiles: (len(tiles), tiles))


def _all_parts(holding: Holding) -> Iterator[Tiles]:
    for known in _subsets(holding.known, len(holding.known)):
        for hidden in _subsets(holding.pool, holding.hidden):
            yield tiles_of(known + hidden) if known else hidden


def _sampled_parts(hands: Hands) -> Iterator[Tiles]:
    return (part for held in hands.each for part in _subsets(held, len(held)))


def _subsets(tiles: Tiles, most: int) -> Iterator[Tiles]:
    return (part for size in range(most + 1) for part in combinations(tiles, size))
