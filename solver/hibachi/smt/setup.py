"""The numbers that the rules fix, the order of the actions, and a position's defaults."""

from collections import Counter
from collections.abc import Mapping

from rules.hibachi.components import (
    BONUS_INGREDIENT,
    BONUS_THROW,
    HEAD_CHEF,
    MISS,
    OUT,
    RESERVE,
    Edition,
)
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome

ACTION_ORDER = (BONUS_THROW, BONUS_INGREDIENT, RESERVE, HEAD_CHEF)
MOST_PLAYERS = 4


def throws(players: int) -> int:
    """How many chips each player throws in a round."""
    return 3 if players == MOST_PLAYERS else 4


def menu_size(position: Position) -> int:
    return position.components.menu or (3 if len(position.players) == MOST_PLAYERS else 2)


def market_deal(position: Position) -> int:
    return position.components.market or len(position.players) + 2


def has_chilies(position: Position) -> bool:
    return position.components.edition is Edition.RETAIL


def places(position: Position) -> tuple[str, ...]:
    """The bowls, the action spaces in their order, `miss`, and last `out`."""
    return (*position.components.ingredients, *ACTION_ORDER, MISS, OUT)


def aims(position: Position) -> Mapping[str, tuple[Outcome, ...]]:
    listed = {name: aim.outcomes for name, aim in position.aims.items()}
    return listed or {landing: (Outcome(landing),) for landing in places(position)[:-1]}


def rival_outcomes(position: Position) -> tuple[Outcome, ...]:
    return position.rival_outcomes or tuple(map(Outcome, places(position)[:-1]))


def deck(position: Position) -> tuple[str, ...]:
    return unseen_cards(position) if position.deck_is_unlisted else position.deck


def unseen_cards(position: Position) -> tuple[str, ...]:
    """The deck of a file that lists none: the box's cards less those in view, sorted."""
    left = Counter(position.components.cards)
    for cards in (*position.hands.values(), position.market, position.discards):
        left.subtract(cards)
    return tuple(sorted(left.elements()))
