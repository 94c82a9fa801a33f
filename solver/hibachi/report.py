"""What `solve` says beyond the list of solutions: strategies, refutations, landings and chances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from rules.english import listed, sentence
from rules.hibachi.steps import Outcome
from solver.hibachi.answer import Solution
from solver.hibachi.policy import Opening
from solver.hibachi.search.forcing import Search
from solver.hibachi.search.grounds import Grounds
from solver.hibachi.search.main_lines import Player, Turn
from solver.hibachi.search.narration import ending, story
from solver.hibachi.search.summary import summarise
from solver.wording import basis_lines

# How many lines of play the summaries look at: in all, and for each chip and outcome.
_LINES_IN_ALL, _FEWEST_LINES, _MOST_LINES = 200, 8, 80


@dataclass(frozen=True)
class Refutation:
    chip: int
    aim: str
    outcome: Outcome  # the first of the aim's that does not force the win
    story: tuple[str, ...]
    is_sure: bool  # the aim has no other outcome

    @property
    def text(self) -> str:
        line = "; ".join(self.story)
        return line if self.is_sure else f"if it {ending(self.outcome)}: {line}"

    @property
    def result_first(self) -> str:
        when = "" if self.is_sure else f" if it {ending(self.outcome)}"
        return f"{self.story[-1]}{when}: {'; '.join(self.story[:-1])}".removesuffix(": ")

    def to_json(self) -> dict[str, Any]:
        throw = {"chip": self.chip, "aim": self.aim}
        return {**throw, "outcome": str(self.outcome), "line": list(self.story)}


class PrintedLine(NamedTuple):
    chip: int
    outcome: Outcome
    turns: Sequence[Turn]  # after the hero's throw
    won: bool


class Explainer:
    def __init__(self, search: Search) -> None:
        self._search, self._game, self._player = search, search.round, Player(search)
        self.grounds = Grounds(search.round)
        self.lines: list[PrintedLine] = []  # every line of play that has been put into words

    def solutions(self, openings: Sequence[Opening]) -> tuple[Solution, ...]:
        aims = self._game.aims
        throws = dict.fromkeys((chip, outcome) for chip, aim in openings for outcome in aims[aim])
        lines = max(_FEWEST_LINES, min(_MOST_LINES, _LINES_IN_ALL // max(1, len(throws))))
        plans = {throw: self._plans(*throw, lines) for throw in throws}
        return tuple(
            Solution(chip, aim, _strategy({outcome: plans[chip, outcome] for outcome in aims[aim]}))
            for chip, aim in openings
        )

    def _plans(self, chip: int, outcome: Outcome, most_lines: int) -> tuple[str, ...]:
        summary = summarise(self._player, self._search.after_throw(chip, outcome), most_lines)
        for line in summary.lines:
            self.grounds.note(line)
        self.lines += (PrintedLine(chip, outcome, line, True) for line in summary.told)
        return summary.sentences

    def refutation(self, chip: int, aim: str) -> Refutation:
        search, outcomes = self._search, self._game.aims[aim]
        outcome = next(outcome for outcome in outcomes if not search.wins(chip, outcome))
        start = search.after_throw(chip, outcome)
        line = self._player.play_out(start, False)
        self.grounds.note(line)
        self.lines.append(PrintedLine(chip, outcome, line, False))
        told = story(self._player, start, line, False)
        return Refutation(chip, aim, outcome, told, len(outcomes) == 1)


def _strategy(plans: Mapping[Outcome, tuple[str, ...]]) -> tuple[str, ...]:
    outcomes = defaultdict(list)
    for outcome, plan in plans.items():
        outcomes[plan].append(outcome)
    sentences: list[str] = []
    for (main, *cases), alike in outcomes.items():
        when = f"if it {' or '.join(map(ending, alike))}: " if len(outcomes) > 1 else ""
        sentences += (when + main, *cases)
    return tuple(map(sentence, sentences))


def chances(search: Search) -> dict[Opening, Fraction]:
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


@dataclass(frozen=True)
class Report:
    search: Search
    solutions: Sequence[Solution]
    refutations: Sequence[Refutation]
    landings: Mapping[int, Sequence[str]]
    chances: Mapping[Opening, Fraction]
    grounds: Grounds

    @property
    def best(self) -> Opening | None:
        """The likeliest throw to end in a forced win; the first, if several are level."""
        hopeful = (throw for throw, chance in self.chances.items() if chance)
        return max(hopeful, key=self.chances.__getitem__, default=None)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "winning_landings": {str(chip): list(each) for chip, each in self.landings.items()},
            "refutations": [refutation.to_json() for refutation in self.refutations],
        }
        if self.chances:
            data["chances"] = [self._chance_json(throw) for throw in self.chances]
            data["best_throw"] = self.best and self._chance_json(self.best)
        return data | {"rests_on": [basis.to_json() for basis in self.grounds.rests_on()]}

    def _chance_json(self, throw: Opening) -> dict[str, Any]:
        return {**throw._asdict(), "chance": float(self.chances[throw])}

    def lines(self) -> Iterator[str]:
        parts = (
            self._strategy_lines(),
            self._refutation_lines(),
            self._landing_lines(),
            self._chance_lines(),
            basis_lines(self.grounds.rests_on()),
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

    def _refutation_lines(self) -> Iterator[str]:
        alike = defaultdict(list)
        for refutation in self.refutations:
            alike[refutation.text].append(Opening(refutation.chip, refutation.aim))
        if alike:
            yield f"What beats {'the other throws' if self.solutions else 'each throw'}:"
        for text, throws in sorted(alike.items(), key=lambda group: len(group[1])):
            yield f"  {self._throws_text(throws)}:"
            yield f"    {text}."

    def _throws_text(self, throws: Iterable[Opening]) -> str:
        chips, aims = defaultdict(list), defaultdict(list)
        for chip, aim in throws:
            chips[aim].append(chip)
        for aim in self.search.round.aims:
            if aim in chips:
                aims[tuple(chips[aim])].append(aim)
        every = list(self.search.round.aims)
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
        every = self.search.round.position.components.landings
        for spaces, chips in alike.items():
            yield f"  {self._chips_text(chips)}: {_some_of(spaces, every, '', 'anywhere')}"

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
