"""An action as an order that names no space, for the idea."""

from collections.abc import Sequence

from puzzles.hanami.explain.causes import Cause
from puzzles.hanami.explain.phrases import ability_name, moved_tile, owned, tile_name
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.engine.contest import Contest
from rules.hanami.model import Placed
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from solver.hanami.played_turn import PlayedTurn


def means_of(turn: PlayedTurn, action: Action | None, decided: list[Cause]) -> str:
    """What to do, as an order that names no space."""
    before, hero = turn.position.tiles, turn.hero
    awards = [cause.award for cause in decided] or turn.contests
    near = {at for award in awards for at in turn.position.board.neighbours[award.park]}
    match action:
        case steps.Place():
            return _placing(turn, action, awards)
        case steps.Move(source, target):
            neighbours = turn.position.board.neighbours
            way = "away" if source in near else "in"
            if {source, target} <= near:
                is_one_park = any({source, target} <= {*neighbours[it.park]} for it in awards)
                way = "round the park" if is_one_park else "elsewhere"
            return f"move your {tile_name(moved_tile(turn, action))} {way}"
        case steps.Takoyaki(give, take):
            return f"trade one {give} for a tied {take}"
        case steps.Taiyaki(tile):
            return f"float your {tile_name(tile)} as a boat"
        case steps.Dango(tile):
            return f"slip in your {tile_name(tile)} as a fast tile"
        case steps.TurnDown(_, space):
            own = owned(before[space], hero).replace("your ", "your own ", 1)
            return f"turn {own} face down"
        case steps.GreenTea(first, second):
            out, into = (first, second) if first in near else (second, first)
            return f"swap {owned(before[into], hero)} in for {owned(before[out], hero)}"
        case steps.Bicycle(source, target):
            way = "along" if {source, target} <= near else "away" if source in near else "in"
            return f"slide {owned(before[source], hero)} {way}"
    if isinstance(action, steps.AbilityUse):
        return f"use {ability_name(action)}"
    return "no tile of yours can be placed, so pass"


def _placing(turn: PlayedTurn, action: steps.Place, awards: Sequence[Contest]) -> str:
    tile, after = action.tile, turn.after.tiles
    if tile.kind is Kind.COPY:
        return _copying(turn, str(action.facing), awards)
    if tile.kind is Kind.COVER:
        hidden = Placed(turn.hero, after[action.space].under or tile)
        was = max((contest.own_strength(hidden, award.token) for award in awards), default=0)
        name = tile_name(hidden.tile)
        if action.space not in turn.position.tiles:
            return f"place the {name} and cover it"
        if was > tile.strength:
            return f"weaken your own {name} with the cover"
        counts = any(contest.own_strength(hidden, award.token) for award in turn.contests)
        return f"cover your {name}" if counts else f"cover your idle {name}"
    if tile.kind is Kind.BOAT:
        return f"add the {tile} from the water"
    return "use the draw tile"


def _copying(turn: PlayedTurn, facing: Space, awards: Sequence[Contest]) -> str:
    faced = turn.after.tiles.get(facing)
    if not faced or not any(contest.own_strength(faced, award.token) for award in awards):
        return "aim the copy so that it adds nothing"
    if faced != turn.position.tiles.get(facing) and faced.owner == turn.hero:
        return f"copy the {tile_name(faced.tile)} that you play this turn"
    verb = "copy" if faced.owner == turn.hero else "borrow"
    return f"{verb} {owned(faced, turn.hero)}" + " with the copy" * (verb == "borrow")
