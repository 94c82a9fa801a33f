"""The hero's choices after a winning throw, each with what follows it, for the reader to play.

The options are the search's own moves, and whether each wins is the search's verdict. The rivals
and chance answer as `Chooser` has them. Winning options multiply, so those nearest the main line
are followed first, and any past `_MOST_TURNS` are only marked as winning.
"""

from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from puzzles.book.playable import Piece
from puzzles.hibachi.pages.commentary import (
    ANOTHER_REPLY,
    loss_text,
    option_label,
    prompt_for,
    story,
)
from puzzles.hibachi.pages.table import Scene, Scenes, chip_piece
from rules.hibachi.components import Chip
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.line import Event, Line
from solver.hibachi.explain.strategy import strategy_of
from solver.hibachi.policy import Kind
from solver.hibachi.search import Search
from solver.hibachi.search.state import State

_MOST_TURNS = 150  # for one case; the line under way is still finished
_MOST_REPLIES = 80  # that are tried, to find those that call for another plan


@dataclass(frozen=True)
class Sequel:
    """What happens up to the hero's next choice, which is None once they have won."""

    story: Sequence[str]
    turn: int | None


@dataclass(frozen=True)
class Option:
    """One with neither `loss` nor `then` wins, by a line that is left out."""

    label: str
    icon: Piece | None
    spot: str | None
    loss: str | None = None
    then: Sequel | None = None


@dataclass(frozen=True)
class Turn:
    """One of the hero's choices."""

    scene: Scene
    prompt: str
    options: list[Option]


@dataclass(frozen=True)
class Case:
    """The play after one outcome of the winning throw, against one line of replies."""

    start: Sequel
    turns: Sequence[Turn]


def cases_after(search: Search, chip: int, outcome: Outcome) -> list[Case]:
    """The main line after a throw that wins, and one for each reply that calls for another plan."""
    chooser = Chooser(search, chip, outcome)
    replies = [branch.triggers[0][1] for branch in strategy_of(chooser, _MOST_REPLIES).branches]
    return [
        _Explorer(chooser).case(chooser.main_line, []),
        *(_Explorer(chooser).case(line, [ANOTHER_REPLY]) for line in replies),
    ]


class _Explorer:
    def __init__(self, chooser: Chooser) -> None:
        self.chooser, self.game, self.scenes = chooser, chooser.game, Scenes(chooser.game)
        # After a mistake it is the rivals who are bound to succeed.
        self.refuter = copy(chooser)
        self.refuter.wins = False
        self.turns: list[Turn] = []
        self.numbers: dict[State, int] = {}
        self.unexplored: deque[tuple[Turn, int, tuple[Event, ...]]] = deque()

    def case(self, main: Line, preface: Sequence[str]) -> Case:
        start = self._follow(main, 0)
        while self.unexplored and len(self.turns) < _MOST_TURNS:
            turn, index, events = self.unexplored.popleft()
            line = self.chooser.line(main.goal, after=events)
            then = self._follow(line, len(events), told=len(events) - 1)
            turn.options[index] = replace(turn.options[index], then=then)
        return Case(
            replace(start, story=[*preface, *story([main.throw], main.hero), *start.story]),
            self.turns,
        )

    def _follow(self, line: Line, start: int, told: int = 0) -> Sequel:
        """The story from event `told`, up to the first choice from `start`, whose turn it adds."""
        choices = (at for at in range(start, len(line.events)) if self._is_choice(line.events[at]))
        at = next(choices, None)
        turn = None if at is None else self._turn(line, at)
        return Sequel(story(line.events[told:at], line.hero), turn)

    def _is_choice(self, event: Event) -> bool:
        """Whether the reader makes it. They always cook for themselves."""
        state = event.state
        if event.kind is None or not self.game.is_heros(state):
            return False
        return event.kind is Kind.COOK or len(self.game.options(state)) > 1

    def _turn(self, line: Line, at: int) -> int:
        made, earlier = line.events[at], line.events[:at]
        state = made.state
        if state in self.numbers:
            return self.numbers[state]
        number = self.numbers[state] = len(self.turns)
        turn = Turn(self.scenes.at(state), prompt_for(made), [])
        self.turns.append(turn)
        choices = list(self.game.options(state))
        for index, choice in enumerate(choices):
            events = (*earlier, self.chooser.event(state, choice, earlier))
            option = self._option(events[-1])
            if self.chooser.turns_result(self.game.after(state, choice)):
                # A bad trade is shown to spoil the meal at hand, and not some other one.
                is_trade = made.kind in (Kind.OPEN, Kind.SELL, Kind.BUY)
                lost = self.refuter.line(line.plan.meal if is_trade else None, after=events)
                option = replace(option, loss=loss_text(self.refuter, lost, len(events)))
            elif choice != made.choice:
                self.unexplored.append((turn, index, events))
            turn.options.append(option)
        index = choices.index(made.choice)
        turn.options[index] = replace(turn.options[index], then=self._follow(line, at + 1, at))
        return number

    def _option(self, event: Event) -> Option:
        choice, position = event.choice, self.game.position
        is_chip = event.kind is Kind.CHIP and choice
        icon = chip_piece(position, Chip(event.player, choice)) if is_chip else None
        is_space = event.kind in (Kind.OPEN, Kind.AIM) and choice in self.game.spaces
        return Option(option_label(event, position), icon, choice if is_space else None)
