"""How the right aim stands out in a line-up of aims, and the weights that keep it from doing so."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from operator import ne
from pathlib import Path

from puzzles.hibachi.compose.decoys import Outcomes
from puzzles.hibachi.compose.draft import DEEP_GRADES
from puzzles.hibachi.compose.looks import LOOKS, Glance, shape_of, shared_landings
from puzzles.puzzle import Difficulty
from rules.hibachi.components import Edition
from rules.hibachi.engine.throwing import unthrown
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from rules.reading.document import read_data

LineUp = tuple[Outcomes, ...]  # the right aim first

WEIGHTS_FILE = Path(__file__).with_name("tell_weights.yaml")
TELLS = (
    *LOOKS,
    "landings shared with other aims",
    "outcomes shared with other aims",
    "aims of its shape",
    "looks unlike the others'",
    "the chip just beats a bid at some landing",
    "the chip ties with a bid at some landing",
)


class Tells:
    """Measures line-ups for one position and its right chip."""

    def __init__(self, position: Position, chip: int) -> None:
        self._seen, self._chip = Glance(position), chip
        self._chips = sorted(unthrown(position, self._seen.hero))
        self._of_outcome, self._of_aim = cache(self._outcome_looks), cache(self._aim_looks)
        self._bids_at = cache(self._top_bids)

    def of(self, aims: LineUp) -> tuple[float, ...]:
        """For each of `TELLS`, how much it gains to go for the most of it and not the least."""
        rows, shapes = list(map(self._of_aim, aims)), list(map(shape_of, aims))
        uses = Counter(outcome for aim in aims for outcome in aim)
        columns = (
            *zip(*rows, strict=True),
            tuple(shared_landings(aims)),
            tuple(sum(uses[outcome] for outcome in aim) for aim in aims),
            tuple(map(shapes.count, shapes)),
            tuple(sum(_difference(row, other) for other in rows) for row in rows),
        )
        return (*map(_gain, columns), *self._gains_on_chips(aims))

    def _outcome_looks(self, outcome: Outcome) -> list[int]:
        return [look(self._seen, outcome) for look in LOOKS.values()]

    def _aim_looks(self, aim: Outcomes) -> tuple[int, ...]:
        return tuple(map(sum, zip(*map(self._of_outcome, aim), strict=True)))

    def _top_bids(self, aim: Outcomes) -> list[int]:
        """The highest rival's chip in view at each landing that has one."""
        tops = (max(self._seen.rivals(outcome.landing), default=0) for outcome in aim)
        return list(filter(None, tops))

    def _gains_on_chips(self, aims: LineUp) -> Iterator[float]:
        """How far above chance it is to take a chip that just beats a bid, and one that ties."""
        chips, bids = self._chips, [bid for aim in aims for bid in self._bids_at(aim)]
        beating = {chips[bisect_right(chips, bid)] for bid in bids if bid < chips[-1]}
        for picks in (beating, {*chips} & {*bids}):
            has_choice = 0 < len(picks) < len(chips)
            yield (self._chip in picks) / len(picks) - 1 / len(chips) if has_choice else 0


@lru_cache(maxsize=4_096)
def _difference(first: tuple[int, ...], second: tuple[int, ...]) -> int:
    return sum(map(ne, first, second))


@lru_cache(maxsize=4_096)
def _gain(values: tuple[int, ...]) -> float:
    """How often the first is picked as one of the greatest, less how often as one of the least."""
    most, least = max(values), min(values)
    return (values[0] == most) / values.count(most) - (values[0] == least) / values.count(least)


def group_of(edition: Edition, grade: Difficulty) -> str:
    """A part of `WEIGHTS_FILE`. Hard and expert answers look much the same, and share one."""
    return f"{edition.value}, {'hard and expert' if grade in DEEP_GRADES else grade.value}"


@cache
def weights_for(group: str) -> Sequence[float]:
    """For each of `TELLS`, how much it counts against a line-up."""
    weights: Mapping[str, float] = read_data(WEIGHTS_FILE)[group]
    return [weights[tell] for tell in TELLS]
