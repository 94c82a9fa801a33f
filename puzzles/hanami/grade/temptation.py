"""The turns that tempt a reader: greedy ones, near-solutions, and other ways to end the game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from puzzles.hanami import variants
from puzzles.hanami.grade.greedy import greedy_turns
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.model import Position
from rules.hanami.tiles import TOKENS
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, margin, play_turn, turns_of
from solver.hanami.search import solutions

_NARROW = 2
_ENDINGS_SOUGHT = 20


def tempting_turns(position: Position, solution: Solution, budget: Budget) -> Iterator[PlayedTurn]:
    """The sensible turns that fail, among the greedy ones and the solution's variants."""
    actions = turns_of(position, solution)[0].actions
    attempts = chain(
        variants.parts(actions),
        () if solution.is_plan else variants.rearranged(position, actions),
        variants.with_other_tiles(position, actions),
    )
    played = (play_turn(position, attempt) for attempt in attempts)
    for turn in chain(greedy_turns(position), played):
        budget.check()
        if turn and turn.contests and not turn.wins and is_sensible(turn):
            yield turn


def ending_turns(position: Position, budget: Budget) -> Iterator[PlayedTurn]:
    """The sensible turns, among the shortest that end the game, that do not win it."""
    for move in islice(solutions(far_ahead(position), budget), _ENDINGS_SOUGHT):
        turn = None if move.is_plan else play_turn(position, move.actions)
        if turn and not turn.wins and is_sensible(turn):
            yield turn


def has_wrong_ending(position: Position, solution: Solution) -> bool:
    """Whether some tempting turn ends the game and does not win."""
    turns = chain(tempting_turns(position, solution, Budget()), ending_turns(position, Budget()))
    return any(turn.after.over for turn in turns)


def far_ahead(position: Position) -> Position:
    """The position with such a lead for the hero that any turn that ends the game wins."""
    lead = dict.fromkeys(TOKENS, len(position.tokens) + 1)
    return replace(position, collected={position.to_move: lead})


def is_sensible(turn: PlayedTurn) -> bool:
    """Whether a turn takes or ties a token, or narrowly ends the game, with no idle action."""
    best = max((margin(result.totals, turn.hero) for result in turn.contests), default=0)
    level = turn.score.decided_by != "majority"
    if best < 0 and not (turn.after.over and (level or best >= -_NARROW)):
        return False
    for action in turn.actions:
        if isinstance(action, steps.Place) and action.facing and not _counts(turn, action.space):
            return False
    parts = (play_turn(turn.position, part) for part in variants.parts(turn.actions))
    return not any(part and result_of(part) == result_of(turn) for part in parts)


def _counts(turn: PlayedTurn, space: Space) -> bool:
    return any(
        tile.space == space and contest.strength(tile.placed, tile.faced, result.token)
        for result in turn.contests
        for tile in result.touching
    )


def result_of(turn: PlayedTurn) -> object:
    """A key that is equal for turns that surround the same parks and leave the same standings."""
    return repr(turn.after.collected), tuple(turn.parks), len(turn.after.ties)
