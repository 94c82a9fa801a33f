"""A small position, as briefly as it can be put: the board as a diagram, and the rest in words."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict

from rules.hanami.model import ABILITY_LIMITS, TIE_SPACES, Options, Position
from rules.hanami.notation import UNSEEN, write_placed
from rules.hanami.tiles import TOKENS, standard_tiles
from rules.hanami.views.export import export_award
from rules.hanami.views.picture.board import board_figure
from rules.hanami.views.picture.sheet import whole_sheet
from rules.ruling import Award


def diagram(position: Position) -> str | None:
    if len(position.ties) >= TIE_SPACES and not position.tiles and not position.tokens:
        return None  # only the scoring is left
    return str(board_figure(position, whole_sheet(position.board)).on_paper("", margin=0))


def facts(position: Position) -> list[tuple[str, str]]:
    """Return a label and a text for each fact that is neither in the diagram nor a default."""
    board, players = position.board, position.players
    collected = {
        name: [f"{count} {token}" for token in TOKENS if (count := position.count(name, token))]
        for name in players
    }
    hands = {name: [tile or UNSEEN for tile in hand] for name, hand in position.hands.items()}
    hidden = [
        f"{space} {write_placed(placed, space, board)}"
        for space, placed in position.tiles.items()
        if placed.under or placed.as_boat or placed.face_down
    ]
    usual = asdict(Options())
    options = [f"{k}: {v}" for k, v in asdict(position.options).items() if v != usual[k]]
    own_set = position.tile_set != standard_tiles()
    limits = [
        item for item in position.ability_limits.items() if item not in ABILITY_LIMITS.items()
    ]
    rows = [
        ("players", ", ".join(f"{p} (to move)" if p == position.to_move else p for p in players)),
        ("board", "" if position.partial else "all of it is shown"),
        ("not in play", _items(at for at in board.layout.spaces if at not in board.terrain)),
        ("tile set", _items(position.tile_set.tiles) if own_set else ""),
        ("limits", _items(f"{ability} {most}" for ability, most in limits)),
        ("tiles", "; ".join(hidden)),
        *_by_player("hand", hands),
        *_by_player("pile", position.piles),
        *_by_player("collected", {name: held for name, held in collected.items() if held}),
        ("tie spaces", _items(position.ties)),
        *_by_player("ability", {name: [held] for name, held in position.abilities.items()}),
        ("passes", f"{position.passes} in a row" if position.passes else ""),
        ("options", _items(options)),
    ]
    return [(label, text) for label, text in rows if text]


def outcome(award: Award) -> str:
    token, park = (export_award(award)[key] for key in ("token", "park"))
    return f"{award.to} takes the {token}" if award.to else f"the {token} at {park} is tied"


def _by_player(label: str, held: Mapping[str, Iterable[object]]) -> list[tuple[str, str]]:
    return [(label, f"{name}: {_items(items) or 'empty'}") for name, items in held.items()]


def _items(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
