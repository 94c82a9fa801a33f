"""Hibachi as a `GameState`, and as functions of a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, cast

from rules.english import listed
from rules.errors import BadInput, IllegalAction
from rules.hibachi.engine.actions import BonusThrowing, Keeping, Reserving
from rules.hibachi.engine.cooking import winner
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.referee import adjudicate
from rules.hibachi.engine.reset import Dealing, Showing
from rules.hibachi.engine.throwing import Throwing
from rules.hibachi.model import Position
from rules.hibachi.steps import Deal, DeclineThrow, Keep, Knock, Outcome, Step, Throw
from rules.hibachi.table import Point
from rules.state import GameState


@dataclass(frozen=True)
class ChooseChip:
    """A player's part of a throw. A `Landing` follows."""

    player: str
    value: int | None

    def __str__(self) -> str:
        return f"throws {self.value or '?'}"


@dataclass(frozen=True)
class Landing:
    """Chance's part of a throw. Only spaces are listed, but a point and knocks can be applied."""

    place: str | Point
    knocks: tuple[Knock, ...] = ()
    face_up: bool = False

    def __str__(self) -> str:
        return f"-> {Outcome(str(self.place), self.knocks)}" + " face up" * self.face_up


@dataclass(frozen=True)
class DrawCards:
    """The bonus ingredient's cards, from a shuffled deck. A record writes only the `Keep`."""

    cards: tuple[str, ...]  # sorted

    def __str__(self) -> str:
        return f"draws {', '.join(self.cards)}"


Action = Step | ChooseChip | Landing | DrawCards


class HibachiState(GameState[Position, Step]):
    """It always stands at a real choice. Any step but a throw or a keep is a single action."""

    def __init__(self, start: Position) -> None:
        super().__init__(start)
        self._take_forced_steps(start)

    def _take_forced_steps(self, position: Position) -> None:
        log = Log()
        forced: list[tuple[Decision[Any], Step]] = []
        position, due = next_decision(position, log)
        while due and (step := due.forced()):
            forced.append((due, step))
            position, due = next_decision(due.take(step, log), log)
        self._position, self._due, self._forced = position, due, forced

    @property
    def position(self) -> Position:
        return self._position

    @property
    def player(self) -> str | None:
        due = self._due
        if due is None or isinstance(due, Reserving | Showing | Dealing):
            return None
        if isinstance(due, Keeping):
            return due.player if self.pending or due.draw.is_certain else None
        return None if self.pending else due.player

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(filter(None, [winner(self._position)]))

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def forced_steps(self) -> tuple[Step, ...]:
        return tuple(step for _, step in self._forced)

    def legal_steps(self) -> tuple[Step, ...]:
        """The whole steps that can come next; throws come without knocks or points."""
        return tuple(self._due.options()) if self._due else ()

    def legal_actions(self) -> Sequence[Action]:
        match self._due, self.pending:
            case _, [ChooseChip()]:
                return [Landing(space) for space in self._position.components.spaces]
            case Keeping() as due, [DrawCards(cards)]:
                return [Keep(due.player, card) for card in dict.fromkeys(cards)]
            case Keeping() as due, _ if self.is_chance:
                return [DrawCards(cards) for cards in due.draw.sets()]
            case (Throwing() | BonusThrowing()) as due, _:
                chips = [ChooseChip(due.player, value) for value in due.values]
                return chips if isinstance(due, Throwing) else [*chips, DeclineThrow(due.player)]
        return self.legal_steps()

    def random_action(self, random: Random) -> Action:
        if isinstance(due := self._due, Dealing | Keeping) and self.is_chance:
            cards = tuple(sorted([*due.draw.sure, *random.sample(due.draw.pool, due.draw.more)]))
            return Deal(cards) if isinstance(due, Dealing) else DrawCards(cards)
        return random.choice(self.legal_actions())

    def apply(self, action: Action) -> None:
        match action, self.pending:
            case Landing(place, knocks, face_up), [ChooseChip(player, value)]:
                self.apply_step(Throw(player, value, place, knocks, face_up))
            case ChooseChip(player, value), []:
                self._check(Throw(player, value, self._position.components.spaces[0]))
                self.pending = (action,)
            case DrawCards(cards), [] if isinstance(self._due, Keeping) and self.is_chance:
                if reason := self._due.draw.why_not(cards):
                    raise IllegalAction(self._due.rule, reason)
                self.pending = (action,)
            case Keep(_, card), [DrawCards(cards)] if card in cards:
                self.apply_step(action)
            case _, [DrawCards(cards)]:
                raise IllegalAction(Keeping.rule, f"one of {listed(cards)} must be kept first")
            case _, [ChooseChip()]:
                raise IllegalAction("throw", "the chip that is thrown must land first")
            case Landing(), _:
                raise IllegalAction("throw", "no chip has been thrown")
            case DrawCards(), _:
                raise IllegalAction(Keeping.rule, "no cards are due to be drawn by chance")
            case _:
                self.apply_step(cast(Step, action))

    def apply_step(self, step: Step) -> None:
        for index, (decision, _) in enumerate(self._forced):
            if decision.accepts(step):
                self._forced = self._forced[index + 1 :]
                break
        else:
            self._take_forced_steps(self._check(step).take(step, Log()))
        self.play, self.pending = (*self.play, step), ()

    def _check(self, step: Step) -> Decision[Any]:
        """The decision that a legal step makes. The referee words what is wrong with any other."""
        if self._due and self._due.accepts(step):
            return self._due
        illegal = adjudicate(self.start, (*self.play, step)).illegal
        assert illegal
        raise IllegalAction(illegal.rule, illegal.reason)


def settle(position: Position) -> Position:
    """The position at the next real choice, with every forced step taken."""
    return HibachiState(position).position


def choices(position: Position) -> tuple[Step, ...]:
    """The legal steps at the next real choice: none if the game is over, or waits at a `?` chip.

    Throws are listed for each chip and each of the 15 spaces, without knocks.
    """
    return HibachiState(position).legal_steps()


def after(position: Position, *steps: Step) -> Position:
    """The position after some steps and all that they force. An illegal one raises `BadInput`."""
    ruling = adjudicate(position, steps)
    if illegal := ruling.illegal:
        raise BadInput(f"`{steps[illegal.step - 1]}` breaks `{illegal.rule}`: {illegal.reason}")
    return ruling.position
