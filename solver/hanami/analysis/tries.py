"""Reading the turns that a player wants judged."""

from dataclasses import replace

from rules.english import quoted
from rules.errors import BadInput, IllegalAction
from rules.hanami import steps
from rules.hanami.model import Position
from rules.hanami.notation import read_actions
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from rules.reading.words import one_of
from solver.hanami.played_turn import PlayedTurn, play_turn
from solver.hanami.search.replay import pile_of, sure_draws, under_way


def read_try(typed: str, position: Position) -> PlayedTurn:
    """The played turn. If it needs a lucky draw, its draw tile names the tile drawn."""
    try:
        name, colon, text = typed.rpartition(":")
        if colon and one_of("player", name, position.players) != position.to_move:
            raise BadInput(f"it is {position.to_move}'s turn")
        if not (actions := read_actions(text, position)):
            raise BadInput("write a turn as in `play`, such as `rice 3 at C2`")
        return _played(position, actions)
    except BadInput as bad:
        raise BadInput(f"--try {quoted(typed)}: {bad}") from None
    except IllegalAction as illegal:
        raise BadInput(f"--try {quoted(typed)} is illegal: {illegal}") from None


def _played(position: Position, actions: tuple[Action, ...]) -> PlayedTurn:
    pile = pile_of(position)
    placed = (a for a in actions if isinstance(a, steps.Place | steps.Dango))
    draw = next((action for action in placed if action.tile.kind is Kind.DRAW), None)
    if (top := draw.drawing if draw else None) and top not in pile:
        raise IllegalAction("draw", f"no `{top}` is in {position.to_move}'s pile")
    if played := play_turn(position, actions, top):
        return played
    for tile in dict.fromkeys(pile) if draw and not top else ():
        named = [replace(draw, drawing=tile) if draw and a is draw else a for a in actions]
        if played := play_turn(position, named, tile):
            return played
    under_way(position, actions, sure_draws(pile, top)).finish_turn()
    raise AssertionError("an illegal turn raises its rule")
