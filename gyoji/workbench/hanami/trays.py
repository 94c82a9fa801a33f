"""What there is to put down: the pieces that are left, and the mover's actions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzles.book.playable import Piece
from puzzles.hanami.pages.board import tile_piece, token_piece
from rules.hanami.abilities import CARDS, Card
from rules.hanami.engine import hand
from rules.hanami.engine.pieces import Pieces
from rules.hanami.model import Placed, Position
from rules.hanami.tiles import TOKENS, Kind, Tile, Token


@dataclass(frozen=True)
class Stock:
    """A kind of tile or token in a tray."""

    name: str
    piece: Piece
    left: int
    aims: bool = False  # it needs a space to face
    covers: bool = False


@dataclass(frozen=True)
class Part:
    """Some words of an action, then a `space`, `facing`, `re-aim`, `token` or `tile` to pick."""

    words: str
    pick: str
    prompt: str


@dataclass(frozen=True)
class Offer:
    """An action that the mover can begin."""

    name: str
    parts: Sequence[Part]
    piece: Piece | None = None  # None for an ability
    count: int = 1


def tile_tray(position: Position, player: str) -> Iterator[Stock]:
    left: Counter[Tile | None] = Counter(position.tile_set.tiles)
    left.subtract(position.hands.get(player, ()))
    for placed in position.tiles.values():
        left.subtract((placed.tile, placed.under) if placed.owner == player else ())
    for name, tile in position.tile_set.by_name.items():
        piece = tile_piece(position, Placed(player, tile))
        yield Stock(name, piece, left[tile], tile.kind is Kind.COPY, tile.kind is Kind.COVER)


def token_tray(position: Position) -> Iterator[Stock]:
    for token in TOKENS:
        used = sum(held.count(token) for held in (*position.tokens.values(), position.ties))
        used += sum(position.count(player, token) for player in position.players)
        yield Stock(token, token_piece(token), position.tokens_per_type - used)


def offers(position: Position) -> Iterator[Offer]:
    mover = position.to_move
    for tile in hand.playable(Pieces(position)):
        parts = [Part(f"{tile} at", "space", f"Tap where the {tile} goes.")]
        aim = "Tap the space that the copy faces."
        if tile.kind is Kind.COPY:
            parts.append(Part("facing", "facing", aim))
        if tile.kind is Kind.MOVE:
            source = Part("move", "space", "Tap the tile to move.")
            parts = [
                source,
                Part("to", "space", "Tap where it goes."),
                Part("facing", "re-aim", aim),
            ]
        piece = tile_piece(position, Placed(mover, tile))
        yield Offer(str(tile), parts, piece, position.hands.get(mover, ()).count(tile))
    if ability := position.abilities.get(mover):
        yield Offer(ability, list(_ability_parts(CARDS[ability])))


def _ability_parts(card: Card) -> Iterator[Part]:
    picks: dict[object, str] = {Token: "token", Tile: "tile"}
    for place, (name, kind, link) in enumerate(card.action.operands):
        pick = picks.get(kind, "space")
        what = {"give": "token to give", "take": "token to take", "source": "tile to slide"}.get(
            name, f"{name} {pick}" if name in ("first", "second") else name.replace("_", " ")
        )
        yield Part(link if place else card.ability, pick, f"{card.title}: pick the {what}.")
