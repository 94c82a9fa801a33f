"""The result of `analyse`, as JSON and in English."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rules.english import counted, listed
from rules.hibachi.components import RECIPES_TO_WIN, space_name
from rules.hibachi.engine.decision import Decision
from rules.hibachi.steps import Step, Throw
from solver.analysing import Analysis
from solver.hibachi.analysis.threats import Danger
from solver.hibachi.report import some_of
from solver.solving import Crosscheck

_HEADINGS = {  # best first
    "win": "Winning",
    "open": "Safe",
    "undecided": "Unknown",
    "risk": "Risky",
    "loss": "Losing",
}
_CAVEAT = (
    "A forced win is a third recipe first, in this round, whatever the others do and",
    "whatever is face down. Later rounds are not weighed, so safe need not be good.",
)


@dataclass(frozen=True)
class Option:
    step: Step
    wins: bool | None  # whether the chooser then forces the win; None if it was not worked out
    danger: Danger
    confirmed: bool = False  # by Z3: `wins`
    threat_confirmed: bool = False
    route: tuple[str, ...] = ()  # how the win goes on, for whoever then forces it

    @property
    def result(self) -> str:
        if self.wins or self.danger.rivals:
            return "win" if self.wins else "loss" if self.danger.sure else "risk"
        return "open" if self.wins is False and self.danger.is_safe else "undecided"

    @property
    def rank(self) -> tuple[int, str]:
        return list(_HEADINGS).index(self.result), self.verdict

    @property
    def verdict(self) -> str:
        """The result as a clause."""
        player, danger = self.step.player, self.danger
        if self.wins:
            return f"{player} forces the win"
        if danger.sure:
            return f"{listed(danger.sure)} can then force the win"
        if danger.possible:
            rivals = listed(danger.possible, "or")
            return f"{rivals} can then force the win, if their face-down chips are the right ones"
        if self.wins is False and danger.is_safe:
            return "nobody can force the win"
        if self.wins is False:
            return f"{player} cannot force the win, and whether a rival can is not worked out"
        if danger.is_safe:
            return f"no rival can force the win, and whether {player} can is not worked out"
        return "it is not worked out whether anybody can force the win"

    def to_json(self) -> dict[str, Any]:
        step, danger = self.step, self.danger
        throw = (
            {"chip": step.value, "landing": str(step.landing)} if isinstance(step, Throw) else {}
        )
        return {
            "actions": [str(step)],
            **throw,
            "result": self.result,
            "forces_win": self.wins,
            "rivals": dict.fromkeys(danger.sure, "sure")
            | dict.fromkeys(danger.possible, "possible"),
            "safe": danger.is_safe if danger.rivals or danger.is_complete else None,
            "confirmed": self.confirmed,
            "threat_confirmed": self.threat_confirmed,
        }


@dataclass(frozen=True, kw_only=True)
class Advice(Analysis):
    due: Decision[Any]
    options: tuple[Option, ...]  # best first, or as they were tried
    are_tries: bool

    def to_json(self) -> dict[str, Any]:
        results = {option.wins for option in self.options}
        is_open = self.are_tries or None in results
        return {
            "player": self.due.player,
            "choice": self.due.rule,
            "winnable": True in results or (None if is_open else False),
            "turns": [option.to_json() for option in self.options],
        }

    def text_lines(self) -> Iterator[str]:
        cooked = self.due.position.cooked
        score = listed(f"{player} {count}" for player, count in cooked.items())
        yield f"{self.due.choice().text}."
        yield f"Recipes cooked, of the {RECIPES_TO_WIN} that win: {score}."
        for verdict, options in groupby(self.options, lambda option: option.verdict):
            alike = list(options)
            yield from ("", f"{_HEADINGS[alike[0].result]}: {verdict}.")
            yield from (f"  {line}" for line in self._step_lines([it.step for it in alike]))
            for option in [option for option in alike if option.route][:1]:
                lead = f"Take `{option.step}`. " * (len(alike) > 1)
                yield from (f"  {lead}{line}" for line in option.route)
        yield ""
        yield from _CAVEAT
        if self.crosscheck is Crosscheck.AGREE:
            yield self._checked()

    def svg(self) -> str:
        from solver.hibachi.analysis.picture import Cell, draw

        cells = {it.step: Cell(it.result, _HEADINGS[it.result]) for it in self.options}
        key = dict.fromkeys(f"{_HEADINGS[it.result]}: {it.verdict}." for it in self.options)
        title, notes = f"{self.due.choice().text}.", [*key, " ".join(_CAVEAT)]
        return draw(self.due.position, title, cells, notes, as_grid=not self.are_tries)

    def _checked(self) -> str:
        own = sum(option.confirmed for option in self.options)
        threats = sum(option.threat_confirmed for option in self.options)
        among = f"{own} of {counted(len(self.options), 'option')}"
        also = f", and a rival's win after {threats}" * bool(threats)
        checked = f"Z3 checked whether {self.due.player} wins after {among}{also}"
        return f"{checked}; anything else is from the search alone."

    def _step_lines(self, steps: Sequence[Step]) -> Iterator[str]:
        """Throws by chip and landing, and any other step as it is written."""
        throws = [step for step in steps if isinstance(step, Throw) and not self.are_tries]
        spaces, alike = defaultdict(list), defaultdict(list)
        for throw in throws:
            spaces[throw.value].append(space_name(str(throw.landing)))
        for chip, names in spaces.items():
            alike[tuple(names)].append(chip)
        values = {it.step.value for it in self.options if isinstance(it.step, Throw)}
        every = [*map(space_name, self.due.position.components.landings)]
        for landings, chips in alike.items():
            which = "any chip" if len(chips) == len(values) > 1 else f"the {listed(chips, 'or')}"
            yield f"{which} lands {some_of(landings, every, 'on ', 'anywhere')}"
        yield from (str(step) for step in steps if step not in throws)
