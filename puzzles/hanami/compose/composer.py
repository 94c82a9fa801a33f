"""The composer's search, which works backwards as a chess composer does.

It lays out the end of a game, sketches an idea there, and shapes the position until the idea is
its only solution. Only then does it look for a game that leads to the position.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from puzzles.game import Candidate, Wish
from puzzles.hanami.compose import ideas
from puzzles.hanami.compose.backfill import arrange
from puzzles.hanami.compose.layout import lay_out
from puzzles.hanami.compose.proof_game import history_of, turn_order
from puzzles.hanami.compose.quotas import MOST_PARKS, Brief, brief_for, why_impossible
from puzzles.hanami.compose.shaping import Effort, Shaper
from puzzles.hanami.compose.tightening import tightened
from puzzles.hanami.explain.played_turn import Line, spaces_of
from puzzles.hanami.explain.tries import tries_for
from puzzles.hanami.grade.difficulty import grade, grade_of_line
from puzzles.hanami.grade.gate import NO_TRY, position_fault
from puzzles.hanami.grade.themes import DRAW_PLAN, GIFT, last_gifts, line_themes, themes_of
from rules.hanami.board import BUILT_IN, built_in_board
from rules.hanami.engine.referee import adjudicate
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.search import only_solution

_EFFORT = 150_000
_STRICT_EFFORT = 45_000
_LAYOUTS_A_BRIEF = 10
_SKETCHES = 8
_IDEAS_A_LAYOUT = 5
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


def candidates(wish: Wish, index: int, random: Random) -> Iterator[Found]:
    if why := why_impossible(wish):
        yield why
        return
    effort = Effort()
    while effort.spent < _EFFORT:
        brief = brief_for(wish, index, random, strict=effort.spent < _STRICT_EFFORT)
        for _ in range(_LAYOUTS_A_BRIEF):
            effort.spent += Effort.LAYOUT
            board = built_in_board(random.choice(BUILT_IN), brief.players)
            held_back = ideas.tiles_for(brief.tools, brief.ability, random)
            layout = lay_out(board, MOST_PARKS[brief.difficulty], held_back, random)
            if layout and turn_order(layout):
                abilities = {layout.to_move: brief.ability} if brief.ability else {}
                for found in _compose(replace(layout, abilities=abilities), brief, random, effort):
                    yield found if isinstance(found, str) else _titled(found, index)


def _titled(found: Candidate[Position, Turn], index: int) -> Candidate[Position, Turn]:
    """The two lists differ in length, so that no title comes twice in a book."""
    moment, place = _MOMENTS[index % len(_MOMENTS)], _PLACES[3 * index % len(_PLACES)]
    return replace(found, title=f"{moment} {place}")


def _compose(layout: Position, brief: Brief, random: Random, effort: Effort) -> Iterator[Found]:
    def suits(lines: Sequence[Line]) -> bool:
        return brief.accepts({*line_themes(lines), *brief.wanted & {DRAW_PLAN}})

    tried: list[ideas.Idea] = []
    targets = ideas.targets(layout, brief.tools, brief.efforts, brief.emptying)
    for _ in range(_SKETCHES if targets else 0):
        effort.spent += Effort.SKETCH
        sketched = ideas.sketch(layout, random.choice(targets), brief.tools, random)
        if not sketched or sketched[0] in tried or not _is_promising(*sketched, brief):
            continue
        tried.append(idea := sketched[0])
        effort.spent += Effort.TIGHTENING
        tight = tightened(*sketched, GIFT in brief.wanted, random)
        if position := tight and ideas.with_hand_for(tight, idea, random):
            shaped = Shaper(position, idea, suits, random, effort).shape()
            yield _finished(*shaped, brief, random, effort) if shaped else _OTHER_WINS
        if len(tried) == _IDEAS_A_LAYOUT:
            return
    if not tried:
        yield "no idea of the kind wanted ends the game there"


def _is_promising(idea: ideas.Idea, line: Line, brief: Brief) -> bool:
    ends = bool(line.contests) and brief.emptying in (None, line.empties_a_type)
    if GIFT in brief.wanted and not any(last_gifts(line)):
        return False
    return ends and (idea.drawn_at is not None or grade_of_line(line) is brief.difficulty)


def _finished(
    position: Position, solution: Solution, brief: Brief, random: Random, effort: Effort
) -> Found:
    if grade(position, solution) is not brief.difficulty:
        return "not the grade wanted"
    if not brief.accepts(themes_of(position, solution, Budget())):
        return "not the themes wanted"
    if fault := position_fault(position, brief.difficulty):
        return fault
    if not tries_for(position, solution, Budget()):
        return NO_TRY
    effort.spent += Effort.PAST
    kept = [space for action in solution.actions for space in spaces_of(action)]
    gaps = (space for space in position.board.land if space not in position.tiles)
    if ideas.reaches_past_gaps(position):
        kept += [space for gap in gaps for space in position.board.neighbours[gap]]
    arranged = arrange(position, kept, random)
    if not arranged:
        return "the resolved parks cannot give those standings"
    history = history_of(*arranged, random)
    if not history:
        return "no order of play leads there"
    reached = adjudicate(*history).position
    if only_solution(reached) != solution:
        return _OTHER_WINS
    return Candidate(reached, *history, title="")
