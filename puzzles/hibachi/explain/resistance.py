"""The rivals' best tries against a win: the hardest face-down values, and what needs a new plan."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from puzzles.hibachi.explain.main_line import Beat, Line, tested_walk
from puzzles.hibachi.explain.narration import possible_values
from puzzles.hibachi.grade.difficulty import Case, plan_of
from rules.english import listed
from solver.hibachi.policy import Kind

_Values = tuple[int, ...]  # of one rival's face-down chips in a bowl, lowest first
_SURPRISES = (Kind.THROW, Kind.OUTCOME, Kind.REVEAL, Kind.RECIPE)
_TRADES = (Kind.BUY, Kind.SELL, Kind.OPEN)


class _Pressure(NamedTuple):
    """How a rival fares in a bowl before the hero has bought there. The greater is the harder."""

    cards: int
    has_offer: bool

    def text(self, rival: str) -> str:
        if self.cards:
            return f"{rival} can buy {self.cards if self.cards > 1 else 'one'} before you"
        return f"{rival} cannot pay" if self.has_offer else f"you buy before {rival}"


class Resistance:
    """`line` follows the case's plan against the values that come nearest to stopping it."""

    def __init__(self, case: Case, chip: int) -> None:
        self.case = case
        self._walk = tested_walk(case.search, chip, case.outcome)
        self.line = case.line
        self.remarks: dict[tuple[str, str], str] = {}  # what the other values would do
        reveals = (b for b in case.line.beats if b.kind is Kind.REVEAL)
        for rival, bowl in dict.fromkeys((beat.player, beat.space) for beat in reveals):
            if bowl in case.plan.buys and self.line.reveals(rival, bowl):
                self._harden(rival, bowl)

    def _keeps_plan(self, line: Line) -> bool:
        return plan_of(line, self.case.outcome) == self.case.plan

    def _harden(self, rival: str, bowl: str) -> None:
        lines = dict(self._with_each_value(rival, bowl))
        pressures = {
            values: _pressure(line, rival, bowl)
            for values, line in lines.items()
            if self._keeps_plan(line)
        }
        if not any(pressure.has_offer for pressure in pressures.values()):
            return
        hardest = max(
            pressures, key=lambda v: (pressures[v], _persistence(lines[v], rival, bowl), sum(v))
        )
        self._walk.hidden = {**self._walk.hidden, (rival, bowl): hardest}
        self.line = lines[hardest]
        self.remarks[rival, bowl] = _remark(rival, hardest, list(lines), pressures)

    def _with_each_value(self, rival: str, bowl: str) -> Iterator[tuple[_Values, Line]]:
        reveals, settled = self.line.reveals(rival, bowl), self._walk.hidden
        taken = {v for (owner, _), values in settled.items() if owner == rival for v in values}
        free = [value for value in possible_values(reveals[0]) if value not in taken]
        for values in combinations(free, len(reveals)):
            self._walk.hidden = {**settled, (rival, bowl): values}
            line = self._walk.line(model=self.case.line)
            self._walk.hidden = settled
            if sorted(beat.choice for beat in line.reveals(rival, bowl)) == list(values):
                yield values, line

    def _leaving(self, index: int, choice: object, model: Line | None) -> Line:
        """The same as `line` up to a beat, which goes another way."""
        before = {place: beat.choice for place, beat in enumerate(self.line.beats[:index])}
        return self._walk.line({**before, index: choice}, model)

    @cached_property
    def by_card_kept(self) -> dict[str, Line]:
        """Where the plan needs a draw and any of several cards would do, a line for each."""
        if not self.case.plan.draws or len(self.case.line.done(Kind.KEEP)[0].options) < 2:
            return {}
        (keep,) = self.line.done(Kind.KEEP)
        place = self.line.beats.index(keep)
        return {card: self._leaving(place, card, None) for card in keep.options}

    def side_lines(self) -> Iterator[tuple[Beat, Line]]:
        """Where one landing, hidden value, drawn card or rival's choice makes the plan fail."""
        # A bowl opened out of turn is last, as it mostly leads to what another choice says better.
        for index, beat in sorted(enumerate(self.line.beats), key=lambda b: b[1].kind is Kind.OPEN):
            is_rivals = beat.kind in _TRADES and beat.player != self.line.hero
            is_needed_draw = beat.kind is Kind.KEEP and None not in beat.options
            if beat.kind in _SURPRISES or is_rivals or is_needed_draw:
                for choice in beat.options:
                    if choice == beat.choice:
                        continue
                    if not self._keeps_plan(self._leaving(index, choice, self.line)):
                        line = self._leaving(index, choice, None)
                        if not self._keeps_plan(line):
                            yield line.beats[index], line


def _remark(
    rival: str, hardest: _Values, possible: list[_Values], pressures: dict[_Values, _Pressure]
) -> str:
    """What each value does, the hardest last. Sets of values are too many to go through."""
    example = f"say the {listed(hardest[::-1])}"
    if len(hardest) > 1:
        return f"You win whichever they are; {example}"
    groups = {"you need another plan": [v for (v,) in possible if (v,) not in pressures]}
    for (value,), pressure in sorted(pressures.items(), key=lambda item: item[::-1]):
        groups.setdefault(pressure.text(rival), []).append(value)
    cases = [(values, what) for what, values in groups.items() if values]
    if len(cases) == 1:
        return f"Whichever it is, {cases[0][1]}; {example}"
    told = " ".join(f"With the {listed(values, 'or')}, {what}." for values, what in cases)
    return f"{told[:-1]}; {example if len(cases[-1][0]) > 1 else 'take that case'}"


def _up_to_last_purchase(line: Line, bowl: str) -> list[Beat]:
    offers = [beat for beat in line.beats if (beat.kind, beat.space) == (Kind.BUY, bowl)]
    last = max(i for i, beat in enumerate(offers) if beat.player == line.hero and beat.choice)
    return offers[: last + 1]


def _persistence(line: Line, rival: str, bowl: str) -> tuple[int, int]:
    """A rival's number of offers before the hero has bought, and what is then left of the bid."""
    offers = _up_to_last_purchase(line, bowl)
    return sum(beat.player == rival for beat in offers), offers[-1].totals.get(rival, 0)


def _pressure(line: Line, rival: str, bowl: str) -> _Pressure:
    theirs = [beat for beat in _up_to_last_purchase(line, bowl) if beat.player == rival]
    return _Pressure(sum(beat.choice for beat in theirs), bool(theirs))
