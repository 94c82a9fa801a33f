"""A game in the middle of a turn, as terms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.model import Ability, Options
from rules.hanami.tiles import Kind, Tile, Token
from solver.hanami.smt.geometry import Area
from solver.smt.choice import OneOf
from solver.smt.terms import FALSE, TRUE, Bool, Num, choose, num, truth

NOTHING: OneOf[Any] = OneOf({})
ZERO = num(0)
TIE_SPACES = 4

Violations = dict[str, Bool]  # by rule id, whether it is broken; the plainest cause is first


class Face(NamedTuple):
    """What is printed on a tile."""

    kind: OneOf[Kind] = NOTHING
    strength: Num = ZERO
    fast: Bool = FALSE

    def when(self, condition: Bool, otherwise: "Face") -> "Face":
        if self is otherwise:
            return self
        return Face(
            self.kind.when(condition, otherwise.kind),
            choose(condition, self.strength, otherwise.strength),
            condition.pick(self.fast, otherwise.fast),
        )


NO_FACE = Face()


class Cell(NamedTuple):
    """What lies on a space. Unless it is `filled`, the other fields mean nothing."""

    filled: Bool = FALSE
    owner: OneOf[str] = NOTHING
    face: Face = NO_FACE
    facing: OneOf[Direction] = NOTHING
    as_boat: Bool = FALSE
    face_down: Bool = FALSE
    under: Face = NO_FACE
    just_placed: Bool = FALSE  # placed in this turn

    def when(self, condition: Bool, otherwise: "Cell") -> "Cell":
        """This cell if the condition holds, or else the other."""
        filled = condition.pick(self.filled, otherwise.filled)
        if otherwise.filled is FALSE or self.filled is FALSE:
            return (otherwise if self.filled is FALSE else self)._replace(filled=filled)
        return Cell(
            filled,
            self.owner.when(condition, otherwise.owner),
            self.face.when(condition, otherwise.face),
            self.facing.when(condition, otherwise.facing),
            condition.pick(self.as_boat, otherwise.as_boat),
            condition.pick(self.face_down, otherwise.face_down),
            self.under.when(condition, otherwise.under),
            condition.pick(self.just_placed, otherwise.just_placed),
        )


EMPTY = Cell()


@dataclass(frozen=True)
class Hand:
    """The tiles of the player to move that are not on the board."""

    listed: bool = True
    held: Mapping[Tile, Num] = field(default_factory=dict)
    unseen: Num = ZERO
    rest: Mapping[Tile, Num] = field(default_factory=dict)  # see `unshown_tiles`
    rest_size: Num = ZERO
    pile: tuple[Tile, ...] | None = None
    taken: Num = ZERO  # from the top of `pile`


@dataclass(frozen=True)
class State:
    """The board, tokens and hand. Only the spaces that a rule looks at become terms."""

    board: Area
    players: tuple[str, ...]
    mover: str
    options: Options
    limits: Mapping[Ability, int]  # the greatest strength that dango and a rainy day can take
    start: Callable[[Space], Cell]  # the board before the turn
    tokens: Mapping[Space, Mapping[Token, Bool]]  # only the parks that are encoded
    elsewhere: Mapping[Token, Bool]  # whether a type lies in a park that is not encoded
    collected: Mapping[str, Mapping[Token, Num]]
    ties: Mapping[Token, Num]
    on_tie_spaces: Mapping[Token, Bool]
    hand: Hand = field(default_factory=Hand)
    ability: OneOf[Ability] = NOTHING  # the mover's, if unused
    passes: Num = ZERO
    partial: Bool = FALSE
    changed: Mapping[Space, Cell] = field(default_factory=dict)
    begun: Bool = FALSE  # some action has been taken in this turn
    placed: Bool = FALSE  # some tile has been placed
    normal_used: Bool = FALSE

    def cell(self, space: Space) -> Cell:
        return self.changed.get(space) or self.start(space)

    def cell_at(self, where: OneOf[Space]) -> Cell:
        """The chosen space's cell, which is empty if none is chosen."""
        found = EMPTY
        for space, chosen in where.flags.items():
            found = self.cell(space).when(chosen, found)
        return found

    def at(self, where: OneOf[Space], holds: Callable[[Cell], Bool]) -> Bool:
        return where.such_that(lambda space: holds(self.cell(space)))

    def on(self, where: OneOf[Space], terrain: Terrain) -> Bool:
        return where.such_that(lambda space: self.has_terrain(space, terrain))

    def has_terrain(self, space: Space, terrain: Terrain) -> Bool:
        return truth(self.board.terrain.get(space) is terrain)

    def token(self, park: Space, token: Token) -> Bool:
        return self.tokens[park][token] if park in self.tokens else FALSE

    def owns(self, cell: Cell) -> Bool:
        return cell.filled & cell.owner[self.mover]

    def with_tile(self, where: OneOf[Space], new: Callable[[Space], Cell]) -> "State":
        """The state with `new(space)` on whichever space is chosen."""
        cells = {at: new(at).when(chosen, self.cell(at)) for at, chosen in where.flags.items()}
        return replace(self, changed={**self.changed, **cells})

    def laid(self, face: Face) -> Cell:
        """The cell for a tile that the mover has just put down."""
        return Cell(TRUE, OneOf({self.mover: TRUE}), face, just_placed=TRUE)


def adjusted(value: Num, up: Bool = FALSE, down: Bool = FALSE) -> Num:
    """The count, one more if `up` holds and one fewer if `down` does."""
    return value.minus(choose(down, 1, 0)) + choose(up, 1, 0)
