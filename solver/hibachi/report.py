"""What `solve` says beyond the list of solutions: strategies, refutations, landings and chances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from rules.catalogue import Basis
from rules.english import counted, listed, sentence, word_count
from rules.hibachi.components import space_name
from rules.hibachi.steps import Outcome
from solver.hibachi.answer import Solution
from solver.hibachi.arguments import wording as script_wording
from solver.hibachi.explain import failure_wording, wording
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.grounds import rests_on
from solver.hibachi.explain.phrases import landing_text
from solver.hibachi.explain.refutation import Refutation, refutation_of
from solver.hibachi.explain.strategy import BowlOrder, strategy_of
from solver.hibachi.policy import Opening, Side
from solver.hibachi.verdicts import Verdicts
from solver.wording import basis_lines

# How many lines of play the strategies look at: in all, and for each chip and outcome.
_LINES_IN_ALL, _FEWEST_LINES, _MOST_LINES = 120, 8, 80
_MOST_REASONS = 6  # in the short form


def _chances(verdicts: Verdicts) -> dict[Opening, Fraction]:
    """Each throw's chance of ending in a forced win, if any aim has weights.

    An aim without weights is left out where its outcomes differ, and so is an undecided one.
    """
    aims, found = verdicts.search.round.position.aims_in_force, {}
    for chip in verdicts.search.chips if any(aim.weights for aim in aims.values()) else ():
        for name, aim in aims.items():
            wins = [verdicts.ends_in_win(chip, outcome) for outcome in aim.outcomes]
            if aim.weights and None not in wins:
                good = sum(weight for weight, won in zip(aim.weights, wins, strict=True) if won)
                found[Opening(chip, name)] = Fraction(good) / sum(aim.weights)
            elif set(wins) in ({True}, {False}):
                found[Opening(chip, name)] = Fraction(bool(wins[0]))
    return found


class _Stopped(NamedTuple):
    """A throw that fails to a script of the rivals'."""

    throw: Opening
    outcome: Outcome
    clauses: tuple[str, ...]


class Report:
    """Explains the first `limit` wins, and the failures. `lines` has each line that it words."""

    def __init__(self, verdicts: Verdicts, limit: int | None = None) -> None:
        self._verdicts, self.search = verdicts, verdicts.search
        search, aims, wins = self.search, self.search.round.aims, verdicts.wins[:limit]
        self.landings, self._open_landings = verdicts.landings(True), verdicts.landings(None)
        self.chances = _chances(verdicts)
        ends = dict.fromkeys((chip, outcome) for chip, aim in wins for outcome in aims[aim])
        throws = [throw for throw in ends if not verdicts.script(*throw)]
        most = max(_FEWEST_LINES, min(_MOST_LINES, _LINES_IN_ALL // max(1, len(throws))))
        self._strategies = {throw: strategy_of(Chooser(search, *throw), most) for throw in throws}
        self.solutions = tuple(Solution(*throw, self._strategy(*throw)) for throw in wins)
        self._stopped = {it.throw: it for it in self._stopped_throws()}
        searched = (throw for throw in verdicts.failures if throw not in self._stopped)
        self.refutations = [it for throw in searched if (it := refutation_of(search, *throw))]
        self.lines = tuple(
            chain(
                *(it.lines for it in self._strategies.values()),
                *(it.lines for it in self.refutations),
            )
        )

    def _stopped_throws(self) -> Iterator[_Stopped]:
        game, told = self.search.round, dict[int, tuple[str, ...]]()
        for throw in self._verdicts.failures:
            for outcome in game.aims[throw.aim]:
                script = self._verdicts.script(throw.chip, outcome)
                if script and script.side is Side.OPPONENT:
                    if id(script) not in told:
                        told[id(script)] = tuple(script_wording.failure_clauses(game, script))
                    yield _Stopped(throw, outcome, told[id(script)])
                    break

    def _strategy(self, chip: int, aim: str) -> tuple[str, ...]:
        """The sentences of a solution. Outcomes that have one strategy are told together."""
        game = self.search.round
        hero, outcomes = game.players[game.hero], game.aims[aim]
        alike = defaultdict[tuple[str, ...], list[str]](list)
        for outcome in outcomes:
            if script := self._verdicts.script(chip, outcome):
                clauses: tuple[str, ...] = (script_wording.plan_text(game, script, chip),)
            else:
                strategy = self._strategies[chip, outcome]
                clauses = wording.plan_text(strategy), *wording.branch_clauses(strategy)
            alike[clauses].append(landing_text(outcome, hero, outcomes))
        told: list[str] = []
        for (plan, *branches), landings in alike.items():
            told += (f"if it {' or '.join(landings)}: " * (len(alike) > 1) + plan, *branches)
        return tuple(map(sentence, told))

    def _stopped_reason(self, stopped: _Stopped, in_full: bool = False) -> str:
        """In short, the rivals' earliest moves are left out until it fits."""
        game = self.search.round
        among = game.aims[stopped.throw.aim]
        landing = landing_text(stopped.outcome, game.players[game.hero], among)
        opening = [f"suppose it {landing}"] * (len(among) > 1)
        clauses, first_move = [*opening, *stopped.clauses], len(opening) + 1
        while not in_full and word_count(*clauses) > failure_wording.MOST_REASON_WORDS:
            del clauses[min(first_move, len(clauses) - 2)]
        return " ".join(map(sentence, clauses))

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
            "refutations": [
                *map(self._stopped_json, self._stopped.values()),
                *map(_refutation_json, self.refutations),
            ],
        }
        if self._verdicts.undecided or self._open_landings:
            data["undecided"] = [throw._asdict() for throw in self._verdicts.undecided]
            data["undecided_landings"] = {str(c): [*it] for c, it in self._open_landings.items()}
        if self.chances:
            data["chances"] = [self._chance_json(throw) for throw in self.chances]
            data["best_throw"] = self.best and self._chance_json(self.best)
        return data | {"rests_on": [basis.to_json() for basis in self.rests_on]}

    def _stopped_json(self, stopped: _Stopped) -> dict[str, Any]:
        told = {"reason": self._stopped_reason(stopped), "line": list(stopped.clauses)}
        return {**stopped.throw._asdict(), "outcome": str(stopped.outcome), **told}

    def _chance_json(self, throw: Opening) -> dict[str, Any]:
        return {**throw._asdict(), "chance": float(self.chances[throw])}

    def text(self, in_full: bool = False) -> Iterator[str]:
        """In short, only the most instructive failures are told, by their flaw."""
        parts = (
            self._strategy_lines(),
            self._refutation_lines(in_full),
            self._undecided_lines(),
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
        for stopped in self._stopped.values():
            alike[self._stopped_reason(stopped, in_full)].append(stopped.throw)
        tell = failure_wording.long_reason if in_full else failure_wording.short_reason
        for refutation in sorted(
            self.refutations, key=lambda it: not (it.winning or it.failure.events)
        ):
            reason = tell(refutation, tell_sure_landing=False)
            alike[reason].append(Opening(refutation.chip, refutation.aim))
        if alike:
            rest = "the other throws" if self.solutions else "each throw"
            yield f"What beats {'other throws' if self._verdicts.undecided else rest}:"
        groups = list(alike.items())
        told = groups if in_full else groups[:_MOST_REASONS]
        for text, throws in sorted(told, key=lambda group: len(group[1])):
            yield f"  {self._throws_text(throws)}:"
            yield f"    {text}"
        if others := sum(len(throws) for _, throws in groups[len(told) :]):
            yield f"  And {counted(others, 'more throw')}: --explain gives every reason in full."

    def _undecided_lines(self) -> Iterator[str]:
        if throws := self._verdicts.undecided:
            yield "Not worked out, as each would take a long search, which --all makes:"
            yield f"  {self._throws_text(throws)}"

    def _throws_text(self, throws: Iterable[Opening]) -> str:
        chips, aims = defaultdict(list), defaultdict(list)
        for chip, aim in throws:
            chips[aim].append(chip)
        for aim in self.search.round.aims:
            if aim in chips:
                aims[tuple(chips[aim])].append(space_name(aim))
        every = [*map(space_name, self.search.round.aims)]
        return "; ".join(
            f"{self._chips_text(values)} with {some_of(names, every, 'aim ', 'any aim')}"
            for values, names in aims.items()
        )

    def _chips_text(self, values: Sequence[int]) -> str:
        is_all = len(values) == len(self.search.chips) > 1
        return "any chip" if is_all else f"chip {listed(values, 'or')}"

    def _landing_lines(self) -> Iterator[str]:
        alike = defaultdict(list)
        for chip, spaces in self.landings.items():
            alike[tuple(spaces)].append(chip)
        known = ", of those worked out" * bool(self._open_landings)
        yield f"Landings that force the win, with no knock{known}:" + ("" if alike else " none.")
        every = [*map(space_name, self.search.round.position.components.landings)]
        for spaces, chips in alike.items():
            where = some_of([*map(space_name, spaces)], every, "", "anywhere")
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
        "reason": failure_wording.short_reason(refutation),
        "line": failure_wording.failure_clauses(refutation.failure),
    }


def some_of(names: Sequence[str], every: Sequence[str], lead: str, any_: str) -> str:
    """Name a few, or else the few that are left out."""
    others = [name for name in every if name not in names]
    if len(names) > 2 and len(others) < len(names) - 2:
        return f"{any_} but {listed(others, 'or')}" if others else any_
    return lead + listed(names, "or")


def _percent(chance: Fraction) -> str:
    """A chance short of certainty is never rounded up to it, nor a small one down to nothing."""
    tenths = chance * 1000 if chance == 1 else min(999, max(1, round(chance * 1000)))
    return f"{float(tenths / 10):g}%"
