"""The sentence that makes a solution click: the surprising action, its effect and the payoff."""

import re
from collections.abc import Collection, Iterator, Sequence

from puzzles.hanami import variants
from puzzles.hanami.explain.causes import (
    Cause,
    Role,
    causes_of,
    decided_by,
    escaped,
    gaps_filled,
    lies_there,
    own_copy_facing,
    score_before,
    score_if,
    standing,
    type_cleared,
)
from puzzles.hanami.explain.phrases import (
    ability_name,
    between_rivals,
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
from rules.hanami.model import Placed
from rules.hanami.steps import Action
from rules.hanami.tiles import NUMBERED, TOKENS, TYPED, Kind, Token
from solver.hanami.narration import several, types_named
from solver.hanami.played_turn import PlayedTurn, margin, play_turn

_LAST_RESORT = "End the game in this turn, with you in front"
_SURPRISE = {Kind.COPY: 4, Kind.COVER: 3, Kind.BOAT: 1}


def idea_of(turns: Sequence[PlayedTurn]) -> str:
    """The fullest wording that keeps to the limit. Several `turns` are the branches of a plan."""
    wordings = _plan_wordings(turns) if turns[0].top else _wordings(turns[0])
    return sentence(first_within(IDEA_WORDS, [*wordings, _LAST_RESORT]))


def goal_of(turn: PlayedTurn) -> str:
    """The idea without its means: what has to become of the tokens, and how the game then ends."""
    causes, goals = causes_of(turn), []
    for told in filter(None, (_first(causes, 2), _first(causes, 1))):
        play, types = _effects(turn, told), {cause.award.token for cause in told}
        goals.append(f"{play}: {_ending(turn, play)} {_advantage(turn, types)}")
    return sentence(first_within(IDEA_WORDS, [*goals, _LAST_RESORT]))


def chief_action(turn: PlayedTurn) -> Action | None:
    """The action that the idea tells of."""
    causes = causes_of(turn)
    return max(turn.actions, key=lambda action: _surprise(turn, action, causes), default=None)


def _wordings(turn: PlayedTurn) -> Iterator[str]:
    """The wordings, the fullest first. Each drops some of the lesser awards, or the score."""
    causes, star = causes_of(turn), chief_action(turn)
    decided = decided_by(turn, star, causes) if star else []
    # That a token which the hero takes is also kept from a rival is seldom the point.
    chief = [c for c in causes if c.award.winner != turn.hero or c.role is not Role.DENIAL]
    decided = [cause for cause in decided if cause in chief] or decided
    rest = [
        c
        for c in chief
        if c not in decided and (c.award.winner, c.role) != (turn.hero, Role.ENDING)
    ]
    plainer = []
    first = _first(decided, 1)
    alike = [cause for cause in _first([*first, *rest], 1) if cause in rest]
    for own, others in (
        (decided, rest),
        (first, _first(rest, 1)),
        (decided, alike),
        (first, alike),
    ):
        also = others or ([] if own else _first(causes, 1))
        play = _play(turn, star, own, also)
        told = {cause.award.token for cause in (*own, *also)}
        plainer.append(f"{play}: {_ending(turn, play)} with you ahead")
        yield f"{play}: {_ending(turn, play)} {_advantage(turn, told)}"
    yield from plainer
    if turn.empties_a_type:
        yield f"{play}: the game ends with you ahead"
    else:
        yield f"{play}: a fourth tie ends the game"
    if causes:
        play = _effects(turn, _first(causes, 1))
        yield f"{play}: {_ending(turn, play)} with you ahead"


def _first(causes: list[Cause], count: int | None) -> list[Cause]:
    """The first few, and those of their type that go the same way: one alone would seem enough."""
    kept = {(cause.award.token, cause.award.winner, cause.role) for cause in causes[:count]}
    return [
        cause for cause in causes if (cause.award.token, cause.award.winner, cause.role) in kept
    ]


def _play(turn: PlayedTurn, star: Action | None, own: list[Cause], others: list[Cause]) -> str:
    """The chief action with the awards that it decides, and then some other awards."""
    also = f", and {_effects(turn, others)}" if others else ""
    if isinstance(star, steps.SwapTokens):
        return _swapping(turn, star, own) + also
    if isinstance(star, steps.Place) and own_copy_facing(turn, star.space, own):
        means = f"put the {tile_name(star.tile)} where your copy faces it"
        return f"{means} to {_effects(turn, own)}{also}"
    if isinstance(star, steps.Place) and star.tile.kind in (*TYPED, Kind.CAT):
        return _plain_play(turn, star, own, others)
    means = _means(turn, star, own)
    if own:
        return f"{means} to {_effects(turn, own)}{also}"
    fills = isinstance(star, steps.Dango | steps.Bicycle) and gaps_filled(turn, star)
    return means + " to fill a gap" * bool(fills) + also


def _plain_play(turn: PlayedTurn, place: steps.Place, own: list[Cause], others: list[Cause]) -> str:
    """Why this numbered tile and no other: it adds just enough, or it adds nothing."""
    tile, causes = tile_name(place.tile), own + others
    if not causes:
        return f"place the {tile}"
    first, effects, stronger = causes[0].award, _effects(turn, causes), _held_back(turn, place)
    token, alone = _tokens(turn, [first]), len(causes) == 1
    if own and others and turn.actions[1:]:  # no credit for what another action does
        effects = f"{_effects(turn, own)}, and you also {_effects(turn, others)}"
    if own and stronger:
        if alone and first.winner is None and not between_rivals(first, turn.hero):
            means = "" if turn.actions[1:] else f", with the {tile}"
            return f"do not take {token}, but only tie it{means}"
        return f"hold back the {stronger}, and use the {tile} to {effects}"
    if own:
        exact = margin(first.totals, turn.hero) in (0, 1)
        return (
            f"the {tile} is just enough to {effects}" if exact else f"use the {tile} to {effects}"
        )
    if alone and place.space in turn.position.board.neighbours[first.park]:
        close = f"so close its park with the {tile}"
        before = standing(turn.position, first)
        if first.winner is None and before.winner is None:
            adds = "adds nothing" if before.totals == first.totals else "leaves it tied"
            return f"{token} is a tie already, {close}, which {adds}"
        if first.winner not in (None, turn.hero):
            return f"you can spare {token}, {close} and let {first.winner} have it"
    return f"you need only fill a gap, with the {tile}, to {effects}"


def _swapping(turn: PlayedTurn, swap: steps.SwapTokens, own: list[Cause]) -> str:
    """Which token a swap brings to be resolved, or else which one it takes out of reach."""
    goes = {swap.first: swap.second_park, swap.second: swap.first_park}
    if not own and (award := escaped(turn, swap)):
        return f"swap the {award.token} out of {award.winner}'s reach"
    if not own:
        out = min(goes, key=lambda token: goes[token] in turn.parks)
        return f"swap the {out} out of the way first"
    moves = []
    for award in (cause.award for cause in own):
        last = "last " * ("last" in _tokens(turn, [award]))
        fate = {turn.hero: "you take it", None: "it is tied"}.get(
            award.winner, f"{award.winner} takes it"
        )
        moves.append(f"the {last}{award.token} into {award.park}, where {fate}")
    return f"swap {', and '.join(moves)}"


def _plan_wordings(turns: Sequence[PlayedTurn]) -> Iterator[str]:
    """What holds whichever tile is drawn."""
    first = turns[0].actions[0]
    ability = f"use {ability_name(first)} and " if isinstance(first, steps.AbilityUse) else ""
    start = f"your hand alone cannot win, so {ability}draw first"
    for count in (None, 2, 1):
        branches = set()
        for turn in turns:
            causes = _first(causes_of(turn), count)
            types = {cause.award.token for cause in causes}
            branches.add((_effects(turn, causes), _advantage(turn, types)))
        (effects, advantage), *others = branches
        if effects and not others:
            told = f"any tile in the pile lets you {effects}, and end the game {advantage}"
            yield from (f"{start}: {told}", f"{ability}draw first: {told}")
    yield f"{start}, and only then choose how to finish: every tile in the pile has its own win"


def _surprise(turn: PlayedTurn, action: Action, causes: list[Cause]) -> float:
    """How far an action is from simply adding strength, and so how much it is the point."""
    decides = 2.5 * bool(decided_by(turn, action, causes))
    if isinstance(action, steps.AbilityUse):
        # One that only fills a gap makes room for the action that matters.
        fills = isinstance(action, steps.Dango | steps.Bicycle) and gaps_filled(turn, action)
        return 3 if fills and not decides else 9
    if isinstance(action, steps.Place):
        restraint = 2 * bool(_held_back(turn, action))
        return decides + _SURPRISE.get(action.tile.kind, restraint) + action.tile.strength / 100
    return decides + 5


def _held_back(turn: PlayedTurn, action: steps.Place) -> str:
    """The strongest tile in hand that would take a token here which has to be tied or lost."""
    if action.tile.kind not in NUMBERED:
        return ""
    spared = {cause.award[:2] for cause in causes_of(turn) if cause.award.winner != turn.hero}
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
        if was > tile.strength:
            return f"weaken your own {name} with the cover"
        return f"cover your {name}" if was else f"cover your idle {name}"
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


def _effects(turn: PlayedTurn, causes: Sequence[Cause]) -> str:
    """What becomes of the tokens, as in `take the last rice and tie the lantern at P8`."""
    by_verb: dict[str, list[Contest]] = {}
    for award in (cause.award for cause in causes):
        tie = "let your rivals tie" if between_rivals(award, turn.hero) else "tie"
        verb = {turn.hero: "take", None: tie}.get(award.winner, f"let {award.winner} have")
        by_verb.setdefault(verb, []).append(award)
    parts = (f"{verb} {_tokens(turn, awards)}" for verb, awards in by_verb.items())
    return listed(parts)


def _tokens(turn: PlayedTurn, awards: Sequence[Contest]) -> str:
    """The tokens, with no park named for a type that has only one left."""
    live = [token for held in turn.position.tokens.values() for token in held]
    if not turn.position.partial and all(live.count(award.token) == 1 for award in awards):
        return f"the last {listed(award.token for award in awards)}"
    return _as_shown(turn, awards)


def _as_shown(turn: PlayedTurn, awards: Sequence[Contest]) -> str:
    """The tokens, with no park named for one that the diagram shows elsewhere."""
    shown = [award for award in awards if lies_there(turn, award)]
    types = {award.token for award in shown}
    swapped = [
        f"{'another' if it.token in types else 'a'} {it.token} token"
        for it in awards
        if it not in shown
    ]
    return listed([tokens_named(shown)] * bool(shown) + swapped)


def _ending(turn: PlayedTurn, play: str) -> str:
    """What ends the game, in fewer words if `play` has already told of it."""
    if token := type_cleared(turn):
        told = re.search(rf"last (\w+(, | and ))*{token}", play)
        gone = f"the {types_named([token])} {'runs' if token is Token.RICE else 'run'} out"
        return "that ends the game" if told else f"{gone}, and the game ends"
    if TIES_FULL not in turn.after.endings:
        return "the game ends"
    ties = [award for award in turn.contests if award.winner is None]
    if ties[2:]:
        return f"{several(len(ties), 'tie')} at once end the game"
    if not all(award.token in play for award in ties) or not re.search(r"\btie |is tied", play):
        untold = [award for award in ties if f"tie {_as_shown(turn, [award])}" not in play] or ties
        return f"tying {_as_shown(turn, untold)}{' too' * (untold != ties)} ends the game"
    return "the ties end the game" if ties[1:] else "that fourth tie ends the game"


def _advantage(turn: PlayedTurn, told: Collection[Token] = TOKENS) -> str:
    """Why the hero is ahead at the end, as far as tokens of the types `told` bring it about."""
    hero, now, then = turn.hero, score_before(turn.position), turn.score.majorities
    causes = causes_of(turn)
    if now.winners == (hero,) and all(c.role in (Role.DENIAL, Role.ENDING) for c in causes):
        return "while you lead"
    traded = [action.take for action in turn.actions if isinstance(action, steps.Takoyaki)]
    causes = [cause for cause in causes if cause.award.token in told]
    taken = (cause.award.token for cause in causes if cause.award.winner == hero)
    gained = [cause.award.token for cause in causes if cause.role is Role.POINT]
    gained += [token for token in (*taken, *traded) if then[token] == hero != now.majorities[token]]
    if gained:
        return f"with you ahead in {types_named(dict.fromkeys(gained))}"
    blocked = [cause.award.token for cause in causes if cause.role is Role.BLOCK] + traded
    for token in blocked:
        if (leader := now.majorities[token]) not in (None, hero, then[token]):
            return f"with {leader}'s {token} lead gone"
    for award, _, rival in causes:
        token = award.token
        if rival and score_if(turn, award, rival).majorities[token] == rival != then[token]:
            return f"before {rival} can lead in {types_named([token])}"
    return "with you ahead" + " on the tie-break" * (turn.score.decided_by != "majority")
