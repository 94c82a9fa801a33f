"""How far one turn can reach. This follows from the rules by counting, which Z3 is slow to do."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import lcm

from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind
from solver.hanami.smt import awards
from solver.hanami.smt.acts import Plain
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import Actions
from solver.smt.tally import choose, count, total
from solver.smt.terms import FALSE, Bool, Num, at_most

_FILLING = (Plain.PLACE, Plain.MOVE, Ability.DANGO, Ability.BICYCLE)
_WHOLE = lcm(*range(1, len(Direction) + 1))  # so that a park divides evenly among its gaps


@dataclass(frozen=True)
class Reach:
    fills: int  # the most land spaces that the turn can fill
    gaps: Mapping[Space, list[Space]]  # the empty land beside each park that it might surround

    @classmethod
    def of(cls, actions: Actions) -> "Reach":
        state, fills, gaps = actions.state, _most_land_filled(actions), {}
        for park in state.tokens:
            land = state.board.adjacent_land(park)
            empty = [at for at in land if state.start(at).filled is FALSE]
            if len(empty) <= fills and awards.surrounded(state, park) is not FALSE:
                gaps[park] = empty
        return cls(fills, gaps)

    @property
    def most_parks(self) -> int:
        return self._most(dict.fromkeys(self.gaps, 1))

    def hints(self, actions: Actions, after: State) -> Bool:
        """True of every legal turn: few gaps fill, and only surrounded parks give out tokens."""
        state, before = actions.state, actions.before
        spaces = dict.fromkeys(space for empty in self.gaps.values() for space in empty)
        few_filled = at_most(self.fills, (state.cell(space).filled for space in spaces))
        # A swap leaves each park with as many tokens as it had.
        sizes = {park: count(before.tokens[park].values()).high for park in self.gaps}
        most, out = self._most(sizes), _out_of_parks(before, None).high
        freed = total((choose(awards.surrounded(state, it), sizes[it], 0) for it in sizes), most)
        return few_filled & (_out_of_parks(after, out + most + 1) <= freed + out)

    def _most(self, worth: Mapping[Space, int]) -> int:
        """A bound on the worth of the surrounded parks, if each shares it among its gaps."""
        shares: Counter[Space] = Counter()
        for park, empty in self.gaps.items():
            shares.update({space: worth[park] * _WHOLE // len(empty) for space in empty})
        already = sum(worth[park] for park, empty in self.gaps.items() if not empty)
        return already + sum(share for _, share in shares.most_common(self.fills)) // _WHOLE


def _out_of_parks(state: State, enough: int | None) -> Num:
    collected = [total(mine[token] for token in TOKENS) for mine in state.collected.values()]
    return total([total(collected, enough), total(state.ties.values())], enough)


def _most_land_filled(actions: Actions) -> int:
    """An act fills at most one empty space, and only one act is the normal tile."""
    fast = normal = 0
    for act in actions.acts:
        target = act.second if act.verb in (Plain.MOVE, Ability.BICYCLE) else act.first
        fills = actions.state.on(target, Terrain.LAND) & ~act.face.kind[Kind.COVER]
        if act.verb not in _FILLING or fills is FALSE:
            continue
        if isinstance(act.verb, Plain) and act.face.fast is FALSE:
            normal = 1
        else:
            fast += 1
    return fast + normal
