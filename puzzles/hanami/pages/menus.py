"""The menus from which the HTML book's reader builds a Hanami turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from puzzles.book.playable import EMPTY, Effect, Menu, Option, Piece
from puzzles.hanami.pages.facts import hand_of
from rules.drawing.marks import marks_for
from rules.drawing.svg import at
from rules.hanami import steps
from rules.hanami.board import Direction, Space
from rules.hanami.engine.placing import can_be_moved, is_normal
from rules.hanami.engine.state import State
from rules.hanami.model import Placed, Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import Kind, Tile, Token
from rules.hanami.views.picture.pieces import ABILITY_ART, placed_face, token_pictogram

A = TypeVar("A", bound=steps.Action)

# In the stock, beside the names of the tiles in hand.
NORMAL = "normal"
ABILITY = "ability"
_DRAWN = "drawn"

# The tags of pieces.
_MINE = "mine"
_MOVABLE = "movable"
_AIMABLE = "aimable"  # a copy that is pointed afresh when it moves


def token_piece(token: Token) -> Piece:
    return Piece(at(0, 0, token_pictogram(token).coloured(), scale=2), f"{token} token")


def token_place(park: Space, token: Token) -> str:
    return f"{token} {park}"


def both_ways(action: A) -> list[A | steps.AbilityUse]:
    """An action, and its other spelling if it is a swap."""
    match action:
        case steps.SwapTokens(ability, first, first_park, second, second_park):
            return [action, steps.SwapTokens(ability, second, second_park, first, first_park)]
        case steps.GreenTea(here, there):
            return [action, steps.GreenTea(there, here)]
    return [action]


class Menus:
    """Builds a puzzle's menus. Only the spaces in `shown` can be picked."""

    def __init__(self, position: Position, shown: Sequence[Space]) -> None:
        self.position = position
        self.marks = marks_for(position.players)
        self.shown = frozenset(shown)
        self.land = [space for space in position.board.land if space in self.shown]
        self.water = [space for space in position.board.water if space in self.shown]
        self.menus: dict[str, Menu] = {}

    def piece(self, placed: Placed, fresh: bool = False) -> Piece:
        options, tags = self.position.options, []
        if placed.owner == self.position.to_move and not (
            fresh and options.same_turn_target == "forbidden"
        ):
            tags.append(_MINE)
            if can_be_moved(placed):
                aimed = placed.tile.kind is Kind.COPY and options.moved_copy == "re-aim"
                tags.append(_AIMABLE if aimed else _MOVABLE)
        states = {
            f"facing {placed.facing!s}": placed.facing is not None,
            "as boat": placed.as_boat,
            "face down": placed.face_down,
        }
        name = " ".join([placed.owner, str(placed.tile), *(s for s in states if states[s])])
        return Piece(placed_face(placed, self.marks[placed.owner]), name, tuple(tags))

    def turn(self, drawn: Tile | None) -> str:
        """Add the menu that starts an action, and return its name. `drawn` is the tile drawn."""
        options = [*self._ability()]
        for tile, count in Counter(hand_of(self.position)).items():
            options.append(self._tile(tile, str(tile), str(tile) + f" ×{count}" * (count > 1)))
        if drawn:
            options.append(self._tile(drawn, _DRAWN, f"{drawn}, drawn"))
        able = self.position.to_move in self.position.abilities and not drawn
        prompt = "Pick a tile, or first your ability." if able else "Pick a tile."
        return self._add(f"turn {drawn}", prompt, options)

    def _add(self, name: str, prompt: str, options: Sequence[Option]) -> str:
        self.menus[name] = Menu(prompt, options)
        return name

    def _new(self, tile: Tile, facing: Direction | None = None, as_boat: bool = False) -> Piece:
        return self.piece(Placed(self.position.to_move, tile, facing, as_boat), fresh=True)

    def _tile(self, tile: Tile, stocked: str, label: str) -> Option:
        piece = self._new(tile)
        return Option(
            str(tile),
            label,
            piece.art,
            uses=(stocked, NORMAL) if is_normal(tile) else (stocked,),
            bars=(ABILITY,),
            gives=(_DRAWN,) if tile.kind is Kind.DRAW else (),
            effect=Effect(hold=piece),
            then=self._where(tile),
        )

    def _where(self, tile: Tile) -> str:
        if tile.kind is Kind.MOVE:
            return self._sources(tile)
        if tile.kind is Kind.COVER:
            own = self._drops("at", [*self.land, *self.water], _MINE)
            return self._add("cover", "pick one of your tiles.", own)
        if tile.kind is Kind.BOAT:
            return self._add("water", "pick empty water.", self._drops("at", self.water))
        return self._landing("at", aimed=tile.kind is Kind.COPY)

    def _drops(self, word: str, spaces: Sequence[Space], needs: str = EMPTY) -> list[Option]:
        return [
            Option(f"{word} {s}", spot=s, needs=needs, effect=Effect(drop=(s,))) for s in spaces
        ]

    def _landing(self, word: str, aimed: bool) -> str:
        drops = self._drops(word, self._open_land)
        if aimed:
            drops = [replace(drop, then=self._facings(drop.spot)) for drop in drops]
        return self._add(f"land {word} {aimed}", "pick empty land.", drops)

    @cached_property
    def _open_land(self) -> list[Space]:
        """Land that is empty, or that the bicycle can empty."""
        slid = {use.source for use in self._ability_uses if isinstance(use, steps.Bicycle)}
        return [space for space in self.land if space in slid or space not in self.position.tiles]

    def _facings(self, space: Space) -> str:
        options = []
        for direction, faced in zip(Direction, self.position.board.ring[space], strict=True):
            if faced:
                copy = self._new(Tile(Kind.COPY), direction)
                effect = Effect(put=(space, copy))
                options.append(Option(f"facing {faced}", faced, copy.art, faced, effect=effect))
        return self._add(f"facing {space}", "pick the space that it faces.", options)

    def _sources(self, move: Tile) -> str:
        targets = {tag: self._landing("to", aimed=tag == _AIMABLE) for tag in (_MOVABLE, _AIMABLE)}
        options = [
            Option(s, spot=s, needs=tag, effect=Effect(take=s, put=(s, self._new(move))), then=then)
            for tag, then in targets.items()
            for s in self.land
        ]
        return self._add("move", "pick one of your tiles that is not fast.", options)

    @cached_property
    def _ability_uses(self) -> list[steps.AbilityUse]:
        return [
            way
            for action in State(self.position).legal_actions()
            if isinstance(action, steps.AbilityUse) and self.shown.issuperset(spaces_of(action))
            for way in both_ways(action)
        ]

    def _ability(self) -> Iterator[Option]:
        """The option for the mover's ability, if any. Each legal use is a path through menus."""
        ability = self.position.abilities.get(self.position.to_move)
        if ability is None:
            return
        root = Option(ability, ability, ABILITY_ART, uses=(ABILITY,), then=ability)
        found: dict[str, tuple[str, dict[Option, None]]] = {ability: ("", {})}
        for use in self._ability_uses:
            name = str(ability)
            picks = self._picks(use)
            for (prompt, option), (following, _) in pairwise([*picks, ("", root)]):
                then = f"{name} {option.words}" if following else ""
                options = found.get(name, ("", {}))[1]
                found[name] = prompt, options | {replace(option, then=then): None}
                name = then
        for name, (prompt, options) in found.items():
            self._add(name, prompt, list(options))
        yield root

    def _picks(self, use: steps.AbilityUse) -> list[tuple[str, Option]]:
        """The prompt and the option of each pick that spells a use of an ability."""
        match use:
            case steps.SwapTokens(_, first, first_park, second, second_park):
                here, there = token_place(first_park, first), token_place(second_park, second)
                taking = Option(
                    here, here, token_piece(first).art, first_park, effect=Effect(take=here)
                )
                trading = Option(
                    f"with {there}",
                    there,
                    token_piece(second).art,
                    second_park,
                    effect=Effect(trade=there),
                )
                return [("pick a token.", taking), ("pick the token to swap it with.", trading)]
            case steps.Taiyaki(tile, space) | steps.Dango(tile, space):
                as_boat = isinstance(use, steps.Taiyaki)
                held = Option(
                    str(tile),
                    str(tile),
                    self._new(tile).art,
                    uses=(str(tile),),
                    gives=(_DRAWN,) if tile.kind is Kind.DRAW and not as_boat else (),
                    effect=Effect(hold=self._new(tile, as_boat=as_boat)),
                )
                return [
                    ("pick a tile.", held),
                    ("pick a space.", self._drops("at", [space], "")[0]),
                ]
            case steps.TurnDown(_, space):
                back = self.piece(self.position.tiles[space]._replace(face_down=True))
                return [
                    ("pick a tile.", Option(space, spot=space, effect=Effect(put=(space, back))))
                ]
            case steps.GreenTea(here, there):
                trading = Option(f"with {there}", spot=there, effect=Effect(trade=there))
                return [_lifting(here), ("pick the tile to swap it with.", trading)]
            case steps.Bicycle(source, target):
                return [_lifting(source), ("pick where it slides.", self._drops("to", [target])[0])]
        # Any other use is picked as its notation runs, and leaves the diagram as it is.
        return [_pick(getattr(use, name), name, link) for name, _, link in use.operands]


def _pick(operand: Space | Token | Tile, name: str, link: str) -> tuple[str, Option]:
    words = f"{link} {operand}".strip()
    if isinstance(operand, Token):
        return f"pick the token that you {name}.", Option(words, operand, token_piece(operand).art)
    if isinstance(operand, Tile):
        return "pick a tile.", Option(words, str(operand), uses=(str(operand),))
    return f"pick the {name}.", Option(words, spot=operand)


def _lifting(space: Space) -> tuple[str, Option]:
    return "pick a tile.", Option(space, spot=space, effect=Effect(take=space))
