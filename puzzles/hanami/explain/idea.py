"""The one sentence that makes a solution click: the surprising action, its effect and the payoff."""

from collections.abc import Iterator, Sequence

from puzzles.hanami import variants
from puzzles.hanami.explain.causes import Cause, Role, causes_of, decided_by, score_before
from puzzles.hanami.explain.phrases import (
    ability_name,
    first_within,
    moved_tile,
    owned,
    tile_name,
    tokens_named,
)
from puzzles.puzzle import IDEA_WORDS
from rules.english import listed, sentence
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.ending import TIES_FULL
from rules.hanami.model import TIE_SPACES, Placed
from rules.hanami.steps import Action
from rules.hanami.tiles import NUMBERED, TOKENS, Kind
from solver.hanami.played_turn import PlayedTurn, play_turn

_LAST_RESORT = "End the game in this turn, with you in front"
_SURPRISE = {Kind.COPY: 4, Kind.COVER: 3, Kind.BOAT: 1}


def idea_of(turns: Sequence[PlayedTurn]) -> str:
    """The fullest wording that keeps to the limit. Several `turns` are the branches of a plan."""
    wordings = _plan_wordings(turns) if turns[0].top else _wordings(turns[0])
    return sentence(first_within(IDEA_WORDS, [*wordings, _LAST_RESORT]))


def _wordings(turn: PlayedTurn) -> Iterator[str]:
    causes = causes_of(turn)
    star = max(turn.actions, key=lambda action: _surprise(turn, action, causes), default=None)
    decided = decided_by(turn, star, causes) if star else []
    means, payoff = _means(turn, star, decided), _payoff(turn)
    rest = [cause for cause in causes if cause not in decided]
    if not causes:
        yield f"{means}: {payoff}"
    elif not decided:
        verb = "" if isinstance(star, steps.Takoyaki) else "just to fill a gap, "
        yield f"{means} {verb}and {_effects(turn, causes)}: {payoff}"
        yield f"{means} {verb}and {_effects(turn, causes[:1])}: {payoff}"
    else:
        aim = f"{means} to {_effects(turn, decided)}"
        if rest:
            yield f"{aim}, and {_effects(turn, rest)}: {payoff}"
        yield f"{aim}: {payoff}"
        yield f"{means} to {_effects(turn, decided[:1])}: {payoff}"
    if causes:
        yield f"{_effects(turn, causes[:1])}: {payoff}"


def _plan_wordings(turns: Sequence[PlayedTurn]) -> Iterator[str]:
    """What holds whichever tile is drawn."""
    first = turns[0].actions[0]
    opening = (
        f"use {ability_name(first)} and draw" if isinstance(first, steps.AbilityUse) else "draw"
    )
    start = f"your hand alone cannot win, so {opening} first"
    branches = {(_effects(turn, causes_of(turn)), _payoff(turn)) for turn in turns}
    (effects, payoff), *others = branches
    if effects and not others:
        yield f"{start}: any tile in the pile lets you {effects}, and {payoff}"
        yield f"{opening} first: any tile in the pile lets you {effects}, and {payoff}"
        yield f"{start}: any tile in the pile lets you {effects}"
    yield f"{start}, and only then choose how to finish: every tile in the pile has its own win"


def _surprise(turn: PlayedTurn, action: Action, causes: list[Cause]) -> float:
    """How far an action is from simply adding strength, and so how much it is the point."""
    if isinstance(action, steps.AbilityUse):
        return 9
    decides = 2.5 * bool(decided_by(turn, action, causes))
    if isinstance(action, steps.Place):
        restraint = 2 * bool(_held_back(turn, action))
        return decides + _SURPRISE.get(action.tile.kind, restraint) + action.tile.strength / 100
    return decides + 5


def _held_back(turn: PlayedTurn, action: steps.Place) -> str:
    """The strongest tile in hand that would take a token here which has to be tied or lost."""
    if action.tile.kind not in NUMBERED:
        return ""
    spared = {(c.park, c.token) for c in turn.contests if c.winner != turn.hero}
    index, greedy = turn.actions.index(action), []
    for other in variants.with_other_tiles(turn.position, turn.actions):
        place = other[index]
        if place == action or not isinstance(place, steps.Place) or place.facing:
            continue
        played = play_turn(turn.position, other)
        if played and any(c[:2] in spared and c.winner == turn.hero for c in played.contests):
            greedy.append(place.tile)
    return tile_name(max(greedy, key=lambda tile: tile.strength)) if greedy else ""


def _means(turn: PlayedTurn, action: Action | None, decided: list[Cause]) -> str:
    """What to do, as an order that names no space."""
    before, hero = turn.position.tiles, turn.hero
    awards = [cause.award for cause in decided] or turn.contests
    near = {at for award in awards for at in turn.position.board.neighbours[award.park]}
    match action:
        case steps.Place():
            return _placing(turn, action, awards)
        case steps.Move(source, target):
            way = (
                "round the park" if {source, target} <= near else "away" if source in near else "in"
            )
            return f"move your {tile_name(moved_tile(turn, action))} {way}"
        case steps.SwapTokens(_, first, _, second, second_park):
            into, out = (first, second) if second_park in turn.parks else (second, first)
            if {action.first_park, second_park} <= {*turn.parks}:
                return f"make a {first} and a {second} change parks"
            return f"swap a {into} in for the {out}"
        case steps.Takoyaki(give, take):
            return f"trade one {give} for a tied {take},"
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
        if was > tile.strength:
            return f"weaken your own {name} with the cover"
        return f"cover your {name}" if was else f"cover your idle {name}"
    if stronger := _held_back(turn, action):
        return f"hold back the {stronger}, and use the {tile_name(tile)}"
    return (
        f"add the {tile} from the water" if tile.kind is Kind.BOAT else f"use the {tile_name(tile)}"
    )


def _copying(turn: PlayedTurn, facing: Space, awards: Sequence[Contest]) -> str:
    faced = turn.after.tiles.get(facing)
    if not faced or not any(contest.own_strength(faced, award.token) for award in awards):
        return "aim the copy so that it adds nothing,"
    if faced != turn.position.tiles.get(facing) and faced.owner == turn.hero:
        return f"play your {tile_name(faced.tile)} and copy it at once"
    verb = "copy" if faced.owner == turn.hero else "borrow"
    return f"{verb} {owned(faced, turn.hero)}" + " with the copy" * (verb == "borrow")


def _effects(turn: PlayedTurn, causes: Sequence[Cause]) -> str:
    """What becomes of the tokens, as in `take the last rice and tie the lantern at P8`."""
    by_taker: dict[str | None, list[Contest]] = {}
    for cause in causes:
        by_taker.setdefault(cause.award.winner, []).append(cause.award)
    parts = []
    for taker, awards in by_taker.items():
        tokens = _tokens(turn, awards)
        verb = {turn.hero: "take", None: "tie"}.get(taker, f"let {taker} have")
        parts.append(f"{verb} {tokens}")
    return listed(parts)


def _tokens(turn: PlayedTurn, awards: Sequence[Contest]) -> str:
    """The tokens, with no park named for a type that has only one left."""
    live = [token for held in turn.position.tokens.values() for token in held]
    if not turn.position.partial and all(live.count(award.token) == 1 for award in awards):
        return f"the last {listed(award.token for award in awards)}"
    return tokens_named(awards)


def _payoff(turn: PlayedTurn) -> str:
    """What ends the game, and what has put the hero in front."""
    gone = [why for why in turn.after.endings if why in TOKENS]
    if gone:
        end = f"{listed(gone)} run{'s' * (not gone[1:])} out"
    elif TIES_FULL in turn.after.endings:
        one = len(turn.position.ties) == TIE_SPACES - 1
        end = "the fourth tie ends the game" if one else "the ties end the game"
    else:
        end = "the game ends"
    return f"{end} {_advantage(turn)}"


def _advantage(turn: PlayedTurn) -> str:
    hero, now, then = turn.hero, score_before(turn.position), turn.score.majorities
    if now.winners == (hero,) and all(now.majorities[t] == then[t] for t in TOKENS):
        return "while you lead"
    causes = causes_of(turn)
    traded = [action.take for action in turn.actions if isinstance(action, steps.Takoyaki)]
    gained = [cause.award.token for cause in causes if cause.role is Role.POINT]
    gained += [token for token in traded if then[token] == hero != now.majorities[token]]
    if gained:
        return f"with you ahead in {listed(dict.fromkeys(gained))}"
    blocked = [cause.award.token for cause in causes if cause.role is Role.BLOCK] + traded
    for token in blocked:
        if (leader := now.majorities[token]) not in (None, hero, then[token]):
            return f"with {leader}'s {token} lead gone"
    return "with you ahead" + " on the tie-break" * (turn.score.decided_by != "majority")
