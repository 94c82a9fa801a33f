"""What to do after a winning throw: the main line's instructions, and where they must change.

The opponent's choices are varied one at a time, and the hero keeps to the plan while it wins. A
strategy can have millions of lines, so this is a summary for a reader, and never part of a proof.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from rules.hibachi.components import HEAD_CHEF
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.line import AWARD, Event, Line
from solver.hibachi.policy import Kind
from solver.hibachi.search.heuristic import Heuristic

_MOST_BRANCHES = 3
_MOST_TRIGGERS = 3  # named for one branch
# The hero's own landings are first. A bowl opened out of turn is last, as it mostly leads to what
# another choice says better.
_VARIED_FIRST: Mapping[Kind | None, int] = {Kind.OUTCOME: 0, Kind.OPEN: 2}


class BowlOrder(NamedTuple):
    """The hero opens a bowl, and would lose by opening any of `later` instead."""

    opening: Event
    later: tuple[str, ...]


class Instructions(NamedTuple):
    line: Line
    steps: tuple[Event | BowlOrder, ...]  # what the hero has to do in it

    @property
    def key(self) -> object:
        """Equal for instructions that differ only in figures or in an order that is free."""
        later = {bowl for step in self.steps if isinstance(step, BowlOrder) for bowl in step.later}
        return _outline(self.line), frozenset(later)


class Branch(NamedTuple):
    """The opponent's choices that each call for the same other plan."""

    triggers: list[tuple[Event, Line]]
    then: Instructions
    fallback: Line | None = None  # if a further reply spoils that plan too


@dataclass(frozen=True)
class Strategy:
    main: Instructions
    by_card: Mapping[str, Instructions]  # where a needed draw can bring any of several cards
    branches: tuple[Branch, ...]
    has_more: bool  # further branches were found

    @property
    def of_other_meals(self) -> "Strategy":
        """The same with only the branches in which the hero cooks something else."""
        own = (it for it in self.branches if it.then.line.plan.meal != self.main.line.plan.meal)
        return replace(self, branches=tuple(own), has_more=False)

    @property
    def lines(self) -> list[Line]:
        """Every line that its wording draws on."""
        branches = (line for branch in self.branches for _, line in branch.triggers)
        fallbacks = (it.fallback for it in self.branches if it.fallback)
        return [self.main.line, *(it.line for it in self.by_card.values()), *fallbacks, *branches]


def strategy_of(chooser: Chooser, most_lines: int) -> Strategy:
    """The strategy after a winning throw, from at most so many variations of the main line."""
    main = chooser.main_line
    branches: dict[object, Branch] = {}
    for trigger, line in _other_plans(chooser, main, 0, most_lines):
        if _outline(line) not in branches:
            branches[_outline(line)] = Branch([], instructions(chooser, line))
        if len(triggers := branches[_outline(line)].triggers) < _MOST_TRIGGERS:
            triggers.append((trigger, line))
    told = tuple(
        it._replace(fallback=_fallback(chooser, it, most_lines // _MOST_BRANCHES))
        for it in islice(branches.values(), _MOST_BRANCHES)
    )
    by_card = dict(_by_card_kept(chooser))
    return Strategy(instructions(chooser, main), by_card, told, len(branches) > len(told))


def _other_plans(
    chooser: Chooser, line: Line, start: int, most_lines: int
) -> Iterator[tuple[Event, Line]]:
    """Each choice of the opponent's, from an event of a line on, that calls for another plan."""
    for before, trigger in islice(_variations(chooser, line, start), most_lines):
        moves = line.heros_moves[sum(it.player == line.hero and bool(it.choice) for it in before) :]
        other = chooser.line(line.goal, moves, [*before, trigger])
        if _outline(other) != _outline(line):
            yield trigger, other


def _fallback(chooser: Chooser, branch: Branch, most_lines: int) -> Line | None:
    for trigger, line in branch.triggers:
        start = line.events.index(trigger) + 1
        for _, other in _other_plans(chooser, line, start, most_lines // len(branch.triggers)):
            if other.plan.meal != line.plan.meal:
                return other
    return None


def instructions(chooser: Chooser, line: Line) -> Instructions:
    """The hero's actions in a winning line, without those that make no difference."""
    plan, steps = line.plan, list[Event | BowlOrder]()
    for event in line.events:
        if event.player != line.hero or (event.kind and not event.choice):
            continue
        if event.kind is Kind.OPEN and event.choice in (*plan.sells, *plan.buys):
            game, state = chooser.game, event.state
            losing = (
                it for it in game.options(state) if chooser.turns_result(game.after(state, it))
            )
            if game.is_heros(state) and (later := tuple(losing)):
                steps.append(BowlOrder(event, later))
        elif (
            event.kind in (Kind.AIM, Kind.SELL, Kind.BUY, Kind.COOK)
            or (event.kind is Kind.KEEP and plan.draws)
            or (event.kind is AWARD and event.space == HEAD_CHEF and plan.seizes_chef)
        ):
            steps.append(event)
    orders = [step for step in steps if isinstance(step, BowlOrder)]
    real = {
        it.opening: _own_order(chooser, line, it, orders[n + 1 :]) for n, it in enumerate(orders)
    }
    told = (real[it.opening] if isinstance(it, BowlOrder) else it for it in steps)
    return Instructions(line, tuple(filter(None, told)))


def _own_order(
    chooser: Chooser, line: Line, order: BowlOrder, following: Sequence[BowlOrder]
) -> BowlOrder | None:
    """An order without the bowls that have to wait only for one that is opened after it."""
    opening, own = order.opening, []
    start = [it for it in line.before(opening) if it.kind is not AWARD]
    for bowl in order.later:
        urgent = [it.opening.move for it in following if bowl in it.later]
        moves = [*urgent, opening.move._replace(choice=bowl)]
        trades = [it for it in line.heros_moves if it.kind is not Kind.OPEN]
        other = urgent and chooser.line(line.goal, [*moves, *trades], start)
        opened = [it.choice for it in other.all(Kind.OPEN)] if other else [opening.choice]
        if next(it for it in opened if it in (bowl, opening.choice)) != bowl:
            own.append(bowl)
    return BowlOrder(opening, tuple(own)) if own else None


def _outline(line: Line) -> object:
    """The plan, with the chip and aim of each later throw."""
    return line.plan, tuple((it.state.chip, it.choice) for it in line.done(Kind.AIM))


def _variations(
    chooser: Chooser, main: Line, start: int
) -> Iterator[tuple[Sequence[Event], Event]]:
    """Each start of a line with another choice of the opponent's, the likeliest first."""
    game, heuristic = chooser.game, Heuristic(chooser.game)
    # A draw is covered card by card, and a reserved recipe matters only if it is cooked.
    idle = (AWARD, Kind.DRAW, AWARD if main.plan.meal.fresh else Kind.RECIPE)
    found = [
        (_VARIED_FIRST.get(event.kind, 1), rank, index, choice)
        for index, event in enumerate(main.events[start:], start)
        if event.kind not in idle and not game.is_heros(event.state)
        for rank, choice in enumerate(heuristic.ranked(event.state))
        if choice != event.choice
    ]
    for *_, index, choice in sorted(found, key=lambda each: each[:3]):
        yield main.events[:index], chooser.event(main.events[index].state, choice)


def _by_card_kept(chooser: Chooser) -> Iterator[tuple[str, Instructions]]:
    main = chooser.main_line
    for card in main.winning_cards if len(main.winning_cards) > 1 else ():
        (keep,) = main.done(Kind.KEEP)
        line = chooser.line(after=[*main.before(keep), chooser.event(keep.state, card)])
        yield card, instructions(chooser, line)
