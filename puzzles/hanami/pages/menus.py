"""The menus from which the HTML book's reader builds a legal Hanami turn.

`static/hanami/attempt.js` walks them, and moves the pieces as they say. The *stock* has a name for
each thing that the reader may still use, such as a tile in hand.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from puzzles.book.playable import Piece
from puzzles.hanami.pages.board import (
    AIMABLE,
    EMPTY,
    FRESH,
    MINE,
    MOVABLE,
    TARGET,
    tile_piece,
    token_piece,
    token_place,
)
from puzzles.hanami.pages.pictures import move_text
from rules.english import sentence
from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.engine.placing import is_normal
from rules.hanami.engine.state import State
from rules.hanami.model import Placed, Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import Kind, Tile, Token
from rules.hanami.views.picture.pieces import ABILITY_ART

A = TypeVar("A", bound=steps.Action)
Refusals = Sequence[tuple[str, str]]

TURN = "turn"  # the menu that starts an action

# In the stock, beside the names of the tiles in hand.
NORMAL = "normal"
ABILITY = "ability"
PASS = "pass"
_PLACED = "placed"
_PASSED = "passed"

_TAKEN = ("", "The space must be empty.")
_PARK = (Terrain.PARK, "Nothing goes on a park.")
_TOO_FRESH = (FRESH, "In this puzzle, a tile placed in this turn cannot be moved or covered.")


@dataclass(frozen=True)
class Effect:
    """What an option does to the pieces. They apply in the order of these fields."""

    hold: Piece | None = None  # pick up a new piece
    take: str | None = None  # pick up the piece at a place
    drop: str | None = None  # put the held piece here
    trade: str | None = None  # put it here, and what was here where it was taken from
    put: tuple[str, Piece] | None = None
    exchange: tuple[Token, Token] | None = None  # give a collected token, and take a tied one
    draws: bool | None = None  # a tile is drawn once the action is complete


@dataclass(frozen=True)
class Option:
    """One pick. The words of the picks up to one with no `then` spell an action."""

    words: str
    label: str | None = None  # of its button; with none, it is picked by its spot alone
    icon: Piece | None = None
    spot: str | None = None
    needs: str | None = None  # a tag that its spot must have
    uses: tuple[str, ...] | None = None  # must be in the stock, and then leave it
    bars: tuple[str, ...] | None = None  # leave the stock if they are in it
    gives: tuple[str, ...] | None = None
    effect: Effect | None = None
    then: str | None = None  # the next menu


@dataclass(frozen=True)
class Menu:
    """A spot that is no option gets the first of `refusals` whose tag it has. "" suits any."""

    prompt: str
    options: Sequence[Option]
    refusals: Refusals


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
        self.shown = frozenset(shown)
        self.land = [space for space in position.board.land if space in self.shown]
        self.water = [space for space in position.board.water if space in self.shown]
        self.menus: dict[str, Menu] = {}

    def build(self, tiles: Sequence[Tile]) -> dict[str, Menu]:
        """Every menu, by name. `tiles` are those that the reader holds or may draw."""
        passing = Option(PASS, PASS, uses=(PASS,), bars=(ABILITY,), gives=(_PASSED,))
        options = [*self._ability(), *map(self._tile, dict.fromkeys(tiles)), passing]
        self._add(TURN, "", options, [("", "Pick a tile from your hand first.")])
        return self.menus

    def _add(self, name: str, prompt: str, options: Sequence[Option], refusals: Refusals) -> str:
        self.menus[name] = Menu(prompt, options, refusals)
        return name

    def _new(self, tile: Tile, facing: Direction | None = None, as_boat: bool = False) -> Piece:
        placed = Placed(self.position.to_move, tile, facing, as_boat)
        return tile_piece(self.position, placed, fresh=True)

    def _tile(self, tile: Tile) -> Option:
        piece = self._new(tile)
        return Option(
            str(tile),
            str(tile),
            piece,
            uses=(str(tile), NORMAL) if is_normal(tile) else (str(tile),),
            bars=(ABILITY,),
            gives=(_PLACED,),
            effect=Effect(hold=piece, draws=tile.kind is Kind.DRAW),
            then=self._where(tile),
        )

    def _where(self, tile: Tile) -> str:
        if tile.kind is Kind.MOVE:
            return self._sources(tile)
        if tile.kind is Kind.COVER:
            own = self._drops("at", [*self.land, *self.water], TARGET)
            refusals = [_TOO_FRESH, ("", "The cover goes on one of your own tiles.")]
            return self._add("cover", "pick one of your tiles.", own, refusals)
        if tile.kind is Kind.BOAT:
            refusals = [_PARK, (Terrain.LAND, "A boat goes on water."), _TAKEN]
            return self._add("water", "pick empty water.", self._drops("at", self.water), refusals)
        return self._landing("at", aimed=tile.kind is Kind.COPY)

    def _drops(self, word: str, spaces: Sequence[Space], needs: str | None = EMPTY) -> list[Option]:
        return [Option(f"{word} {s}", spot=s, needs=needs, effect=Effect(drop=s)) for s in spaces]

    def _landing(self, word: str, aimed: bool) -> str:
        drops = self._drops(word, self._open_land)
        if aimed:
            drops = [replace(drop, then=self._facings(str(drop.spot))) for drop in drops]
        refusals = [_PARK, (Terrain.WATER, "Only a boat goes on water."), _TAKEN]
        return self._add(f"land {word} {aimed}", "pick empty land.", drops, refusals)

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
                options.append(Option(f"facing {faced}", faced, copy, faced, effect=effect))
        refusals = [("", "A copy faces a space next to it.")]
        return self._add(f"facing {space}", "pick the space that it faces.", options, refusals)

    def _sources(self, move: Tile) -> str:
        targets = {tag: self._landing("to", aimed=tag == AIMABLE) for tag in (MOVABLE, AIMABLE)}
        options = [
            Option(s, spot=s, needs=tag, effect=Effect(take=s, put=(s, self._new(move))), then=then)
            for tag, then in targets.items()
            for s in self.land
        ]
        refusals = [
            _TOO_FRESH,
            (MINE, "A tile that is fast or face down cannot be moved."),
            ("", "You can move only a tile of your own."),
        ]
        return self._add("move", "pick one of your tiles that is not fast.", options, refusals)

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
        found: dict[str, tuple[str, dict[Option, None]]] = {}
        for use in self._ability_uses:
            name = str(ability)
            picks = self._picks(use)
            for prompt, option in picks[:-1]:
                then = f"{name} {option.words}"
                found.setdefault(name, (prompt, {}))[1][replace(option, then=then)] = None
                name = then
            prompt, last = picks[-1]
            found.setdefault(name, (prompt, {}))[1][replace(last, gives=self._gives(use))] = None
        found.setdefault(ability, ("", {}))
        card = CARDS[ability]
        needs = card.with_limit(card.needs, self.position.ability_limits)
        refusals = [("", sentence(f"{card.title}: {needs}"))]
        for name, (prompt, options) in found.items():
            self._add(name, prompt, list(options), refusals)
        name = move_text(ability)
        icon = Piece(ABILITY_ART, name)
        yield Option(name, name, icon, uses=(ABILITY,), bars=(PASS,), then=ability)

    def _gives(self, use: steps.AbilityUse) -> tuple[str, ...] | None:
        """What a use adds to the stock: that a tile is placed, or that none can be."""
        state = State(self.position)
        state.apply(use)
        if state.fresh:
            return (_PLACED,)
        return (PASS,) if state.can_finish_turn() else None

    def _picks(self, use: steps.AbilityUse) -> list[tuple[str, Option]]:
        """The prompt and the option of each pick that spells a use of an ability."""
        match use:
            case steps.SwapTokens(_, first, first_park, second, second_park):
                here, there = token_place(first_park, first), token_place(second_park, second)
                taking = Option(
                    here, here, token_piece(first), first_park, effect=Effect(take=here)
                )
                trading = Option(
                    f"with {there}",
                    there,
                    token_piece(second),
                    second_park,
                    effect=Effect(trade=there),
                )
                return [("pick a token.", taking), ("pick the token to swap it with.", trading)]
            case steps.Taiyaki(tile, space) | steps.Dango(tile, space):
                as_boat = isinstance(use, steps.Taiyaki)
                held = Option(
                    str(tile),
                    str(tile),
                    self._new(tile),
                    uses=(str(tile),),
                    effect=Effect(
                        hold=self._new(tile, as_boat=as_boat),
                        draws=tile.kind is Kind.DRAW and not as_boat,
                    ),
                )
                return [
                    ("pick a tile.", held),
                    ("pick a space.", self._drops("at", [space], None)[0]),
                ]
            case steps.TurnDown(_, space):
                back = tile_piece(
                    self.position, self.position.tiles[space]._replace(face_down=True)
                )
                return [
                    ("pick a tile.", Option(space, spot=space, effect=Effect(put=(space, back))))
                ]
            case steps.GreenTea(here, there):
                trading = Option(f"with {there}", spot=there, effect=Effect(trade=there))
                return [_lifting(here), ("pick the tile to swap it with.", trading)]
            case steps.Bicycle(source, target):
                return [_lifting(source), ("pick where it slides.", self._drops("to", [target])[0])]
            case steps.Takoyaki(give, take):
                prompt, taking = _pick(take, "take", "for")
                taking = replace(taking, effect=Effect(exchange=(give, take)))
                return [_pick(give, "give", ""), (prompt, taking)]
        # Any other use is picked as its notation runs, and leaves the diagram as it is.
        return [_pick(getattr(use, name), name, link) for name, _, link in use.operands]


def _pick(operand: Space | Token | Tile, name: str, link: str) -> tuple[str, Option]:
    words = f"{link} {operand}".strip()
    if isinstance(operand, Token):
        return f"pick the token that you {name}.", Option(words, operand, token_piece(operand))
    if isinstance(operand, Tile):
        return "pick a tile.", Option(words, str(operand), uses=(str(operand),))
    return f"pick the {name}.", Option(words, spot=operand)


def _lifting(space: Space) -> tuple[str, Option]:
    return "pick a tile.", Option(space, spot=space, effect=Effect(take=space))
