"""What composing, grading and explaining ask about a single action."""

from rules.hanami import steps
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind, Tile

SPECIAL_KINDS = (Kind.COPY, Kind.MOVE, Kind.COVER, Kind.DRAW)


def special_of(action: Action) -> str | None:
    """The name of the ability or special tile that an action uses. None if it only adds up."""
    if isinstance(action, steps.Move):
        return Kind.MOVE.value
    if isinstance(action, steps.Place):
        return action.tile.kind.value if action.tile.kind in SPECIAL_KINDS else None
    return None if isinstance(action, steps.Pass) else action.ability.value


def is_idle_swap(action: Action) -> bool:
    return isinstance(action, steps.SwapTokens) and action.first == action.second


def tile_of(action: Action) -> Tile | None:
    """The tile that an action takes from the hand."""
    return Tile(Kind.MOVE) if isinstance(action, steps.Move) else getattr(action, "tile", None)
