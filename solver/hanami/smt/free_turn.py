"""A turn that Z3 chooses: one slot, or optional action, for each thing that the hand could do.

No space is ever emptied after the ability, so placing a tile earlier never spoils a turn, and a
fast cover is never moved, so it may as well come last. Every turn therefore has the same effect as
one with the same actions in this order: the ability, draw tiles, other tiles and moves, covers.
A space is left out of a slot only where the rule itself folds to false.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from rules.hanami.board import Direction, Space
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Tile
from solver.hanami.smt import abilities, placing
from solver.hanami.smt.actions import ActionTerms, Basic, Verb
from solver.hanami.smt.encoding import CONSTANT, encode_face, face_of_choice
from solver.hanami.smt.state import Face, Hand, State
from solver.hanami.smt.turn import TurnTerms
from solver.smt.choice import OneOf
from solver.smt.terms import FALSE, Bool, all_of, any_of

T = TypeVar("T")
Spaces = Collection[Space]  # those that an action may name


def with_any_actions(turn: TurnTerms, spaces: Spaces) -> TurnTerms:
    return with_tiles(with_ability(turn, spaces), spaces)


def with_ability(turn: TurnTerms, spaces: Spaces) -> TurnTerms:
    """The turn with a slot for the mover's ability."""
    for ability in turn.state.ability.flags:
        turn = _then(turn, _ability_slot(turn.state, ability, spaces))
    return turn


def with_tile(turn: TurnTerms, tiles: Sequence[Tile], spaces: Spaces) -> TurnTerms:
    """The turn with a slot that may place one of these tiles."""
    return _then(turn, _placing_slot(turn.state, Basic.PLACE, tiles, spaces))


def with_tiles(turn: TurnTerms, spaces: Spaces) -> TurnTerms:
    """The turn with slots for all the tiles that the mover could play."""
    for tiles in _slots(turn.state.hand):
        before = turn
        if tiles[0].kind is Kind.MOVE:
            turn = _then(turn, _moving_slot(turn.state, tiles[0], spaces))
        else:
            turn = with_tile(turn, tiles, spaces)
        if turn is not before and before.actions:
            turn = _in_order(turn)
    return turn


def _slots(hand: Hand) -> Iterator[list[Tile]]:
    """The tiles that each slot offers, in order. Plain tiles that are not fast share a slot."""
    most = Counter({tile: many.high for tile, many in hand.held.items()})
    if hand.unseen.high or any(tile.kind is Kind.DRAW for tile in +most):
        most.update({tile: many.high for tile, many in hand.rest.items()})
    tiles = sorted(+most)

    def each(wanted: Iterable[Tile]) -> list[list[Tile]]:
        return [[tile] for tile in wanted for _ in range(most[tile] if tile.fast else 1)]

    special = (Kind.DRAW, Kind.MOVE, Kind.COVER)
    draws, moves, covers = (each(it for it in tiles if it.kind is kind) for kind in special)
    fast = each(tile for tile in tiles if tile.fast and tile.kind not in special)
    slow = [tile for tile in tiles if not tile.fast and tile.kind not in special]
    normal = [slow] if slow else []
    # Only a fast move tile can follow the normal tile, which it may then take.
    fast_moves = moves if moves and moves[0][0].fast else []
    yield from draws
    yield from [*normal, *moves, *fast] if fast_moves else [*moves, *fast, *normal]
    yield from covers
    if covers and not covers[0][0].fast:
        yield from fast_moves


def _in_order(turn: TurnTerms) -> TurnTerms:
    """The turn with its last two slots ordered by space if they are alike, to break symmetry."""
    *earlier, one, other = turn.actions
    twins = one.verb is other.verb is Basic.PLACE and list(one.tile.flags) == list(other.tile.flags)
    if not twins or list(one.first.flags) != list(other.first.flags):
        return turn
    if Kind.DRAW in one.face.kind.flags or Kind.COPY in one.face.kind.flags:
        return turn
    ordered = other.well_formed & (one.first.index <= other.first.index)
    return replace(turn, actions=(*earlier, one, replace(other, well_formed=ordered)))


def _then(turn: TurnTerms, action: ActionTerms) -> TurnTerms:
    return turn if action.active is FALSE else turn.then(action)


def _where(items: Iterable[T], allowed: Callable[[T], Bool]) -> list[T]:
    """The items for which `allowed` does not fold to false."""
    return [item for item in items if allowed(item) is not FALSE]


def _slot(verb: Verb, tiles: Sequence[Tile] | None = None, **domains: Sequence[Any]) -> ActionTerms:
    """A free action that chooses from every domain if it is active, and otherwise from none."""
    if not all(domains.values()) or (tiles is not None and not tiles):
        return ActionTerms(verb, FALSE)
    choices: dict[str, Any] = {name: OneOf.free(values) for name, values in domains.items()}
    active = next(iter(choices.values())).made
    if tiles:
        choices["tile"] = OneOf.free(tiles) if tiles[1:] else OneOf({tiles[0]: active})
    well_formed = all_of(choice.made.eq(active) for choice in choices.values())
    action = ActionTerms(verb, active, well_formed=well_formed, **choices)
    return replace(action, face=face_of_choice(action.tile)) if tiles else action


def _aimed(action: ActionTerms, needed: Bool) -> ActionTerms:
    if needed is FALSE:
        return action
    facing = OneOf.free(Direction)
    well_formed = action.well_formed & facing.made.eq(needed)
    return replace(action, facing=facing, aimed=facing.made, well_formed=well_formed)


def _placing_slot(state: State, verb: Verb, tiles: Sequence[Tile], spaces: Spaces) -> ActionTerms:
    faces = {tile.kind: encode_face(tile, CONSTANT) for tile in tiles}

    def may_take(space: Space) -> Bool:
        cell = state.cell(space)
        return any_of(
            state.owns(cell)
            if kind is Kind.COVER
            else placing.suits_terrain(state, face, space) & placing.is_empty(cell)
            for kind, face in faces.items()
        )

    action = _slot(verb, tiles, first=_where(spaces, may_take))
    return _aimed(action, action.active & action.face.kind[Kind.COPY])


def _moving_slot(state: State, tile: Tile, spaces: Spaces) -> ActionTerms:
    sources = _where(spaces, lambda space: placing.movable(state, state.cell(space)))
    targets = _where(spaces, partial(placing.empty_land, state))
    action = _slot(Basic.MOVE, [tile], first=sources, second=targets)
    if placing.keeps_direction(state):
        return action
    return _aimed(action, state.at(action.first, lambda cell: cell.face.kind[Kind.COPY]))


def _ability_slot(state: State, ability: Ability, spaces: Spaces) -> ActionTerms:
    def held(suits: Callable[[Face], Bool]) -> list[Tile]:
        return _where(sorted(state.hand.held), lambda tile: suits(encode_face(tile, CONSTANT)))

    match ability:
        case Ability.TORII | Ability.FRUIT_SANDWICH:
            parks = [space for space in spaces if space in state.tokens]
            action = _slot(
                ability, first=parks, second=parks, first_token=TOKENS, second_token=TOKENS
            )
            # A swap is written one way round. One of like for like changes nothing, so no
            # solution or plan has it.
            ordered = action.active.implies(action.first_token.index < action.second_token.index)
            return replace(action, well_formed=action.well_formed & ordered)
        case Ability.TAKOYAKI:
            return _slot(ability, first_token=TOKENS, second_token=TOKENS)
        case Ability.TAIYAKI:
            water = _where(spaces, partial(placing.empty_water, state))
            return _slot(ability, held(abilities.has_printed_strength), first=water)
        case Ability.DANGO:
            tiles = held(partial(abilities.fits_dango, state))
            return _placing_slot(state, ability, tiles, spaces)
        case Ability.AKKOROKAMUI | Ability.RAINY_DAY:
            targets = _where(spaces, partial(abilities.TURNS_DOWN[ability], state))
            return _slot(ability, first=targets)
        case Ability.GREEN_TEA:
            typed = _where(spaces, partial(abilities.is_typed, state))
            own = _where(typed, lambda space: state.owns(state.cell(space)))
            return _slot(ability, first=own, second=typed)
        case Ability.BICYCLE:
            sources = _where(spaces, partial(abilities.can_slide, state))
            near = {at for source in sources for at in state.board.adjacent(source)}
            targets = _where(filter(near.__contains__, spaces), partial(placing.empty_land, state))
            return _slot(ability, first=sources, second=targets)
