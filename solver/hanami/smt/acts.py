"""An action as terms: pinned to one that was written, or free for Z3 to choose."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Direction, Space
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Tile, TileSet, Token
from solver.hanami.smt.geometry import next_hex
from solver.hanami.smt.given import Giving, given_face
from solver.hanami.smt.state import NO_FACE, NOTHING, Face
from solver.smt.choice import OneOf
from solver.smt.session import Values
from solver.smt.terms import FALSE, TRUE, Bool, Num, all_of


class Plain(StrEnum):
    """The actions that are no ability."""

    PLACE = "place"
    MOVE = "move"
    PASS = "pass"


Verb = Plain | Ability

_EITHER_WAY = (Ability.TORII, Ability.FRUIT_SANDWICH, Ability.GREEN_TEA)


class Words(NamedTuple):
    """What any action can name. `first` is where it starts, and `second` where it ends."""

    tile: Tile | None = None
    first: Space | None = None
    second: Space | None = None
    first_token: Token | None = None
    second_token: Token | None = None
    facing: Direction | None = None


@dataclass(frozen=True)
class Act:
    """`Words` as terms. An act that is not `active` is no action, and chooses nothing."""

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

    def performs(self, verb: Verb, words: Words) -> Bool:
        """Whether it is this action. A swap is the same either way round."""
        if verb is not self.verb:
            return FALSE
        turned = Words(None, words.second, words.first, words.second_token, words.first_token)
        return self._names(words) | (self._names(turned) if verb in _EITHER_WAY else FALSE)

    def _names(self, words: Words) -> Bool:
        # The move tile is not named: there is only one kind of it.
        pairs = list(zip(self.choices, words, strict=True))[self.verb is Plain.MOVE :]
        return all_of(~choice.made if word is None else choice[word] for choice, word in pairs)


def words_of(action: steps.Action) -> tuple[Verb, Words]:
    match action:
        case steps.Place(tile, space, facing):
            return Plain.PLACE, Words(tile, space, facing=_direction(space, facing))
        case steps.Move(source, target, facing):
            return Plain.MOVE, Words(None, source, target, facing=_direction(target, facing))
        case steps.Pass():
            return Plain.PASS, Words()
    spaces, tokens = (*action.named_spaces(), None, None), (*action.named_tokens(), None, None)
    held = getattr(action, "tile", None)
    return action.ability, Words(held, spaces[0], spaces[1], tokens[0], tokens[1])


def spaces_named(actions: Iterable[steps.Action]) -> list[Space]:
    """The spaces that actions change."""
    named = (words_of(action)[1] for action in actions)
    return [space for words in named for space in (words.first, words.second) if space]


def given_acts(actions: Iterable[steps.Action], tiles: TileSet, giving: Giving) -> list[Act]:
    return [_given_act(action, tiles, giving) for action in actions]


def _given_act(action: steps.Action, tiles: TileSet, giving: Giving) -> Act:
    verb, words = words_of(action)
    move_tile = next((tile for tile in tiles.tiles if tile.kind is Kind.MOVE), Tile(Kind.MOVE))
    tile = move_tile if verb is Plain.MOVE else words.tile

    def given(word: Any, others: Iterable[Any] = ()) -> OneOf[Any]:
        return NOTHING if word is None else giving.one_of(word, others)

    return Act(
        verb,
        tile=given(tile),
        first=given(words.first),
        second=given(words.second),
        first_token=given(words.first_token, TOKENS),
        second_token=given(words.second_token, TOKENS),
        facing=given(words.facing),
        aimed=giving.flag(getattr(action, "facing", None) is not None),
        face=given_face(tile, giving),
        drawing=given(getattr(action, "drawing", None)),
    )


def act_terms(acts: Iterable[Act]) -> list[Bool | Num]:
    """What `read_actions` needs."""
    terms: list[Bool | Num] = []
    for act in acts:
        terms.append(act.active)
        terms += (choice.index for choice in act.choices)
    return terms


def read_actions(acts: Iterable[Act], values: Values) -> tuple[steps.Action, ...]:
    return tuple(
        _action(act.verb, *(choice.read(values) for choice in act.choices))
        for act in acts
        if values[act.active]
    )


def _action(verb: Verb, *words: Any) -> steps.Action:
    tile, first, second, first_token, second_token, direction = words
    facing = None if direction is None else next_hex(second or first, direction)
    match verb:
        case Plain.PLACE:
            return steps.Place(tile, first, facing)
        case Plain.MOVE:
            return steps.Move(first, second, facing)
        case Plain.PASS:
            return steps.Pass()
    operands = {Tile: [tile], Space: [first, second], Token: [first_token, second_token]}
    return CARDS[verb].use(operands)


def _direction(space: Space, facing: steps.Facing | None) -> Direction | None:
    if facing is None or isinstance(facing, Direction):
        return facing
    return next((way for way in Direction if next_hex(space, way) == facing), None)
