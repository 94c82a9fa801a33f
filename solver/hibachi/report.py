"""What `solve` says beyond the list of solutions: strategies, refutations, landings and chances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

from rules.catalogue import Basis
from rules.english import counted, listed, sentence
from solver.hibachi.answer import Solution
from solver.hibachi.explain import wording
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.grounds import rests_on
from solver.hibachi.explain.phrases import landing_text, space_name
from solver.hibachi.explain.refutation import Refutation, refutation_of
from solver.hibachi.explain.strategy import BowlOrder, strategy_of
from solver.hibachi.policy import Opening
from solver.hibachi.search.forcing import Search
from solver.wording import basis_lines

# How many lines of play the strategies look at: in all, and for each chip and outcome.
_LINES_IN_ALL, _FEWEST_LINES, _MOST_LINES = 120, 8, 80
_MOST_REASONS = 6  # in the short form


def _chances(search: Search) -> dict[Opening, Fraction]:
    """Each throw's chance of ending in a forced win, if any aim has weights.

    An aim without weights is left out where its outcomes differ.
    """
    aims, found = search.round.position.aims_in_force, {}
    for chip in search.chips if any(aim.weights for aim in aims.values()) else ():
        for name, aim in aims.items():
            wins = [search.wins(chip, outcome) for outcome in aim.outcomes]
            if aim.weights:
                good = sum(weight for weight, won in zip(aim.weights, wins, strict=True) if won)
                found[Opening(chip, name)] = Fraction(good) / sum(aim.weights)
            elif len(set(wins)) == 1:
                found[Opening(chip, name)] = Fraction(wins[0])
    return found


class Report:
    """Explains these winning and failing throws. `lines` has every line of play that it words."""

    def __init__(
        self, search: Search, wins: Sequence[Opening], failures: Sequence[Opening]
    ) -> None:
        self.search, aims = search, search.round.aims
        self.landings, self.chances = search.winning_landings(), _chances(search)
        throws = dict.fromkeys((chip, outcome) for chip, aim in wins for outcome in aims[aim])
        most = max(_FEWEST_LINES, min(_MOST_LINES, _LINES_IN_ALL // max(1, len(throws))))
        self._strategies = {throw: strategy_of(Chooser(search, *throw), most) for throw in throws}
        self.solutions = tuple(Solution(*throw, self._strategy(*throw)) for throw in wins)
        self.refutations = [it for throw in failures if (it := refutation_of(search, *throw))]
        self.lines = tuple(
            chain(
                *(it.lines for it in self._strategies.values()),
                *(it.lines for it in self.refutations),
            )
        )

    def _strategy(self, chip: int, aim: str) -> tuple[str, ...]:
        """The sentences of a solution. Outcomes that have one strategy are told together."""
        game = self.search.round
        hero, outcomes = game.players[game.hero], game.aims[aim]
        alike = defaultdict(list)
        for outcome in outcomes:
            strategy = self._strategies[chip, outcome]
            clauses = wording.plan_text(strategy), *wording.branch_clauses(strategy)
            alike[clauses].append(landing_text(outcome, hero, outcomes))
        told: list[str] = []
        for (plan, *branches), landings in alike.items():
            told += (f"if it {' or '.join(landings)}: " * (len(alike) > 1) + plan, *branches)
        return tuple(map(sentence, told))

    @cached_property
    def rests_on(self) -> tuple[Basis, ...]:
        steps = (step for it in self._strategies.values() for step in it.main.steps)
        bowl_order = any(isinstance(step, BowlOrder) for step in steps)
        return rests_on(self.search.round, self.lines, bowl_order)

    @property
    def best(self) -> Opening | None:
        """The likeliest throw to end in a forced win; the first, if several are level."""
        hopeful = (throw for throw, chance in self.chances.items() if chance)
        return max(hopeful, key=self.chances.__getitem__, default=None)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "winning_landings": {str(chip): list(each) for chip, each in self.landings.items()},
            "refutations": list(map(_refutation_json, self.refutations)),
        }
        if self.chances:
            data["chances"] = [self._chance_json(throw) for throw in self.chances]
            data["best_throw"] = self.best and self._chance_json(self.best)
        return data | {"rests_on": [basis.to_json() for basis in self.rests_on]}

    def _chance_json(self, throw: Opening) -> dict[str, Any]:
        return {**throw._asdict(), "chance": float(self.chances[throw])}

    def text(self, in_full: bool = False) -> Iterator[str]:
        """In short, only the most instructive failures are told, by their flaw."""
        parts = (
            self._strategy_lines(),
            self._refutation_lines(in_full),
            self._landing_lines(),
            self._chance_lines(),
            basis_lines(self.rests_on),
        )
        for index, part in enumerate(filter(None, map(list, parts))):
            yield from [""] * bool(index) + part

    def _strategy_lines(self) -> Iterator[str]:
        alike = defaultdict(list)
        for solution in self.solutions:
            alike[solution.strategy].append(Opening(solution.chip, solution.aim))
        for strategy, throws in alike.items():
            yield f"How to win after {self._throws_text(throws)}:"
            yield from (f"  {'  ' * line.startswith('But ')}{line}" for line in strategy)

    def _refutation_lines(self, in_full: bool) -> Iterator[str]:
        alike = defaultdict(list)
        tell = wording.long_reason if in_full else wording.short_reason
        for refutation in sorted(
            self.refutations, key=lambda it: not (it.winning or it.failure.events)
        ):
            reason = tell(refutation, tell_sure_landing=False)
            alike[reason].append(Opening(refutation.chip, refutation.aim))
        if alike:
            yield f"What beats {'the other throws' if self.solutions else 'each throw'}:"
        groups = list(alike.items())
        told = groups if in_full else groups[:_MOST_REASONS]
        for text, throws in sorted(told, key=lambda group: len(group[1])):
            yield f"  {self._throws_text(throws)}:"
            yield f"    {text}"
        if others := sum(len(throws) for _, throws in groups[len(told) :]):
            yield f"  And {counted(others, 'more throw')}: --explain gives every reason in full."

    def _throws_text(self, throws: Iterable[Opening]) -> str:
        chips, aims = defaultdict(list), defaultdict(list)
        for chip, aim in throws:
            chips[aim].append(chip)
        for aim in self.search.round.aims:
            if aim in chips:
                aims[tuple(chips[aim])].append(space_name(aim))
        every = [*map(space_name, self.search.round.aims)]
        return "; ".join(
            f"{self._chips_text(values)} with {_some_of(names, every, 'aim ', 'any aim')}"
            for values, names in aims.items()
        )

    def _chips_text(self, values: Sequence[int]) -> str:
        is_all = len(values) == len(self.search.chips) > 1
        return "any chip" if is_all else f"chip {listed(values, 'or')}"

    def _landing_lines(self) -> Iterator[str]:
        alike = defaultdict(list)
        for chip, spaces in self.landings.items():
            alike[tuple(spaces)].append(chip)
        yield "Landings that force the win, with no knock:" + ("" if alike else " none.")
        every = [*map(space_name, self.search.round.position.components.landings)]
        for spaces, chips in alike.items():
            where = _some_of([*map(space_name, spaces)], every, "", "anywhere")
            yield f"  {self._chips_text(chips)}: {where}"

    def _chance_lines(self) -> Iterator[str]:
        if not self.chances:
            return
        yield "Chance of ending in a forced win:" + ("" if self.best else " none, for any throw.")
        for chance in sorted(set(self.chances.values()) - {0}, reverse=True):
            throws = (throw for throw, own in self.chances.items() if own == chance)
            yield f"  {_percent(chance):>7}  {self._throws_text(throws)}"
        if self.best and not self.solutions:
            chance = self.chances[self.best]
            yield f"Best throw: {Solution(*self.best)}, at {_percent(chance)}."


def _refutation_json(refutation: Refutation) -> dict[str, Any]:
    return {
        "chip": refutation.chip,
        "aim": refutation.aim,
        "outcome": str(refutation.failure.line.outcome),
        "reason": wording.short_reason(refutation),
        "line": wording.failure_clauses(refutation.failure),
    }


def _some_of(names: Sequence[str], every: Sequence[str], lead: str, any_: str) -> str:
    """Name a few, or else the few that are left out."""
    others = [name for name in every if name not in names]
    if len(names) > 2 and len(others) < len(names) - 2:
        return f"{any_} but {listed(others, 'or')}" if others else any_
    return lead + listed(names, "or")


def _percent(chance: Fraction) -> str:
    """A chance short of certainty is never rounded up to it, nor a small one down to nothing."""
    tenths = chance * 1000 if chance == 1 else min(999, max(1, round(chance * 1000)))
    return f"{float(tenths / 10):g}%"
