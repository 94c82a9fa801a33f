"""Runs the transitions one at a time, with every variable pinned."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from solver.budget import Budget
from solver.hibachi.smt.play.cooking import winners
from solver.hibachi.smt.play.state import At, State, Variables, numbers
from solver.hibachi.smt.play.step_terms import new_step, step_values
from solver.hibachi.smt.play.transitions import TRANSITIONS, extra_violations
from solver.hibachi.smt.seats import Who
from solver.smt.circuits import Circuit, Circuits
from solver.smt.figures import Decoded, holding, terms_in, the_one, those, value_of
from solver.smt.terms import TRUE, Bool, Num, Term

# Far above what the limits on a file allow, yet small enough for Z3's quick arithmetic.
_MOST_MONEY = 2**28 - 1
_MOST_CARDS = 2**15 - 1

Figures = dict[str, Any]


class Result(NamedTuple):
    """The values that Z3 gives for a `Transition`, and the variables that it `changes`."""

    advances: bool
    consumes: bool
    hidden: bool
    who: str | None
    award: tuple[bool, str | None, int]
    before: list[tuple[str, Figures]]
    then: list[tuple[str, Figures]]
    pending: Figures
    changes: dict[Term, int]


class Interpreter:
    """A game in progress, as values for the variables. Only Z3 works out a new value."""

    def __init__(self, position: Position, play: Sequence[Step], budget: Budget) -> None:
        self.variables = Variables(position, play, _MOST_MONEY, _MOST_CARDS)
        knocks = max((len(step.knocks) for step in play if isinstance(step, Throw)), default=0)
        self._step = new_step(self.variables, knocks)
        self.values: dict[Any, int] = dict.fromkeys(numbers(self._step), 0) | self.variables.values
        self._circuits = Circuits(budget)
        self._defined: dict[object, tuple[Any, list[Bool | Num], Circuit]] = {}
        self._answers: dict[tuple[object, ...], Any] = {}

    def start_from(self, position: Position, play: Sequence[Step]) -> bool:
        """Whether another position at this table fits the variables. If so, it is loaded."""
        old, new = self.variables, Variables(position, play, _MOST_MONEY, _MOST_CARDS)
        if fits := old.shape == new.shape:
            old.position = position
            self.values |= zip(old.values, new.values.values(), strict=True)
        return fits

    @property
    def at(self) -> At:
        return At(self.values[self.variables.state.at])

    def winners(self) -> tuple[str, ...]:
        names, state = self.variables.position.players, self.variables.state
        return tuple(self._ask("winners", lambda: those(winners(state), names), None))

    def attempt(self, step: Step | None) -> Result:
        """The result of the next transition with this step waiting. It is not applied."""
        return Result(*self._ask(self.at, self._transition, step))

    def violations(self, step: Step) -> list[str]:
        def broken() -> Decoded:
            violations = extra_violations(self.variables, self.variables.state, self._step)
            return those(violations.values(), violations)

        return list(self._ask("faults", broken, step))

    def _ask(self, question: object, figures: Callable[[], Any], step: Step | None) -> Any:
        """The only possible value of `figures()`. Circuits and answers are cached by `question`."""
        if question not in self._defined:
            terms = list(dict.fromkeys(terms_in(asked := figures())))
            self._defined[question] = asked, terms, self._circuits.define(terms)
        asked, terms, circuit = self._defined[question]
        self.values |= step_values(self.variables, self._step, step)
        key = question, *map(self.values.__getitem__, circuit.inputs)
        if key not in self._answers:
            found = self._circuits.only(circuit, self.values)
            self._answers[key] = value_of(asked, dict(zip(terms, found, strict=True)))
        return self._answers[key]

    def _transition(self) -> tuple[Any, ...]:
        """The fields of `Result`, as terms."""
        state, names = self.variables.state, self.variables.position.players
        move = TRANSITIONS[self.at](self.variables, state, self._step)

        def changes(end: State) -> dict[Num, Num]:
            pairs = zip(numbers(state), numbers(end), strict=True)
            return {old: new for old, new in pairs if new is not old}

        def name(who: Who) -> Decoded | None:
            return the_one(who, names) if who else None

        advances, (given, to, amount) = move.advances, move.award
        ends = changes(move.after), changes(move.if_stopped or state)
        return (
            *(advances, move.consumes, move.hidden, name(move.who), (given, name(to), amount)),
            *(holding(move.before), holding(move.then)),
            the_one([~advances], [move.pending]),
            the_one([advances, TRUE], ends),
        )
