"""The actions that are legal next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations
from typing import Any, overload

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import abilities, hand, placing
from rules.hanami.engine.pieces import Pieces
from rules.hanami.model import TIE_SPACES, Ability
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Kind, Tile, Token


class Choices(Sequence[Action]):
    """Actions that are built only when asked for, so that picking one of hundreds is quick."""

    def __init__(self) -> None:
        self.blocks: list[tuple[Callable[[Any, Any], Action], Sequence[Any], Sequence[Any]]] = []
        self.size = 0

    def add(
        self, build: Callable[[Any, Any], Action], firsts: Sequence[Any], seconds: Sequence[Any]
    ) -> None:
        """One action for each pairing of a first with a second."""
        if firsts and seconds:
            self.blocks.append((build, firsts, seconds))
            self.size += len(firsts) * len(seconds)

    def add_each(self, build: Callable[..., Action], arguments: Sequence[tuple[Any, ...]]) -> None:
        self.add(lambda values, _: build(*values), arguments, (None,))

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Action]:
        for build, firsts, seconds in self.blocks:
            for first in firsts:
                for second in seconds:
                    yield build(first, second)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | Sequence[Action]:
        if isinstance(index, slice):
            return list(self)[index]
        index = range(self.size)[index]
        for build, firsts, seconds in self.blocks:
            row, column = divmod(index, len(seconds))
            if row < len(firsts):
                return build(firsts[row], seconds[column])
            index -= len(firsts) * len(seconds)
        raise IndexError(index)


def placements(pieces: Pieces) -> Choices:
    """Every legal way to place one more tile."""
    choices = Choices()
    tiles = hand.playable(pieces)
    if pieces.normal:
        tiles = [tile for tile in tiles if not placing.is_normal(tile)]
    if not tiles or pieces.passed:
        return choices
    land = pieces.empty_land()
    by_kind: dict[Kind | None, list[Tile]] = {}
    for tile in tiles:
        by_kind.setdefault(tile.kind if tile.kind in _NOT_PLAIN else None, []).append(tile)
    for kind, alike in by_kind.items():
        if kind is None:
            choices.add(steps.Place, alike, land)
        elif kind is Kind.BOAT:
            choices.add(steps.Place, alike, pieces.empty_water())
        elif kind is Kind.COVER:
            choices.add(steps.Place, alike, _targets(pieces))
        elif kind is Kind.COPY:
            choices.add(lambda tile, aim: steps.Place(tile, *aim), alike, _aims(pieces, land))
        else:
            _add_moves(choices, pieces, land)
    return choices


_NOT_PLAIN = frozenset({Kind.BOAT, Kind.COVER, Kind.COPY, Kind.MOVE})


def _targets(pieces: Pieces) -> list[Space]:
    mover = pieces.mover
    own = [space for space, placed in pieces.tiles.items() if placed.owner == mover]
    return [space for space in own if placing.may_target(pieces, space)] if pieces.fresh else own


def _aims(pieces: Pieces, land: list[Space]) -> list[tuple[Space, Space]]:
    return list(chain.from_iterable(map(pieces.board.edges.__getitem__, land)))


def _add_moves(choices: Choices, pieces: Pieces, land: list[Space]) -> None:
    plain: list[Space] = []
    aimed: list[Space] = []
    re_aim = pieces.options.moved_copy == "re-aim"
    for space in _targets(pieces):
        if placing.can_be_moved(placed := pieces.tiles[space]):
            (aimed if re_aim and placed.facing is not None else plain).append(space)
    choices.add(steps.Move, plain, land)
    if aimed:
        choices.add(lambda source, aim: steps.Move(source, *aim), aimed, _aims(pieces, land))


def add_ability_uses(choices: Choices, pieces: Pieces) -> None:
    """Add each legal use of the mover's ability. A swap is listed one way round only."""
    ability = pieces.abilities.get(pieces.mover)
    if ability is None or pieces.acted:
        return
    tiles = pieces.tiles
    match ability:
        case Ability.TORII | Ability.FRUIT_SANDWICH:
            _add_swaps(choices, pieces, ability)
        case Ability.TAKOYAKI:
            held = [token for token in TOKENS if pieces.collected[pieces.mover][token]]
            choices.add(steps.Takoyaki, held, [t for t in TOKENS if t in pieces.ties[:TIE_SPACES]])
        case Ability.TAIYAKI:
            strong = [tile for tile in hand.playable(pieces) if tile.strength]
            choices.add(steps.Taiyaki, strong, pieces.empty_water())
        case Ability.DANGO:
            for tile in filter(
                partial(abilities.suits_dango, limits=pieces.limits), hand.playable(pieces)
            ):
                choices.add(steps.Dango, [tile], _spaces_for(pieces, tile))
        case Ability.AKKOROKAMUI | Ability.RAINY_DAY:
            spaces = [
                at
                for at, placed in tiles.items()
                if abilities.can_turn_down(ability, placed, pieces.limits)
            ]
            choices.add(steps.TurnDown, [ability], spaces)
        case Ability.GREEN_TEA:
            typed = [item for item in tiles.items() if abilities.is_typed(item[1])]
            pairs = [
                (first, second)
                for (first, here), (second, there) in combinations(typed, 2)
                if here.tile.kind is there.tile.kind and pieces.mover in (here.owner, there.owner)
            ]
            choices.add_each(steps.GreenTea, pairs)
        case Ability.BICYCLE:
            around = pieces.board.land_around
            slides = [
                (near, to) for to in pieces.empty_land() for near in around[to] if near in tiles
            ]
            choices.add_each(steps.Bicycle, slides)


def _add_swaps(choices: Choices, pieces: Pieces, ability: Ability) -> None:
    def swap(out: Token, into: Token, first: Space, second: Space) -> Action:
        return steps.SwapTokens(ability, out, first, into, second)

    parks = {token: [at for at, held in pieces.tokens.items() if token in held] for token in TOKENS}
    for token in TOKENS:
        choices.add_each(partial(swap, token, token), list(combinations(parks[token], 2)))
    for out, into in combinations(TOKENS, 2):
        firsts = [park for park in parks[out] if into not in pieces.tokens[park]]
        seconds = [park for park in parks[into] if out not in pieces.tokens[park]]
        choices.add(partial(swap, out, into), firsts, seconds)


def _spaces_for(pieces: Pieces, tile: Tile) -> list[Space]:
    if tile.kind is Kind.COVER:
        return _targets(pieces)
    return pieces.empty_water() if tile.kind is Kind.BOAT else pieces.empty_land()
