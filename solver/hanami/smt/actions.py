"""An action as terms, either pinned to a written action or free for Z3 to choose."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Direction, Space
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Tile, TileSet, Token
from solver.hanami.smt.encoding import Encoder, encode_face
from solver.hanami.smt.geometry import next_hex
from solver.hanami.smt.state import NO_FACE, NOTHING, Face
from solver.smt.choice import OneOf
from solver.smt.figures import terms_in
from solver.smt.session import Values
from solver.smt.terms import FALSE, TRUE, Bool, Num, all_of


class Basic(StrEnum):
    """The verbs that are not abilities."""

    PLACE = "place"
    MOVE = "move"
    PASS = "pass"


Verb = Basic | Ability

_EITHER_WAY = (Ability.TORII, Ability.FRUIT_SANDWICH, Ability.GREEN_TEA)


class Operands(NamedTuple):
    """All that an action can name. With two spaces, `first` is the source."""

    tile: Tile | None = None
    first: Space | None = None
    second: Space | None = None
    first_token: Token | None = None
    second_token: Token | None = None
    facing: Direction | None = None


@dataclass(frozen=True)
class ActionTerms:
    """A verb with its `Operands` as terms. If not `active` it is skipped, and chooses nothing."""

    verb: Verb
    active: Bool = TRUE
    tile: OneOf[Tile] = NOTHING
    first: OneOf[Space] = NOTHING
    second: OneOf[Space] = NOTHING
    first_token: OneOf[Token] = NOTHING
    second_token: OneOf[Token] = NOTHING
    facing: OneOf[Direction] = NOTHING
    aimed: Bool = FALSE  # `facing` is written, even if it names no adjacent space
    face: Face = NO_FACE  # that of `tile`
    drawing: OneOf[Tile] = NOTHING
    well_formed: Bool = TRUE  # it makes the choices that its verb needs, and no others

    @property
    def choices(self) -> tuple[OneOf[Any], ...]:
        return self.tile, self.first, self.second, self.first_token, self.second_token, self.facing

    def performs(self, verb: Verb, operands: Operands) -> Bool:
        """Whether it is the action with this verb and these operands. A swap matches either way."""
        if verb is not self.verb:
            return FALSE
        _, first, second, first_token, second_token, _ = operands
        turned = Operands(None, second, first, second_token, first_token)
        return self._names(operands) | (self._names(turned) if verb in _EITHER_WAY else FALSE)

    def _names(self, operands: Operands) -> Bool:
        # The move tile is not named: there is only one kind of it.
        pairs = list(zip(self.choices, operands, strict=True))[self.verb is Basic.MOVE :]
        return all_of(~choice.made if named is None else choice[named] for choice, named in pairs)


def operands_of(action: steps.Action) -> tuple[Verb, Operands]:
    match action:
        case steps.Place(tile, space, facing):
            return Basic.PLACE, Operands(tile, space, facing=_direction(space, facing))
        case steps.Move(source, target, facing):
            return Basic.MOVE, Operands(None, source, target, facing=_direction(target, facing))
        case steps.Pass():
            return Basic.PASS, Operands()
    spaces, tokens = (*action.named_spaces(), None, None), (*action.named_tokens(), None, None)
    held = getattr(action, "tile", None)
    return action.ability, Operands(held, spaces[0], spaces[1], tokens[0], tokens[1])


def spaces_named(actions: Iterable[steps.Action]) -> list[Space]:
    """The spaces whose tile or tokens the actions change."""
    named = (operands_of(action)[1] for action in actions)
    return [space for operands in named for space in (operands.first, operands.second) if space]


def encode_actions(
    written: Iterable[steps.Action], tiles: TileSet, encoder: Encoder
) -> list[ActionTerms]:
    return [_encode_action(action, tiles, encoder) for action in written]


def _encode_action(action: steps.Action, tiles: TileSet, encoder: Encoder) -> ActionTerms:
    verb, operands = operands_of(action)
    move_tile = next((tile for tile in tiles.tiles if tile.kind is Kind.MOVE), Tile(Kind.MOVE))
    tile = move_tile if verb is Basic.MOVE else operands.tile

    def encoded(operand: Any, others: Iterable[Any] = ()) -> OneOf[Any]:
        return NOTHING if operand is None else encoder.one_of(operand, others)

    return ActionTerms(
        verb,
        tile=encoded(tile),
        first=encoded(operands.first),
        second=encoded(operands.second),
        first_token=encoded(operands.first_token, TOKENS),
        second_token=encoded(operands.second_token, TOKENS),
        facing=encoded(operands.facing),
        aimed=encoder.flag(getattr(action, "facing", None) is not None),
        face=encode_face(tile, encoder),
        drawing=encoded(getattr(action, "drawing", None)),
    )


def action_terms(actions: Iterable[ActionTerms]) -> list[Bool | Num]:
    """The terms whose values `read_actions` needs."""
    return list(terms_in([(it.active, [choice.index for choice in it.choices]) for it in actions]))


def read_actions(actions: Iterable[ActionTerms], values: Values) -> tuple[steps.Action, ...]:
    """The active actions of a model, as steps."""
    return tuple(
        _action(action.verb, *(choice.read(values) for choice in action.choices))
        for action in actions
        if values[action.active]
    )


def _action(verb: Verb, *operands: Any) -> steps.Action:
    tile, first, second, first_token, second_token, direction = operands
    facing = None if direction is None else next_hex(second or first, direction)
    match verb:
        case Basic.PLACE:
            return steps.Place(tile, first, facing)
        case Basic.MOVE:
            return steps.Move(first, second, facing)
        case Basic.PASS:
            return steps.Pass()
    by_type = {Tile: [tile], Space: [first, second], Token: [first_token, second_token]}
    return CARDS[verb].use(by_type)


def _direction(space: Space, facing: steps.Facing | None) -> Direction | None:
    if facing is None or isinstance(facing, Direction):
        return facing
    return next((way for way in Direction if next_hex(space, way) == facing), None)
