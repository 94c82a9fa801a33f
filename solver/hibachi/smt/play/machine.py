"""Runs the transitions with every variable pinned."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from solver.budget import Budget
from solver.hibachi.smt.play.kitchen import winners
from solver.hibachi.smt.play.state import At, Layout, numbers
from solver.hibachi.smt.play.transitions import TRANSITIONS, particular_faults
from solver.hibachi.smt.play.written import new_step, step_values
from solver.hibachi.smt.seats import Who
from solver.smt.circuits import Circuit, Circuits
from solver.smt.terms import Num, Term, select

# Far above what the limits on a file allow, yet small enough for Z3's quick arithmetic.
_MOST_MONEY = 2**28 - 1
_MOST_CARDS = 2**15 - 1


class Result(NamedTuple):
    """Z3's values for one transition."""

    moves_on: bool
    takes: bool
    hidden: bool
    who: str | None
    awards: bool
    to: str | None
    amount: int
    changes: dict[Term, int]


class _Defined(NamedTuple):
    circuit: Circuit
    after: list[Num]
    resting: list[Num]


class Machine:
    """A state, as values for the variables. Only Z3 ever works out a new value."""

    def __init__(self, position: Position, play: Sequence[Step], budget: Budget) -> None:
        self.layout = Layout(position, play, _MOST_MONEY, _MOST_CARDS)
        knocks = max((len(step.knocks) for step in play if isinstance(step, Throw)), default=0)
        self._step = new_step(self.layout, knocks)
        self.values = dict.fromkeys(numbers(self._step), 0) | self.layout.values
        self._circuits = Circuits(budget)
        self._defined: dict[At, _Defined] = {}
        self._winners = self._circuits.define(winners(self.layout.state))

    @property
    def at(self) -> At:
        return At(self.values[self.layout.state.at])

    def winners(self) -> tuple[str, ...]:
        flags = self._circuits.only(self._winners, self.values)
        return tuple(
            name for name, won in zip(self.layout.position.players, flags, strict=True) if won
        )

    def attempt(self, step: Step | None) -> Result:
        """What the next transition does with this step waiting. The state does not change."""
        if self.at not in self._defined:
            self._defined[self.at] = self._define(self.at)
        circuit, after, resting = self._defined[self.at]
        moves_on, takes, hidden, who, given, to, amount, *rest = self._run(circuit, step)
        changes = zip(after, rest) if moves_on else zip(resting, rest[len(after) :])  # noqa: B905
        names = (None, *self.layout.position.players)
        flags = bool(moves_on), bool(takes), bool(hidden)
        return Result(*flags, names[who], bool(given), names[to], amount, dict(changes))

    def faults(self, step: Step) -> list[str]:
        faults = particular_faults(self.layout, self.layout.state, self._step)
        flags = self._run(self._circuits.define(faults.values()), step)
        return [rule for rule, broken in zip(faults, flags, strict=True) if broken]

    def _run(self, circuit: Circuit, step: Step | None) -> list[int]:
        self.values |= step_values(self.layout, self._step, step)
        return self._circuits.only(circuit, self.values)

    def _define(self, at: At) -> _Defined:
        state = self.layout.state
        move = TRANSITIONS[at](self.layout, state, self._step)
        after, resting = (
            {
                old: new
                for old, new in zip(numbers(state), numbers(end), strict=True)
                if new is not old
            }
            for end in (move.after, move.resting or state)
        )
        given, to, amount = move.prize
        verdict = move.moves_on, move.takes, move.hidden, _code(move.who), given, _code(to), amount
        circuit = self._circuits.define([*verdict, *after.values(), *resting.values()])
        return _Defined(circuit, list(after), list(resting))


def _code(who: Who) -> Num:
    return select((is_it, seat) for seat, is_it in enumerate(who, 1))
