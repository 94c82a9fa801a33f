"""Looking ahead through one cooking phase. Paying chilies to keep a card gains nothing in it."""

from collections import Counter
from dataclasses import dataclass, replace

from rules.hibachi.components import RECIPES_TO_WIN, Recipe
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.engine.cooking import Cooking
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.hibachi.steps import Cook

Menu = tuple[Recipe, ...]
Endings = dict[str | None, tuple[Cook, ...]]


@dataclass(frozen=True)
class CookingOptions:
    """What a player could do in their cooking turn, if the menu were still as it is."""

    player: str
    options: tuple[Cook, ...]  # each on its own
    winning: tuple[Cook, ...]  # one way to a third recipe, or nothing


def cooking_options(position: Position, player: str) -> CookingOptions:
    turn = Cooking(position, player, used_menu=False)
    return CookingOptions(player, tuple(turn.cookable()), _way_to_win(turn))


def _way_to_win(turn: Cooking) -> tuple[Cook, ...]:
    for step in turn.cookable():
        after = turn.take(step, Log())
        if after.cooked[turn.player] >= RECIPES_TO_WIN:
            return (step,)
        used_menu = turn.used_menu or not step.reserved
        if rest := _way_to_win(Cooking(after, turn.player, used_menu)):
            return (step, *rest)
    return ()


def endings(position: Position) -> Endings:
    """Each way that the phase can end if nobody passes up a win, with one line of play to it.

    The keys are winners, and None for a phase that nobody wins. A player who cannot win matters
    to the others only by what they take from the menu.
    """
    found: Endings = {}
    lines: dict[Menu, tuple[Cook, ...]] = {position.menu: ()}
    for player in chef_order(position):
        following: dict[Menu, tuple[Cook, ...]] = {}
        for menu, line in lines.items():
            turn = Cooking(replace(position, menu=menu), player, used_menu=False)
            if winning := _way_to_win(turn):
                found.setdefault(player, line + winning)
                continue
            following.setdefault(menu, line)
            for step in turn.cookable():
                following.setdefault(turn.take(step, Log()).menu, (*line, step))
        lines = following
    if lines:
        found[None] = next(iter(lines.values()))
    return found


def sure_win(position: Position, player: str) -> tuple[Cook, ...]:
    """The steps to a third recipe that those who cook earlier cannot prevent, if any."""
    order = list(chef_order(position))
    menus = {position.menu}
    for earlier in order[: order.index(player)]:
        turns = [Cooking(replace(position, menu=menu), earlier, used_menu=False) for menu in menus]
        menus |= {turn.take(step, Log()).menu for turn in turns for step in turn.cookable()}
    always_left = Counter(position.menu)
    for menu in menus:
        always_left &= Counter(menu)
    return cooking_options(replace(position, menu=tuple(always_left.elements())), player).winning


def sure_winner(possible: Endings) -> str | None:
    """Who gets a third recipe first, whatever the others do."""
    return next(iter(possible)) if len(possible) == 1 else None
