"""Bounds on what one turn can do. They follow from the rules by counting, which Z3 is slow at."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import lcm

from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind
from solver.hanami.smt import awards
from solver.hanami.smt.actions import Basic
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import TurnTerms
from solver.smt.terms import FALSE, Bool, Num, at_most
from solver.smt.unary import choose, count, total

_FILLING = (Basic.PLACE, Basic.MOVE, Ability.DANGO, Ability.BICYCLE)
_WHOLE = lcm(*range(1, len(Direction) + 1))  # so that a park divides evenly among its gaps


@dataclass(frozen=True)
class TurnBounds:
    fills: int  # the most land spaces that the turn can fill
    gaps: Mapping[Space, list[Space]]  # the empty land beside each park that it might surround

    @classmethod
    def of(cls, turn: TurnTerms) -> "TurnBounds":
        state, fills, gaps = turn.state, _most_land_filled(turn), {}
        for park in state.tokens:
            land = state.board.adjacent_land(park)
            empty = [at for at in land if state.start(at).filled is FALSE]
            if len(empty) <= fills and awards.surrounded(state, park) is not FALSE:
                gaps[park] = empty
        return cls(fills, gaps)

    @property
    def most_parks(self) -> int:
        return self._most(dict.fromkeys(self.gaps, 1))

    def lemmas(self, turn: TurnTerms, after: State) -> Bool:
        """Facts true of every legal turn: few gaps fill, and only surrounded parks lose tokens."""
        state, before = turn.state, turn.before
        spaces = dict.fromkeys(space for empty in self.gaps.values() for space in empty)
        few_filled = at_most(self.fills, (state.cell(space).filled for space in spaces))
        # A swap leaves each park with as many tokens as it had.
        sizes = {park: count(before.tokens[park].values()).high for park in self.gaps}
        most, out = self._most(sizes), _out_of_parks(before, None).high
        freed = total((choose(awards.surrounded(state, it), sizes[it], 0) for it in sizes), most)
        return few_filled & (_out_of_parks(after, out + most + 1) <= freed + out)

    def _most(self, worth: Mapping[Space, int]) -> int:
        """A bound on the total `worth` of the surrounded parks, by sharing each among its gaps."""
        shares: Counter[Space] = Counter()
        for park, empty in self.gaps.items():
            shares.update({space: worth[park] * _WHOLE // len(empty) for space in empty})
        already = sum(worth[park] for park, empty in self.gaps.items() if not empty)
        return already + sum(share for _, share in shares.most_common(self.fills)) // _WHOLE


def _out_of_parks(state: State, enough: int | None) -> Num:
    collected = [total(mine[token] for token in TOKENS) for mine in state.collected.values()]
    return total([total(collected, enough), total(state.ties.values())], enough)


def _most_land_filled(turn: TurnTerms) -> int:
    """How many empty land spaces can fill: one for each fast action, and one normal tile."""
    fast = normal = 0
    for action in turn.actions:
        target = action.second if action.verb in (Basic.MOVE, Ability.BICYCLE) else action.first
        fills = turn.state.on(target, Terrain.LAND) & ~action.face.kind[Kind.COVER]
        if action.verb not in _FILLING or fills is FALSE:
            continue
        if isinstance(action.verb, Basic) and action.face.fast is FALSE:
            normal = 1
        else:
            fast += 1
    return fast + normal
