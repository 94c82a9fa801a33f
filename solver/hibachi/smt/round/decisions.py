"""A decision of the unrolled round: who makes it, what they see, and what they may choose."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from rules.hibachi.model import Position
from solver.hibachi.policy import Choice, Kind
from solver.hibachi.smt import setup
from solver.hibachi.smt.round.view import View
from solver.hibachi.smt.seats import Who, seated
from solver.smt.session import Values
from solver.smt.terms import FALSE, Bool, Num, Term, any_of, num, number

C = TypeVar("C")
_ZERO = num(0)


class Options(Protocol):
    """The variables of one decision, and which of its choices are legal."""

    def made(self, choice: Choice) -> Bool:
        """Whether the variables stand for this choice."""

    def allows(self, choice: Choice) -> Bool: ...

    def any_allowed(self) -> Bool: ...

    def constraint(self, active: Bool) -> Bool:
        """The fact that the variables make a legal choice, if it is `active` and has one."""

    def terms(self) -> Iterable[Term]: ...

    def read(self, values: Values) -> Choice: ...


@dataclass(frozen=True)
class FiniteOptions:
    """`Options` with a flag for each choice being made, and one for its being legal."""

    chosen: Mapping[Any, Bool]
    legal: Mapping[Any, Bool]
    idle: Bool | None = None  # what holds of the variables if the decision does not arise

    def made(self, choice: Choice) -> Bool:
        return self.chosen.get(choice, FALSE)

    def allows(self, choice: Choice) -> Bool:
        return self.legal.get(choice, FALSE)

    def any_allowed(self) -> Bool:
        return any_of(self.legal.values())

    def constraint(self, active: Bool) -> Bool:
        legal = any_of(made & self.allows(choice) for choice, made in self.chosen.items())
        rule = (active & self.any_allowed()).implies(legal)
        return rule if self.idle is None else rule & (active | self.idle)

    def terms(self) -> Iterable[Term]:
        return self.chosen.values()

    def read(self, values: Values) -> Choice:
        choices: list[Choice] = [choice for choice, made in self.chosen.items() if values[made]]
        return choices[0]


def one_of(choices: Sequence[C]) -> dict[C, Bool]:
    """A new variable, as a flag for each choice."""
    index = number(len(choices) - 1)
    return {choice: index.eq(place) for place, choice in enumerate(choices)}


@dataclass(frozen=True)
class Decision:
    kind: Kind
    who: Who  # nobody, if it does not arise
    space: str
    view: View
    options: Options
    price: Num = _ZERO
    chip: Num = _ZERO
    aim: Num = _ZERO
    turn: Num = _ZERO  # decisions happen by turn, and then in the order listed

    @property
    def arises(self) -> Bool:
        return any_of(self.who)


class Round:
    """The round as it is being encoded: the decisions so far, and the facts that bind them."""

    def __init__(self, position: Position, hero: str) -> None:
        self.position = position
        self.players = len(position.players)
        self.hero = position.players.index(hero)
        self.spaces = setup.places(position)
        self.ingredients = position.components.ingredients
        self.decisions: list[Decision] = []
        self.facts: list[Bool] = []  # together they say that every choice is legal
        self.hidden: dict[int, Num] = {}  # by slot: the value that it shows when it is revealed

    def alone(self, seat: int, condition: Bool) -> Who:
        return tuple(condition & is_it for is_it in seated(seat, self.players))

    def turn_of(self, player: str) -> int:
        """How many come before a player, under the position's own head chef."""
        seat_of = self.position.players.index
        return (seat_of(player) - seat_of(self.position.head_chef)) % self.players

    def rivals_among(self, who: Who) -> Who:
        return tuple(FALSE if seat == self.hero else is_it for seat, is_it in enumerate(who))

    def add(self, decision: Decision) -> None:
        self.facts.append(decision.options.constraint(decision.arises))
        if decision.arises is not FALSE:
            self.decisions.append(decision)
