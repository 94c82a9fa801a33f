"""The abilities. Each gives the rules that it breaks, and the next state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.hanami.abilities import CARDS
from rules.hanami.board import Space, Terrain
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Token
from solver.hanami.smt import placing
from solver.hanami.smt.acts import Act
from solver.hanami.smt.state import EMPTY, Broken, Cell, Face, State, step
from solver.smt.choice import OneOf
from solver.smt.terms import TRUE, Bool

TYPES = tuple(Kind(token) for token in TOKENS)


def out_of_turn(state: State, ability: Ability) -> Bool:
    """`ability`: it is the mover's, unused, and the very first action."""
    return ~state.ability[ability] | state.begun


def swap_tokens(state: State, act: Act) -> tuple[Broken, State]:
    """`torii` and `fruit-sandwich`."""
    one, other = act.first_token, act.second_token

    def lies(where: OneOf[Space], token: OneOf[Token]) -> Bool:
        return token.such_that(lambda it: where.such_that(lambda park: state.token(park, it)))

    def afterwards(park: Space, token: Token) -> Bool:
        leaves = (act.first[park] & one[token]) | (act.second[park] & other[token])
        comes = (act.first[park] & other[token]) | (act.second[park] & one[token])
        return comes | (state.token(park, token) & ~leaves)

    doubled = ~one.same(other) & (lies(act.first, other) | lies(act.second, one))
    fine = lies(act.first, one) & lies(act.second, other) & ~act.first.same(act.second) & ~doubled
    tokens = {park: {token: afterwards(park, token) for token in TOKENS} for park in state.tokens}
    return {act.verb: ~fine}, replace(state, tokens=tokens)


def takoyaki(state: State, act: Act) -> tuple[Broken, State]:
    give, take, mine = act.first_token, act.second_token, state.collected[state.mover]
    fine = give.such_that(lambda it: mine[it] > 0) & take.such_that(state.on_tie_spaces.__getitem__)
    mine = {token: step(mine[token], up=take[token], down=give[token]) for token in TOKENS}
    ties = {token: step(state.ties[token], up=give[token], down=take[token]) for token in TOKENS}
    collected = {**state.collected, state.mover: mine}
    return {act.verb: ~fine}, replace(state, collected=collected, ties=ties)


def has_printed_strength(face: Face) -> Bool:
    return ~face.kind.among((Kind.MOVE, Kind.COPY))


def taiyaki(state: State, act: Act) -> tuple[Broken, State]:
    dry, taken = ~state.on(act.first, Terrain.WATER), ~state.at(act.first, placing.is_empty)
    broken = {
        "hand": placing.not_in_hand(state, act),
        act.verb: ~has_printed_strength(act.face) | dry | taken,
        "terrain": dry,
        "empty": taken,
    }
    boat = state.laid(act.face)._replace(as_boat=TRUE)
    return broken, placing.spend(state, act).with_tile(act.first, lambda _: boat)


def fits_dango(face: Face) -> Bool:
    limit = CARDS[Ability.DANGO].limit
    return has_printed_strength(face) & (face.strength >= 1) & (face.strength <= limit)


def dango(state: State, act: Act) -> tuple[Broken, State]:
    broken, after = placing.put(state, act)
    return {act.verb: ~fits_dango(act.face) | broken["cover"], **broken}, after


def is_boat(state: State, space: Space) -> Bool:
    cell = state.cell(space)
    return cell.filled & ~cell.face_down & (cell.face.kind[Kind.BOAT] | cell.as_boat)


def is_typed(state: State, space: Space) -> Bool:
    cell = state.cell(space)
    on_land = state.has_terrain(space, Terrain.LAND)
    return on_land & cell.filled & ~cell.face_down & cell.face.kind.among(TYPES)


def is_weak_typed(state: State, space: Space) -> Bool:
    limit = CARDS[Ability.RAINY_DAY].limit
    return is_typed(state, space) & (state.cell(space).face.strength <= limit)


TURNS_DOWN = {Ability.AKKOROKAMUI: is_boat, Ability.RAINY_DAY: is_weak_typed}


def turn_down(state: State, act: Act) -> tuple[Broken, State]:
    """`akkorokamui` and `rainy-day`."""
    fine = act.first.such_that(partial(TURNS_DOWN[Ability(act.verb)], state))
    after = state.with_tile(act.first, lambda space: state.cell(space)._replace(face_down=TRUE))
    return {act.verb: ~fine}, after


def green_tea(state: State, act: Act) -> tuple[Broken, State]:
    one, other = state.cell_at(act.first), state.cell_at(act.second)
    typed = partial(is_typed, state)
    alike = one.face.kind.same(other.face.kind) & ~act.first.same(act.second)
    fine = act.first.such_that(typed) & act.second.such_that(typed) & alike

    def becomes(new: Cell, space: Space) -> Cell:
        # The type is the same, and saying so spares Z3 from working it out.
        old = state.cell(space)
        return old._replace(owner=new.owner, face=new.face._replace(kind=old.face.kind))

    after = state.with_tile(act.first, partial(becomes, other))
    after = after.with_tile(act.second, partial(becomes, one))
    return {act.verb: ~(fine & (state.owns(one) | state.owns(other)))}, after


def can_slide(state: State, space: Space) -> Bool:
    return state.has_terrain(space, Terrain.LAND) & state.cell(space).filled


def bicycle(state: State, act: Act) -> tuple[Broken, State]:
    def sources(target: Space) -> OneOf[Space]:
        near = state.board.adjacent(target)
        return OneOf({space: act.first[space] for space in near if space in act.first.flags})

    def can_arrive(target: Space) -> Bool:
        return placing.empty_land(state, target) & sources(target).made

    tile = act.first.such_that(partial(can_slide, state))
    after = state.with_tile(act.second, lambda target: state.cell_at(sources(target)))
    after = after.with_tile(act.first, lambda _: EMPTY)
    return {act.verb: ~(tile & act.second.such_that(can_arrive))}, after


EFFECTS: dict[Ability, Callable[[State, Act], tuple[Broken, State]]] = {
    Ability.TORII: swap_tokens,
    Ability.FRUIT_SANDWICH: swap_tokens,
    Ability.TAKOYAKI: takoyaki,
    Ability.TAIYAKI: taiyaki,
    Ability.DANGO: dango,
    Ability.AKKOROKAMUI: turn_down,
    Ability.RAINY_DAY: turn_down,
    Ability.GREEN_TEA: green_tea,
    Ability.BICYCLE: bicycle,
}


def use(state: State, act: Act) -> tuple[Broken, State]:
    ability = Ability(act.verb)
    broken, after = EFFECTS[ability](state, act)
    unused = OneOf({it: had & ~act.active for it, had in state.ability.flags.items()})
    return {"ability": out_of_turn(state, ability), **broken}, replace(after, ability=unused)
