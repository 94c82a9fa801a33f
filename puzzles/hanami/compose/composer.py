"""Composing backwards: first the final position and its solution, then a game that leads there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from puzzles.game import Candidate, Criteria
from puzzles.hanami.compose import ideas
from puzzles.hanami.compose.backfill import backfill
from puzzles.hanami.compose.draft import new_draft
from puzzles.hanami.compose.proof_game import proof_game_for, turn_order
from puzzles.hanami.compose.quotas import PuzzleSpec, spec_for, why_impossible
from puzzles.hanami.compose.shaping import Shaper, Work
from puzzles.hanami.compose.tightening import tightened
from puzzles.hanami.explain.tries import tries_for
from puzzles.hanami.grade.difficulty import grade, grade_of_turn
from puzzles.hanami.grade.gate import MOST_PARKS, NO_TRY, position_fault
from puzzles.hanami.grade.themes import DRAW_PLAN, GIFT, last_gifts, themes_of, turn_themes
from puzzles.recipe import Recipe
from rules.hanami.board import BUILT_IN, built_in_board
from rules.hanami.engine.referee import adjudicate
from rules.hanami.model import Position
from rules.hanami.steps import Turn, spaces_of
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn
from solver.hanami.search import only_solution

_MOST_WORK = 150_000
_STRICT_WORK = 45_000
_DRAFTS_A_SPEC = 10
_SKETCHES = 8
_IDEAS_A_DRAFT = 5
_OTHER_WINS = "other ways to win could not be ruled out"

_MOMENTS = ("Dawn", "Noon", "Dusk", "Moonlight", "Spring rain", "A late frost", "Petals", "Music")
_PLACES = (
    "by the river",
    "on the bridge",
    "at the shrine",
    "in the old garden",
    "along the canal",
    "by the castle moat",
    "on the hill path",
    "at the tea house",
    "over the bay",
    "in the orchard",
    "at the ferry",
)

Found = Candidate[Position, Turn] | str


def candidates(criteria: Criteria, index: int, random: Random, recipe: Recipe) -> Iterator[Found]:
    """Yield unique positions for one place in a run, and the reason for each rejection."""
    if why := why_impossible(criteria):
        yield why
        return
    # The two lists differ in length, so that no title comes twice in a book.
    title = f"{_MOMENTS[index % len(_MOMENTS)]} {_PLACES[3 * index % len(_PLACES)]}"
    work = Work()
    while work.spent < _MOST_WORK:
        spec = spec_for(criteria, index, random, strict=work.spent < _STRICT_WORK)
        for _ in range(_DRAFTS_A_SPEC):
            work.spent += Work.DRAFT
            board = built_in_board(random.choice(BUILT_IN), spec.players)
            held_back = ideas.tiles_for(spec.tools, spec.ability, random)
            draft = new_draft(board, MOST_PARKS[spec.difficulty], held_back, random)
            if draft and turn_order(draft):
                abilities = {draft.to_move: spec.ability} if spec.ability else {}
                draft = replace(draft, abilities=abilities)
                for found in _compose(draft, spec, random, work):
                    yield found if isinstance(found, str) else replace(found, title=title)


def _compose(draft: Position, spec: PuzzleSpec, random: Random, work: Work) -> Iterator[Found]:
    def suits(turns: Sequence[PlayedTurn]) -> bool:
        return spec.accepts({*turn_themes(turns), *spec.wanted & {DRAW_PLAN}})

    tried: list[ideas.Idea] = []
    targets = ideas.targets(draft, spec.tools, spec.efforts, spec.emptying)
    for _ in range(_SKETCHES if targets else 0):
        work.spent += Work.SKETCH
        sketched = ideas.sketch(draft, random.choice(targets), spec.tools, random)
        if not sketched or sketched[0] in tried or not _is_promising(*sketched, spec):
            continue
        tried.append(idea := sketched[0])
        work.spent += Work.TIGHTENING
        tight = tightened(*sketched, GIFT in spec.wanted, random)
        if position := tight and ideas.with_hand_for(tight, idea, random):
            shaped = Shaper(position, idea, suits, random, work).shape()
            yield _finished(*shaped, spec, random, work) if shaped else _OTHER_WINS
        if len(tried) == _IDEAS_A_DRAFT:
            return
    if not tried:
        yield "no idea of the kind wanted ends the game there"


def _is_promising(idea: ideas.Idea, turn: PlayedTurn, spec: PuzzleSpec) -> bool:
    ends = bool(turn.contests) and spec.emptying in (None, turn.empties_a_type)
    if GIFT in spec.wanted and not any(last_gifts(turn)):
        return False
    return ends and (idea.drawn_at is not None or grade_of_turn(turn) is spec.difficulty)


def _finished(
    position: Position, solution: Solution, spec: PuzzleSpec, random: Random, work: Work
) -> Found:
    """The shaped position with a proof game, or the reason why it is rejected."""
    if grade(position, solution) is not spec.difficulty:
        return "not the grade wanted"
    if not spec.accepts(themes_of(position, solution, Budget())):
        return "not the themes wanted"
    if fault := position_fault(position, spec.difficulty):
        return fault
    if not tries_for(position, solution, Budget()):
        return NO_TRY
    work.spent += Work.BACKFILL
    kept = [space for action in solution.actions for space in spaces_of(action)]
    gaps = (space for space in position.board.land if space not in position.tiles)
    if ideas.reaches_past_gaps(position):
        kept += [space for gap in gaps for space in position.board.neighbours[gap]]
    arranged = backfill(position, kept, random)
    if not arranged:
        return "the resolved parks cannot give those standings"
    history = proof_game_for(*arranged, random)
    if not history:
        return "no order of play leads there"
    reached = adjudicate(*history).position
    if only_solution(reached) != solution:
        return _OTHER_WINS
    return Candidate(reached, *history, title="")
