"""The abilities' effects. Each checks everything before it changes anything."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Space, Terrain
from rules.hanami.engine import hand, placing
from rules.hanami.engine.pieces import IllegalAction, Pieces
from rules.hanami.engine.placing import a_space_of, check_free, occupant, terrain_at
from rules.hanami.model import TIE_SPACES, Ability, Placed
from rules.hanami.tiles import TYPED, Kind, Tile, Token


def is_typed(placed: Placed) -> bool:
    return placed.tile.kind in TYPED and not placed.face_down and not placed.as_boat


def can_turn_down(ability: Ability, placed: Placed, limits: Mapping[Ability, int]) -> bool:
    if ability is Ability.RAINY_DAY:
        return is_typed(placed) and placed.tile.strength <= limits[ability]
    return (placed.as_boat or placed.tile.kind is Kind.BOAT) and not placed.face_down


def suits_dango(tile: Tile, limits: Mapping[Ability, int]) -> bool:
    return 1 <= tile.strength <= limits[Ability.DANGO]


def use(pieces: Pieces, action: steps.AbilityUse) -> None:
    mover = pieces.mover
    held = pieces.abilities.get(mover)
    if held is None:
        used = pieces.start.abilities.get(mover)
        why = f"they have used their {used}" if used else "`abilities` lists none for them"
        raise IllegalAction("ability", f"{mover} has no unused ability: {why}")
    if held is not action.ability:
        raise IllegalAction("ability", f"{mover}'s ability is {held}, not {action.ability}")
    if pieces.acted:
        raise IllegalAction("ability", f"{held} can only be the very first action of a turn")
    _EFFECTS[type(action)](pieces, action)
    del pieces.abilities[mover]


def _tile_at(pieces: Pieces, space: Space, ability: Ability) -> Placed:
    terrain_at(pieces, space)
    if space not in pieces.tiles:
        raise IllegalAction(ability.value, f"{space} holds no tile")
    return pieces.tiles[space]


def _swapped(pieces: Pieces, rule: str, park: Space, out: Token, into: Token) -> tuple[Token, ...]:
    terrain = terrain_at(pieces, park)
    held = pieces.tokens.get(park, ())
    if terrain is not Terrain.PARK:
        raise IllegalAction(rule, f"{park} is {terrain}, not a park")
    if out not in held:
        raise IllegalAction(rule, f"the park at {park} holds no {out}")
    if into != out and into in held:
        raise IllegalAction(rule, f"the park at {park} would hold two {into} tokens")
    return tuple(sorted(into if token == out else token for token in held))


def _swap_tokens(pieces: Pieces, swap: steps.SwapTokens) -> None:
    rule = swap.ability.value
    if swap.first_park == swap.second_park:
        raise IllegalAction(rule, "the two tokens must lie in different parks")
    first = _swapped(pieces, rule, swap.first_park, swap.first, swap.second)
    second = _swapped(pieces, rule, swap.second_park, swap.second, swap.first)
    pieces.tokens[swap.first_park], pieces.tokens[swap.second_park] = first, second


def _takoyaki(pieces: Pieces, swap: steps.Takoyaki) -> None:
    collected = pieces.collected[pieces.mover]
    if not collected[swap.give]:
        raise IllegalAction("takoyaki", f"{pieces.mover} has collected no {swap.give}")
    if swap.take not in pieces.ties[:TIE_SPACES]:
        raise IllegalAction("takoyaki", f"no {swap.take} lies on the tie spaces")
    index = pieces.ties.index(swap.take)
    pieces.ties = (*pieces.ties[:index], swap.give, *pieces.ties[index + 1 :])
    collected[swap.give] -= 1
    collected[swap.take] += 1


def _taiyaki(pieces: Pieces, action: steps.Taiyaki) -> None:
    if not action.tile.strength:
        raise IllegalAction("taiyaki", f"the {action.tile} tile has no printed strength")
    hand.check_held(pieces, action.tile)
    check_free(pieces, action.space, Terrain.WATER, "a tile placed by taiyaki", "taiyaki")
    placing.put(pieces, action.space, Placed(pieces.mover, action.tile, as_boat=True))


def _dango(pieces: Pieces, action: steps.Dango) -> None:
    if not suits_dango(action.tile, pieces.limits):
        needs = CARDS[action.ability].with_limit("a printed strength of {strengths}", pieces.limits)
        raise IllegalAction("dango", f"`{action.tile}` does not have {needs}")
    placement = steps.Place(action.tile, action.space, drawing=action.drawing)
    placing.place(pieces, placement, as_fast=True)


def _turn_down(pieces: Pieces, action: steps.TurnDown) -> None:
    ability, space = action.ability, action.space
    placed = _tile_at(pieces, space, ability)
    if not can_turn_down(ability, placed, pieces.limits):
        limit = pieces.limits[Ability.RAINY_DAY]
        weak = f"blossom, lantern or rice tile on land, of strength {limit} or less"
        needs = f"{ability} takes a face-up {weak if ability is Ability.RAINY_DAY else 'boat'}"
        raise IllegalAction(ability.value, f"{needs}, but {space} holds {occupant(pieces, space)}")
    pieces.tiles[space] = placed._replace(face_down=True)


def _green_tea(pieces: Pieces, swap: steps.GreenTea) -> None:
    first = _tile_at(pieces, swap.first, swap.ability)
    second = _tile_at(pieces, swap.second, swap.ability)
    if swap.first == swap.second:
        raise IllegalAction("green-tea", "a tile cannot be swapped with itself")
    for space, placed in ((swap.first, first), (swap.second, second)):
        if not is_typed(placed):
            needs = "a face-up blossom, lantern or rice tile on land"
            raise IllegalAction(
                "green-tea", f"{space} holds {occupant(pieces, space)}, not {needs}"
            )
    if first.tile.kind is not second.tile.kind:
        raise IllegalAction("green-tea", f"`{first.tile}` and `{second.tile}` differ in type")
    if pieces.mover not in (first.owner, second.owner):
        raise IllegalAction("green-tea", f"neither tile is {pieces.mover}'s own")
    pieces.tiles[swap.first], pieces.tiles[swap.second] = second, first


def _bicycle(pieces: Pieces, slide: steps.Bicycle) -> None:
    _tile_at(pieces, slide.source, slide.ability)
    if (terrain := terrain_at(pieces, slide.source)) is not Terrain.LAND:
        reason = f"only a tile on land can slide, but {slide.source} is {a_space_of(terrain)}"
        raise IllegalAction("bicycle", reason)
    check_free(pieces, slide.target, Terrain.LAND, "a sliding tile", "bicycle")
    if slide.target not in pieces.board.neighbours[slide.source]:
        raise IllegalAction("bicycle", f"{slide.target} is not next to {slide.source}")
    pieces.tiles[slide.target] = pieces.tiles.pop(slide.source)


_EFFECTS: dict[type, Callable[[Pieces, Any], None]] = {
    steps.SwapTokens: _swap_tokens,
    steps.Takoyaki: _takoyaki,
    steps.Taiyaki: _taiyaki,
    steps.Dango: _dango,
    steps.TurnDown: _turn_down,
    steps.GreenTea: _green_tea,
    steps.Bicycle: _bicycle,
}
