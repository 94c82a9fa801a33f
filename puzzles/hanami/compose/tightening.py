"""Making every action of an idea count, by making a contest as close as it can be.

If the hero takes a token by one, or just ties it, then no action that helps there can be spared.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random

from puzzles.hanami import variants
from puzzles.hanami.compose.draft import is_idle, parks_beside
from puzzles.hanami.compose.ideas import Idea
from puzzles.hanami.compose.standings import Gain, outcome_of, trade_in
from rules.hanami.board import Space
from rules.hanami.engine.contest import Contest, own_strength
from rules.hanami.model import Placed, Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import NUMBERED
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, margin

_PROBES = 40
_CHANCE_OF_A_TIE = 0.25
_CHANCE_OF_NO_CHANGE = 0.3


def tightened(idea: Idea, turn: PlayedTurn, keep_gifts: bool, random: Random) -> Position | None:
    """The turn's position with a few tiles exchanged, or None if some action cannot matter."""
    position, hero = turn.position, turn.hero
    gifts = [
        c for c in turn.contests if c.winner not in (None, hero) and c.token in turn.after.endings
    ]
    contests = [c for c in turn.contests if not (keep_gifts and c in gifts)]
    spare = False
    whole = Gain.of(turn, trade_in(idea.actions))
    for part in () if idea.drawn_at else variants.parts(idea.actions):
        outcome = outcome_of(position, Solution(part))
        if outcome and outcome.gains == [whole]:
            spare = True
            lesser = {(c.park, c.token): margin(c.totals, hero) for c in outcome.turns[0].contests}
            contests = [
                c for c in contests if lesser.get((c.park, c.token), 99) < margin(c.totals, hero)
            ]
            if not contests:
                return None
    needs_a_tie = not turn.empties_a_type and all(result.winner for result in turn.contests)
    if not contests or (not spare and not needs_a_tie and random.random() < _CHANCE_OF_NO_CHANGE):
        return position
    goal = 0 if needs_a_tie or random.random() < _CHANCE_OF_A_TIE else 1
    closest = min(contests, key=lambda c: abs(margin(c.totals, hero) - goal) + 3 * random.random())
    tiles = with_margin(position, _spaces_used(turn), closest, goal, random)
    return replace(position, tiles=tiles) if tiles else None


def with_second_tie(position: Position, idea: Idea, random: Random) -> Position | None:
    """The position with one more of the idea's contests tied, or None if that fails."""
    outcome = outcome_of(position, Solution(idea.actions))
    decided = [result for result in outcome.turns[0].contests if result.winner] if outcome else []
    if not (outcome and decided):
        return None
    tiles = with_margin(position, _spaces_used(outcome.turns[0]), random.choice(decided), 0, random)
    return replace(position, tiles=tiles) if tiles else None


def _spaces_used(turn: PlayedTurn) -> set[Space]:
    return {space for action in turn.actions for space in spaces_of(action)}


def with_margin(
    position: Position, fixed: Collection[Space], result: Contest, goal: int, random: Random
) -> Mapping[Space, Placed] | None:
    """The tiles, exchanged until the hero leads a contest by `goal`, or None if that fails."""
    hero = position.to_move
    tiles, live = dict(position.tiles), position.tokens
    terrain, beside = position.board.terrain, parks_beside(position.board)
    plain = [at for at, placed in tiles.items() if placed.tile.kind in NUMBERED and at not in fixed]
    near = [at for at in plain if result.park in beside[at]]
    far = [at for at in plain if live.keys().isdisjoint(beside[at])]
    totals = result.totals
    for _ in range(_PROBES if near and far else 0):
        miss = abs(margin(totals, hero) - goal)
        if not miss:
            break
        here, there = random.choice(near), random.choice(far)
        out, into = tiles[here], tiles[there]
        if terrain[here] is not terrain[there] or is_idle(into, beside[here], live):
            continue
        changed = dict(totals)
        changed[out.owner] -= own_strength(out, result.token)
        changed[into.owner] += own_strength(into, result.token)
        if abs(margin(changed, hero) - goal) < miss:
            tiles[here], tiles[there], totals = into, out, changed
    return tiles if margin(totals, hero) == goal else None
