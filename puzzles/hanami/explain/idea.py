"""The sentence that makes a solution click: the surprising action, its effect and the payoff.

It tells of every token that the score rests on, or else says that there is more to the turn.
Where words are short, the names of the parks go first.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from puzzles.hanami.explain.causes import (
    Cause,
    Role,
    causes_of,
    decided_by,
    escaped,
    gaps_filled,
    held_back,
    joint_causes,
    own_copy_facing,
    standing,
)
from puzzles.hanami.explain.means import means_of
from puzzles.hanami.explain.payoff import (
    Naming,
    advantage,
    by_count,
    by_park,
    effects,
    endings,
    is_last,
)
from puzzles.hanami.explain.phrases import (
    ability_name,
    action_name,
    between_rivals,
    first_within,
    tile_name,
)
from puzzles.puzzle import IDEA_WORDS
from rules.english import listed, sentence
from rules.hanami import steps
from rules.hanami.steps import Action
from rules.hanami.tiles import TYPED, Kind
from solver.hanami.played_turn import PlayedTurn, margin

_LAST_RESORT = "End the game in this turn, with you in front"
_AHEAD = "with you ahead"
_SURPRISE = {Kind.COPY: 4, Kind.COVER: 3, Kind.BOAT: 1}


class _Part(NamedTuple):
    """Some of the causes, and how their tokens are named."""

    causes: list[Cause]
    naming: Naming


def idea_of(turns: Sequence[PlayedTurn]) -> str:
    """The fullest wording that keeps to the limit. Several `turns` are the branches of a plan."""
    wordings = _plan_wordings(turns) if turns[0].top else _wordings(turns[0])
    return sentence(first_within(IDEA_WORDS, wordings, _LAST_RESORT))


def goal_of(turn: PlayedTurn) -> str:
    """The idea without its means: what has to become of the tokens, and how the game then ends."""
    causes = causes_of(turn) + joint_causes(turn)
    choices = product((advantage(turn), _AHEAD), (by_park, by_count), (causes, _scoring(causes)))
    trades = any(isinstance(action, steps.Takoyaki) for action in turn.actions)
    start = "put your counts right first, then " * trades
    goals = (
        f"{start}{effects(turn, told, naming)}: {ending} {lead}"
        for lead, naming, told in choices
        if told
        for ending in endings(turn, [cause.award for cause in told], naming)
    )
    return sentence(first_within(IDEA_WORDS, goals, _LAST_RESORT))


def chief_action(turn: PlayedTurn) -> Action | None:
    """The action that the idea tells of."""
    causes = causes_of(turn)
    return max(turn.actions, key=lambda action: _surprise(turn, action, causes), default=None)


def _scoring(causes: list[Cause]) -> list[Cause]:
    """The causes that bear on the score. The clause on the ending stands for the others."""
    return [cause for cause in causes if cause.role is not Role.ENDING]


def _wordings(turn: PlayedTurn) -> Iterator[str]:
    """The wordings, the fullest first."""
    causes, star = causes_of(turn) + joint_causes(turn), chief_action(turn)
    decided = decided_by(turn, star, causes) if star else []
    rest = [it for it in causes if it not in decided]
    rest = [it for it in rest if (it.award.winner, it.role) != (turn.hero, Role.ENDING)] or (
        [] if decided else rest
    )
    selections = [(decided, rest)]
    if decided or _scoring(rest):
        selections += [(decided, _scoring(rest)), (_scoring(decided) or decided, _scoring(rest))]
    further: Naming = partial(by_count, told={cause.award.token for cause in decided})
    namings = (by_park, by_park), (by_park, further), (by_count, further)
    for lead, (first, second), (own, others) in product(
        (advantage(turn), _AHEAD), namings, selections
    ):
        play = _play(turn, star, _Part(own, first), _Part(others, second))
        for ending in endings(turn, [cause.award for cause in (*own, *others)], second):
            yield f"{play}: {ending} {lead}"
    own, others = selections[-1]
    yield f"{_play(turn, star, _Part(own, by_count), _Part(others, further))}: that wins the game"
    for naming in (by_park, by_count) if rest and decided else ():
        play = _play(turn, star, _Part(decided, naming), _Part([], naming))
        yield f"{play}: the turn has more to do, but that is the key"
    if star and (told := _scoring(causes) or causes):
        play = f"with the help of {action_name(turn, star)}, {effects(turn, told, by_count)}"
        yield f"{play}: {endings(turn, [cause.award for cause in told], by_count)[-1]} {_AHEAD}"


def _play(turn: PlayedTurn, star: Action | None, own: _Part, others: _Part) -> str:
    """The chief action with the awards that it decides, and then some other awards."""
    also = _also(turn, others)
    if isinstance(star, steps.SwapTokens):
        return _swapping(turn, star, own.causes) + also
    if isinstance(star, steps.Place) and own_copy_facing(turn, star.space, own.causes):
        means = f"put the {tile_name(star.tile)} where your copy faces it"
    elif isinstance(star, steps.Place) and star.tile.kind in (*TYPED, Kind.CAT):
        return _plain_play(turn, star, own, others)
    else:
        means = means_of(turn, star, own.causes)
    if own.causes:
        means += f" to {effects(turn, *own)}"
    elif isinstance(star, steps.Dango | steps.Bicycle) and gaps_filled(turn, star):
        means += " to fill a gap"
    return means + also


def _also(turn: PlayedTurn, others: _Part) -> str:
    """Set apart, so that the chief action gets no credit for them."""
    return f"; also {effects(turn, *others)}" if others.causes else ""


def _plain_play(turn: PlayedTurn, place: steps.Place, own: _Part, others: _Part) -> str:
    """Why this numbered tile and no other: it adds just enough, or it adds nothing."""
    tile, causes = tile_name(place.tile), own.causes + others.causes
    if not causes:
        return f"place the {tile}"
    first, stronger = causes[0].award, held_back(turn, place)
    told = effects(turn, causes, others.naming)
    token, alone = others.naming(turn, [first]), len(causes) == 1
    if own.causes and turn.actions[1:]:  # no credit for another action's work
        told = effects(turn, *own) + _also(turn, others)
    if own.causes and stronger:
        if alone and first.winner is None and not between_rivals(first, turn.hero):
            means = "" if turn.actions[1:] else f", with the {tile}"
            return f"do not take {token}, but only tie it{means}"
        return f"use the {tile}, not the {tile_name(stronger.tile)}, to {told}"
    if own.causes:
        exact = margin(first.totals, turn.hero) in (0, 1)
        if exact and not (others.causes and turn.actions[1:]):
            return f"the {tile} is just enough to {told}"
        return f"use the {tile} to {told}"
    if alone and place.space in turn.position.board.neighbours[first.park]:
        close = f"so close its park with the {tile}"
        before = standing(turn.position, first)
        if first.winner is None and before.winner is None:
            adds = "adds nothing" if before.totals == first.totals else "leaves it tied"
            return f"{token} is a tie already, {close}, which {adds}"
        if first.winner not in (None, turn.hero):
            return f"you can spare {token}, {close} and let {first.winner} have it"
    return f"just fill a gap, with the {tile}, to {told}"


def _swapping(turn: PlayedTurn, swap: steps.SwapTokens, own: list[Cause]) -> str:
    """Which token a swap brings to be resolved, or else which one it takes out of reach."""
    goes = {swap.first: swap.second_park, swap.second: swap.first_park}
    if not own and (award := escaped(turn, swap)):
        return f"swap the {award.token} out of {award.winner}'s reach"
    if not own:
        out = min(goes, key=lambda token: goes[token] in turn.parks)
        return f"swap the {out} out of the way first"
    awards = [cause.award for cause in own]
    moves = [f"the {'last ' * is_last(turn, it)}{it.token} into {it.park}" for it in awards]
    if awards[1:] and {award.winner for award in awards} in ({turn.hero}, {None}):
        return f"swap {listed(moves)} to {'take' if awards[0].winner else 'tie'} both"
    fates = {turn.hero: "you take it", None: "it is tied"}
    told = (
        f"{move}, where {fates.get(award.winner, f'{award.winner} takes it')}"
        for move, award in zip(moves, awards, strict=True)
    )
    return f"swap {', and '.join(told)}"


def _plan_wordings(turns: Sequence[PlayedTurn]) -> Iterator[str]:
    """What holds whichever tile is drawn."""
    first = turns[0].actions[0]
    ability = f"use {ability_name(first)} and " if isinstance(first, steps.AbilityUse) else ""
    start = f"your hand alone cannot win, so {ability}draw first"
    for naming in (by_park, by_count):
        branches = {(effects(it, causes_of(it), naming), advantage(it)) for it in turns}
        (gains, lead), *others = branches
        if gains and not others:
            told = f"any tile in the pile lets you {gains}, and end the game {lead}"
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
        restraint = 2 * bool(held_back(turn, action))
        return decides + _SURPRISE.get(action.tile.kind, restraint) + action.tile.strength / 100
    return decides + 5
