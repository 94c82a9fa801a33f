"""The abilities. Each takes a state and an action, and gives the violations and the next state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.hanami.board import Space, Terrain
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Token
from solver.hanami.smt import placing
from solver.hanami.smt.actions import ActionTerms
from solver.hanami.smt.state import EMPTY, Cell, Face, State, Violations, adjusted
from solver.smt.choice import OneOf
from solver.smt.terms import TRUE, Bool

TYPES = tuple(Kind(token) for token in TOKENS)


def out_of_turn(state: State, ability: Ability) -> Bool:
    """Whether `ability` is broken: it must be the mover's, unused, and the first action."""
    return ~state.ability[ability] | state.begun


def swap_tokens(state: State, action: ActionTerms) -> tuple[Violations, State]:
    """The effect of `torii` and `fruit-sandwich`."""
    one, other = action.first_token, action.second_token

    def lies(where: OneOf[Space], token: OneOf[Token]) -> Bool:
        return token.such_that(lambda it: where.such_that(lambda park: state.token(park, it)))

    def afterwards(park: Space, token: Token) -> Bool:
        leaves = (action.first[park] & one[token]) | (action.second[park] & other[token])
        comes = (action.first[park] & other[token]) | (action.second[park] & one[token])
        return comes | (state.token(park, token) & ~leaves)

    doubled = ~one.same(other) & (lies(action.first, other) | lies(action.second, one))
    both_there = lies(action.first, one) & lies(action.second, other)
    allowed = both_there & ~action.first.same(action.second) & ~doubled
    tokens = {park: {token: afterwards(park, token) for token in TOKENS} for park in state.tokens}
    return {action.verb: ~allowed}, replace(state, tokens=tokens)


def takoyaki(state: State, action: ActionTerms) -> tuple[Violations, State]:
    give, take, mine = action.first_token, action.second_token, state.collected[state.mover]
    allowed = give.such_that(lambda it: mine[it] > 0)
    allowed &= take.such_that(state.on_tie_spaces.__getitem__)
    mine = {it: adjusted(mine[it], up=take[it], down=give[it]) for it in TOKENS}
    ties = {it: adjusted(state.ties[it], up=give[it], down=take[it]) for it in TOKENS}
    collected = {**state.collected, state.mover: mine}
    return {action.verb: ~allowed}, replace(state, collected=collected, ties=ties)


def has_printed_strength(face: Face) -> Bool:
    return ~face.kind.among((Kind.MOVE, Kind.COPY))


def taiyaki(state: State, action: ActionTerms) -> tuple[Violations, State]:
    dry, taken = ~state.on(action.first, Terrain.WATER), ~state.at(action.first, placing.is_empty)
    broken = {
        "hand": placing.not_in_hand(state, action),
        action.verb: ~has_printed_strength(action.face) | dry | taken,
        "terrain": dry,
        "empty": taken,
    }
    boat = state.laid(action.face)._replace(as_boat=TRUE)
    return broken, placing.spend(state, action).with_tile(action.first, lambda _: boat)


def fits_dango(state: State, face: Face) -> Bool:
    limit = state.limits[Ability.DANGO]
    return has_printed_strength(face) & (face.strength >= 1) & (face.strength <= limit)


def dango(state: State, action: ActionTerms) -> tuple[Violations, State]:
    broken, after = placing.put(state, action)
    return {action.verb: ~fits_dango(state, action.face) | broken["cover"], **broken}, after


def is_boat(state: State, space: Space) -> Bool:
    cell = state.cell(space)
    return cell.filled & ~cell.face_down & (cell.face.kind[Kind.BOAT] | cell.as_boat)


def is_typed(state: State, space: Space) -> Bool:
    cell = state.cell(space)
    on_land = state.has_terrain(space, Terrain.LAND)
    return on_land & cell.filled & ~cell.face_down & cell.face.kind.among(TYPES)


def is_weak_typed(state: State, space: Space) -> Bool:
    limit = state.limits[Ability.RAINY_DAY]
    return is_typed(state, space) & (state.cell(space).face.strength <= limit)


TURNS_DOWN = {Ability.AKKOROKAMUI: is_boat, Ability.RAINY_DAY: is_weak_typed}


def turn_down(state: State, action: ActionTerms) -> tuple[Violations, State]:
    """The effect of `akkorokamui` and `rainy-day`."""
    allowed = action.first.such_that(partial(TURNS_DOWN[Ability(action.verb)], state))
    after = state.with_tile(action.first, lambda space: state.cell(space)._replace(face_down=TRUE))
    return {action.verb: ~allowed}, after


def green_tea(state: State, action: ActionTerms) -> tuple[Violations, State]:
    one, other = state.cell_at(action.first), state.cell_at(action.second)
    typed = partial(is_typed, state)
    alike = one.face.kind.same(other.face.kind) & ~action.first.same(action.second)
    allowed = action.first.such_that(typed) & action.second.such_that(typed) & alike

    def becomes(new: Cell, space: Space) -> Cell:
        # The type is the same, and saying so spares Z3 from working it out.
        old = state.cell(space)
        return old._replace(owner=new.owner, face=new.face._replace(kind=old.face.kind))

    after = state.with_tile(action.first, partial(becomes, other))
    after = after.with_tile(action.second, partial(becomes, one))
    return {action.verb: ~(allowed & (state.owns(one) | state.owns(other)))}, after


def can_slide(state: State, space: Space) -> Bool:
    return state.has_terrain(space, Terrain.LAND) & state.cell(space).filled


def bicycle(state: State, action: ActionTerms) -> tuple[Violations, State]:
    def sources(target: Space) -> OneOf[Space]:
        near = state.board.adjacent(target)
        return OneOf({space: action.first[space] for space in near if space in action.first.flags})

    def can_arrive(target: Space) -> Bool:
        return placing.empty_land(state, target) & sources(target).made

    tile = action.first.such_that(partial(can_slide, state))
    after = state.with_tile(action.second, lambda target: state.cell_at(sources(target)))
    after = after.with_tile(action.first, lambda _: EMPTY)
    return {action.verb: ~(tile & action.second.such_that(can_arrive))}, after


EFFECTS: dict[Ability, Callable[[State, ActionTerms], tuple[Violations, State]]] = {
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


def use(state: State, action: ActionTerms) -> tuple[Violations, State]:
    ability = Ability(action.verb)
    broken, after = EFFECTS[ability](state, action)
    unused = OneOf({it: had & ~action.active for it, had in state.ability.flags.items()})
    return {"ability": out_of_turn(state, ability), **broken}, replace(after, ability=unused)
