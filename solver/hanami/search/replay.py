"""Trying a turn on the engine itself, with a chosen tile on top of the pile."""

from collections.abc import Iterable, Sequence

from rules.hanami.engine import choices, hand
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Action
from rules.hanami.tiles import Tile


def pile_of(position: Position) -> tuple[Tile, ...]:
    """The mover's pile, sorted, as its order is not known."""
    listed = position.piles.get(position.to_move)
    return tuple(sorted(hand.rest(State(position)).elements() if listed is None else listed))


def sure_draws(pile: tuple[Tile, ...], top: Tile | None = None) -> tuple[Tile, ...]:
    """The tiles that the next draws are known to bring: `top`, then the rest if all alike."""
    if top is not None:
        index = pile.index(top)
        return top, *sure_draws(pile[:index] + pile[index + 1 :])
    return pile if len(set(pile)) == 1 else ()


def ability_uses(position: Position) -> Sequence[Action]:
    """Every legal use of the mover's ability at the start of the turn."""
    uses = choices.Choices()
    choices.add_ability_uses(uses, State(position))
    return uses


def under_way(position: Position, actions: Iterable[Action], draws: tuple[Tile, ...]) -> State:
    """The state after actions that can draw only the tiles in `sure`. Raises `IllegalAction`."""
    state = State(position)
    state.piles[position.to_move] = draws
    for action in actions:
        state.apply(action)
    return state


def wins(position: Position, actions: Iterable[Action], draws: tuple[Tile, ...] = ()) -> bool:
    """Whether the actions are a legal turn that leaves the mover as the only winner."""
    try:
        state = under_way(position, actions, draws)
        state.finish_turn()
    except IllegalAction:
        return False
    return state.winners() == (position.to_move,)
