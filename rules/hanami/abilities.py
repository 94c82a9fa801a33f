"""The table of abilities: each one's name, action, notation, export form and wording.

It holds no rule logic. Each engine, and the search, writes the effects for itself.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from string import Formatter
from typing import Any, ClassVar, NamedTuple

from rules.english import listed
from rules.hanami.board import Space
from rules.hanami.tiles import Tile, Token


class Ability(StrEnum):
    TORII = "torii"
    FRUIT_SANDWICH = "fruit-sandwich"
    TAKOYAKI = "takoyaki"
    TAIYAKI = "taiyaki"
    DANGO = "dango"
    AKKOROKAMUI = "akkorokamui"
    RAINY_DAY = "rainy-day"
    GREEN_TEA = "green-tea"
    BICYCLE = "bicycle"


# Ours, which a box can replace: the greatest strength that each of these takes.
ABILITY_LIMITS = {Ability.DANGO: 2, Ability.RAINY_DAY: 2}


class Operand(NamedTuple):
    """A field of an action, and the word that comes before it in the notation, if any."""

    name: str
    type: object  # `Space`, `Token` or `Tile`
    link: str


class _Use:
    """A use of an ability. Reading, writing, the export and its schema follow from the keywords.

    `notation` is what follows the ability's name. `exported` gives each key of the export its
    field, or its list of fields; by default every field is exported under its own name.
    """

    __slots__ = ()
    operands: ClassVar[tuple[Operand, ...]]
    exported: ClassVar[Mapping[str, str | list[str]]]
    _template: ClassVar[str]
    _space_fields: ClassVar[list[str]]

    def __init_subclass__(
        cls, notation: str = "", exported: Mapping[str, str | list[str]] | None = None
    ) -> None:
        if not notation:  # `slots=True` makes the class a second time, without the keywords
            return
        types = cls.__annotations__
        parts = [(name, link) for link, name, _, _ in Formatter().parse(notation) if name]
        cls.operands = tuple(Operand(name, types[name], link.strip()) for name, link in parts)
        cls.exported = exported or {name: name for name in types if name != "ability"}
        cls._template = "{0.ability} " + notation.replace("{", "{0.")
        cls._space_fields = [operand.name for operand in cls.operands if operand.type is Space]

    def __str__(self) -> str:
        return self._template.format(self)

    def named_spaces(self) -> tuple[Space, ...]:
        """Return the spaces that the action names, in the order of its notation."""
        return tuple([getattr(self, name) for name in self._space_fields])

    def named_tokens(self) -> tuple[Token, ...]:
        """Return the token types that the action names, in the order of its notation."""
        return tuple(getattr(self, each.name) for each in self.operands if each.type is Token)


@dataclass(frozen=True, slots=True)
class SwapTokens(
    _Use,
    notation="{first} {first_park} with {second} {second_park}",
    exported={"parks": ["first_park", "second_park"], "tokens": ["first", "second"]},
):
    ability: Ability  # torii or fruit sandwich
    first: Token
    first_park: Space
    second: Token
    second_park: Space


@dataclass(frozen=True, slots=True)
class Takoyaki(_Use, notation="{give} for {take}"):
    ability: ClassVar[Ability] = Ability.TAKOYAKI
    give: Token
    take: Token


@dataclass(frozen=True, slots=True)
class Taiyaki(_Use, notation="{tile} at {space}"):
    ability: ClassVar[Ability] = Ability.TAIYAKI
    tile: Tile
    space: Space


@dataclass(frozen=True, slots=True)
class Dango(_Use, notation="{tile} at {space}"):
    ability: ClassVar[Ability] = Ability.DANGO
    tile: Tile
    space: Space
    drawing: Tile | None = None  # what a draw tile brings, if the record says

    def __str__(self) -> str:
        return _Use.__str__(self) + (f" drawing {self.drawing}" if self.drawing else "")


@dataclass(frozen=True, slots=True)
class TurnDown(_Use, notation="{space}"):
    ability: Ability  # akkorokamui or rainy day
    space: Space


@dataclass(frozen=True, slots=True)
class GreenTea(_Use, notation="{first} with {second}", exported={"spaces": ["first", "second"]}):
    ability: ClassVar[Ability] = Ability.GREEN_TEA
    first: Space
    second: Space


@dataclass(frozen=True, slots=True)
class Bicycle(_Use, notation="{source} to {target}", exported={"from": "source", "to": "target"}):
    ability: ClassVar[Ability] = Ability.BICYCLE
    source: Space
    target: Space


AbilityUse = SwapTokens | Takoyaki | Taiyaki | Dango | TurnDown | GreenTea | Bicycle


@dataclass(frozen=True)
class Card:
    """One row of the table. `does` and `needs` go through `with_limit` before they are shown."""

    ability: Ability
    action: type[AbilityUse]
    does: str  # for a book's rules pages
    needs: str  # why a use was refused, in words that cover every cause
    theme: str  # the puzzle theme of the same name
    narration: str  # a use in a solution; `was` lists the tiles that lay on its spaces
    example: tuple[str, str] | None  # what follows the name, and a gloss on it

    @property
    def title(self) -> str:
        return self.ability.replace("-", " ").capitalize()

    def with_limit(self, text: str, limits: Mapping[Ability, int]) -> str:
        """Return the text with `{limit}` filled in, and `{strengths}`, as in `1 or 2`."""
        limit = limits.get(self.ability, 0)
        return text.format(limit=limit, strengths=listed(range(1, limit + 1), "or"))

    def use(self, operands: Mapping[Any, Iterable[Any]], **others: Any) -> AbilityUse:
        """Return the action whose operands of each type are these, in the order of its notation."""
        left = {kind: iter(values) for kind, values in operands.items()}
        values = {each.name: next(left[each.type]) for each in self.action.operands} | others
        if fields(self.action)[0].name == "ability":
            values["ability"] = self.ability
        return self.action(**values)


_SWAP_DOES = "Swap two tokens in different parks. No park may get two of one type."
_SWAP_NEEDS = (
    "the tokens must lie in two different parks, and neither park may end with two of a type"
)
_SWAP_NARRATION = "The swap puts the {first} in {second_park} and the {second} in {first_park}."
_TURN_DOWN_NARRATION = "Turned face down, {was[0]} at {space} counts for nothing."

_CARDS = (
    Card(
        Ability.TORII,
        SwapTokens,
        does=_SWAP_DOES,
        needs=_SWAP_NEEDS,
        theme="The torii swaps two tokens.",
        narration=_SWAP_NARRATION,
        example=("rice L7 with lantern N8", "they swap"),
    ),
    Card(
        Ability.FRUIT_SANDWICH,
        SwapTokens,
        does=_SWAP_DOES,
        needs=_SWAP_NEEDS,
        theme="The fruit sandwich swaps two tokens.",
        narration=_SWAP_NARRATION,
        example=None,
    ),
    Card(
        Ability.TAKOYAKI,
        Takoyaki,
        does="Swap a token that you have collected with one on the tie spaces.",
        needs="the player must own the token given, and the one taken must be on a tie space",
        theme="Takoyaki trades a token with the tie spaces.",
        narration="Takoyaki gives up one {give} for the {take} on the tie spaces.",
        example=("rice for lantern", "give rice, take lantern"),
    ),
    Card(
        Ability.TAIYAKI,
        Taiyaki,
        does="Put any tile with a strength from your hand on empty water. It is now just a fast "
        "boat of that strength.",
        needs="it needs a tile with a printed strength, and empty water",
        theme="Taiyaki sends a land tile to sea.",
        narration="Taiyaki makes your {tile} a boat at {space}, where it counts for every type.",
        example=("cat 2 at P9", "as a boat"),
    ),
    Card(
        Ability.DANGO,
        Dango,
        does="Place a tile of strength {strengths} from your hand as if it were fast.",
        needs="it needs a tile of printed strength {strengths}, placed as its kind is",
        theme="Dango makes room for a second tile that is not fast.",
        narration="Dango places your {tile} at {space} as a fast tile, so any tile can follow.",
        example=("cat 2 at P8", "placed as fast"),
    ),
    Card(
        Ability.AKKOROKAMUI,
        TurnDown,
        does="Turn anyone's boat face down, so that it counts for nothing.",
        needs="there is no face-up boat there",
        theme="Akkorokamui sinks a boat.",
        narration=_TURN_DOWN_NARRATION,
        example=("P9", "that boat turns over"),
    ),
    Card(
        Ability.RAINY_DAY,
        TurnDown,
        does="Turn anyone's blossom, lantern or rice tile of strength {limit} or less face down. "
        "It still fills its space, but counts for nothing.",
        needs="it needs a face-up blossom, lantern or rice tile on land, of strength {limit} "
        "or less",
        theme="Rainy day washes out a weak tile.",
        narration=_TURN_DOWN_NARRATION,
        example=("P8", "that tile turns over"),
    ),
    Card(
        Ability.GREEN_TEA,
        GreenTea,
        does="Swap one of your blossom, lantern or rice tiles on the board with anyone's tile of "
        "the same type.",
        needs="it needs two face-up tiles of one type on land, one of them the player's",
        theme="Green tea makes two tiles change places.",
        narration="Green tea brings {was[0]} to {second}, and {was[1]} to {first}.",
        example=("P8 with K6", "two tiles swap"),
    ),
    Card(
        Ability.BICYCLE,
        Bicycle,
        does="Slide anyone's tile on land to an empty land space next to it. A copy keeps its "
        "direction.",
        needs="it needs a tile on land, and empty land next to it",
        theme="The bicycle slides a tile.",
        narration="The bicycle slides {was[0]} from {source} to {target}.",
        example=("P8 to P9", "the tile slides"),
    ),
)
CARDS: Mapping[Ability, Card] = {card.ability: card for card in _CARDS}
