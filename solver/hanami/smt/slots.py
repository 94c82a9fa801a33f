"""A turn whose actions Z3 chooses: one optional act for each thing that the hand could do.

No space is ever emptied after the ability, so placing a tile earlier never spoils a turn, and a
fast cover is never moved, so it may as well come last. Every turn therefore has the same effect as
one with the same actions in this order: the ability, draw tiles, other tiles and moves, covers.
A space is left out of a slot only where the rule itself folds to false.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules.hanami.board import Direction, Space
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Tile
from solver.hanami.smt import abilities, placing
from solver.hanami.smt.acts import Act, Plain, Verb
from solver.hanami.smt.given import CONSTANT, chosen_face, given_face
from solver.hanami.smt.state import Face, Hand, State
from solver.hanami.smt.turn import Actions
from solver.smt.choice import OneOf
from solver.smt.terms import FALSE, Bool, all_of, any_of

Spaces = Collection[Space]  # those that an act may name


def with_ability(actions: Actions, spaces: Spaces) -> Actions:
    """The mover may use their ability."""
    for ability in actions.state.ability.flags:
        actions = _then(actions, _ability_slot(actions.state, ability, spaces))
    return actions


def with_tile(actions: Actions, tiles: Sequence[Tile], spaces: Spaces) -> Actions:
    """The mover may place one of these tiles."""
    return _then(actions, _placing_slot(actions.state, Plain.PLACE, tiles, spaces))


def with_tiles(actions: Actions, spaces: Spaces) -> Actions:
    """The mover may place any of their tiles."""
    for tiles in _slots(actions.state.hand):
        before = actions
        if tiles[0].kind is Kind.MOVE:
            actions = _then(actions, _moving_slot(actions.state, tiles[0], spaces))
        else:
            actions = with_tile(actions, tiles, spaces)
        if actions is not before and before.acts:
            actions = _in_order(actions)
    return actions


def _slots(hand: Hand) -> Iterator[list[Tile]]:
    """The tiles that each slot offers. The plain ones that are not fast share a slot."""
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


def _in_order(actions: Actions) -> Actions:
    """Twin slots are filled from the back, by space, so that Z3 need not try both ways."""
    *earlier, one, other = actions.acts
    twins = one.verb is other.verb is Plain.PLACE and list(one.tile.flags) == list(other.tile.flags)
    if not twins or list(one.first.flags) != list(other.first.flags):
        return actions
    if Kind.DRAW in one.face.kind.flags or Kind.COPY in one.face.kind.flags:
        return actions
    ordered = other.well_formed & (one.first.index <= other.first.index)
    return replace(actions, acts=(*earlier, one, replace(other, well_formed=ordered)))


def _then(actions: Actions, act: Act) -> Actions:
    return actions if act.active is FALSE else actions.then(act)


def _where(spaces: Spaces, allowed: Callable[[Space], Bool]) -> list[Space]:
    return [space for space in spaces if allowed(space) is not FALSE]


def _slot(verb: Verb, tiles: Sequence[Tile] | None = None, **domains: Sequence[Any]) -> Act:
    """An act that chooses from every domain, or else from none."""
    if not all(domains.values()) or (tiles is not None and not tiles):
        return Act(verb, FALSE)
    choices: dict[str, Any] = {name: OneOf.free(values) for name, values in domains.items()}
    active = next(iter(choices.values())).made
    if tiles:
        choices["tile"] = OneOf.free(tiles) if tiles[1:] else OneOf({tiles[0]: active})
    well_formed = all_of(choice.made.eq(active) for choice in choices.values())
    act = Act(verb, active, well_formed=well_formed, **choices)
    return replace(act, face=chosen_face(act.tile)) if tiles else act


def _aimed(act: Act, needed: Bool) -> Act:
    if needed is FALSE:
        return act
    facing = OneOf.free(Direction)
    well_formed = act.well_formed & facing.made.eq(needed)
    return replace(act, facing=facing, aimed=facing.made, well_formed=well_formed)


def _placing_slot(state: State, verb: Verb, tiles: Sequence[Tile], spaces: Spaces) -> Act:
    faces = {tile.kind: given_face(tile, CONSTANT) for tile in tiles}

    def may_take(space: Space) -> Bool:
        cell = state.cell(space)
        return any_of(
            state.owns(cell)
            if kind is Kind.COVER
            else placing.suits_terrain(state, face, space) & placing.is_empty(cell)
            for kind, face in faces.items()
        )

    act = _slot(verb, tiles, first=_where(spaces, may_take))
    return _aimed(act, act.active & act.face.kind[Kind.COPY])


def _moving_slot(state: State, tile: Tile, spaces: Spaces) -> Act:
    sources = _where(spaces, lambda space: placing.movable(state, state.cell(space)))
    targets = _where(spaces, partial(placing.empty_land, state))
    act = _slot(Plain.MOVE, [tile], first=sources, second=targets)
    if placing.keeps_direction(state):
        return act
    return _aimed(act, state.at(act.first, lambda cell: cell.face.kind[Kind.COPY]))


def _ability_slot(state: State, ability: Ability, spaces: Spaces) -> Act:
    def held(suits: Callable[[Face], Bool]) -> list[Tile]:
        return [
            it for it in sorted(state.hand.held) if suits(given_face(it, CONSTANT)) is not FALSE
        ]

    match ability:
        case Ability.TORII | Ability.FRUIT_SANDWICH:
            parks = [space for space in spaces if space in state.tokens]
            act = _slot(ability, first=parks, second=parks, first_token=TOKENS, second_token=TOKENS)
            # A swap is written one way round. One of like for like changes nothing, so no
            # solution or plan has it.
            ordered = act.active.implies(act.first_token.index < act.second_token.index)
            return replace(act, well_formed=act.well_formed & ordered)
        case Ability.TAKOYAKI:
            return _slot(ability, first_token=TOKENS, second_token=TOKENS)
        case Ability.TAIYAKI:
            water = _where(spaces, partial(placing.empty_water, state))
            return _slot(ability, held(abilities.has_printed_strength), first=water)
        case Ability.DANGO:
            return _placing_slot(state, ability, held(abilities.fits_dango), spaces)
        case Ability.AKKOROKAMUI | Ability.RAINY_DAY:
            return _slot(
                ability, first=_where(spaces, partial(abilities.TURNS_DOWN[ability], state))
            )
        case Ability.GREEN_TEA:
            typed = _where(spaces, partial(abilities.is_typed, state))
            own = _where(typed, lambda space: state.owns(state.cell(space)))
            return _slot(ability, first=own, second=typed)
        case Ability.BICYCLE:
            sources = _where(spaces, partial(abilities.can_slide, state))
            near = {at for source in sources for at in state.board.adjacent(source)}
            targets = _where(
                [at for at in spaces if at in near], partial(placing.empty_land, state)
            )
            return _slot(ability, first=sources, second=targets)
