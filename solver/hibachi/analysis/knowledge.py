"""The moments of a record at which somebody chose, and what each player could see then."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rules.hibachi.components import CHIP_VALUES, MISS, OUT, Chip, Recipe
from rules.hibachi.engine.arithmetic import without
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.game_state import HibachiState
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position, Stage
from rules.hibachi.steps import Step, Throw
from solver.budget import Budget
from solver.hibachi.search import Search

_BEFORE_THE_BOWLS = (Phase.THROWING, Phase.ACTIONS)


class Table(NamedTuple):
    """What has been shown in this round, and what was won in it unseen, each with its owner."""

    shown: frozenset[Chip] = frozenset()
    card: tuple[str, str] | None = None
    recipe: tuple[str, Recipe] | None = None

    def seen_by(self, player: str, position: Position, told: str = "") -> Position:
        """The position with that player as its hero, and the chips face down that are so to them.

        They are `told` the values of one other player's.
        """
        chips = {
            space: tuple(
                chip
                if chip.owner in (player, told) or chip in self.shown
                else Chip(chip.owner, None)
                for chip in lying
            )
            for space, lying in position.chips.items()
        }
        return replace(position, hero=player, chips=chips)

    def secrets_from(self, player: str, position: Position) -> "Table":
        """The same, with only the card and the recipe that others still hold unseen."""
        card, recipe = self.card, self.recipe
        has_card = card and card[0] != player and card[1] in position.hands[card[0]]
        has_recipe = recipe and recipe[0] != player and recipe[1] in position.reserved[recipe[0]]
        return Table(self.shown, card if has_card else None, recipe if has_recipe else None)

    def is_won_blind(self, position: Position, budget: Budget) -> bool:
        """Whether the hero still forces the win if the secrets can be any that they could be."""
        secrets, hidden = self.secrets_from(str(position.hero), position), dict[str, Any]()
        if secrets.card:
            owner, card = secrets.card
            hands = {**position.hands, owner: without(position.hands[owner], [card])}
            position = replace(position, hands=hands, deck=(*position.deck, card))
            hidden |= {"secret_card": position.players.index(owner), "draw": len(CHIP_VALUES)}
        if secrets.recipe:
            owner, recipe = secrets.recipe
            reserved = {**position.reserved, owner: without(position.reserved[owner], [recipe])}
            deck = None if position.recipe_deck is None else (*position.recipe_deck, recipe)
            position = replace(position, reserved=reserved, recipe_deck=deck)
            hidden["secret_recipe"] = position.players.index(owner)
        search = Search(position, budget)
        return not hidden or search.is_won(search.round.start._replace(**hidden))


@dataclass(frozen=True)
class Moment:
    number: int  # of the step, from 1
    step: Step
    due: Decision[Any] | None  # with every chip's value; None if the step was the only option
    table: Table  # before the step

    @property
    def table_after(self) -> Table:
        """Straight after the step, before anything else is revealed."""
        if not isinstance(step := self.step, Throw):
            return self.table
        chip = {Chip(step.player, step.value)}
        shown = self.table.shown
        return self.table._replace(shown=shown | chip if step.face_up else shown - chip)


def moments(start: Position, play: Sequence[Step]) -> Iterator[Moment]:
    """One for each step of a legal record. The values that its start lists count as shown."""
    state = HibachiState(start)
    table = Table(frozenset(chip for chips in start.chips.values() for chip in chips))
    table = _moved_on(table, start, start, state.position)
    for number, step in enumerate(play, 1):
        before = state.position
        state.apply_step(step)
        due = None if state.position is before else next_decision(before, Log())[1]
        yield (moment := Moment(number, step, due, table))
        if due:
            table = _moved_on(moment.table_after, before, due.take(step, Log()), state.position)


def _moved_on(table: Table, before: Position, taken: Position, now: Position) -> Table:
    """The table once a step is `taken`, and all that it forces has led to the position `now`."""
    if now.phase is Phase.RESET or (now.phase is Phase.THROWING and taken.phase is not now.phase):
        return Table()
    is_trading = now.progress and now.progress.stage in (Stage.SALE, Stage.PURCHASE)
    opened = now.progress.space if now.progress and is_trading else ""
    revealed = (
        chip
        for space, chips in taken.chips.items()
        for chip in chips
        if space not in (MISS, OUT) and (space == opened or chip not in now.chips_on(space))
    )
    table = table._replace(shown=table.shown.union(revealed))
    for player in before.players if before.phase in _BEFORE_THE_BOWLS else ():
        for card in Counter(now.hands[player]) - Counter(before.hands[player]):
            table = table._replace(card=(player, card))
        for recipe in Counter(now.reserved[player]) - Counter(before.reserved[player]):
            table = table._replace(recipe=(player, recipe))
    return table
