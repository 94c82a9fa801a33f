"""Composing backwards: first the final position and its solution, then a game that leads there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from puzzles.game import Candidate, Criteria
from puzzles.hanami.compose import ideas
from puzzles.hanami.compose.backfill import backfill
from puzzles.hanami.compose.boards import without_spare_room
from puzzles.hanami.compose.decoys import Decoys, ability_can_matter
from puzzles.hanami.compose.draft import (
    ANY_GAPS,
    FEW_GAPS,
    NO_LAST_TOKEN,
    Openness,
    new_draft,
    new_outline,
)
from puzzles.hanami.compose.edits import without_tiles
from puzzles.hanami.compose.proof_game import proof_game_for, turn_order
from puzzles.hanami.compose.quotas import PuzzleSpec, spec_for, why_impossible
from puzzles.hanami.compose.shaping import (
    FOR_A_DECOY,
    ONE_WIN,
    SEVERAL_WINS,
    Patience,
    Shaper,
    Work,
)
from puzzles.hanami.compose.tightening import tightened, with_second_tie
from puzzles.hanami.compose.titles import title_by_place, title_of
from puzzles.hanami.grade.difficulty import grade, grade_of_turn
from puzzles.hanami.grade.gate import MOST_PARKS, position_fault, try_lack
from puzzles.hanami.grade.themes import DRAW_PLAN, ENDINGS, GIFT, last_gifts, themes_of, turn_themes
from puzzles.recipe import Recipe
from rules.boxes import box_for
from rules.hanami.board import Board, Space
from rules.hanami.box import HanamiBox
from rules.hanami.engine.referee import adjudicate
from rules.hanami.engine.setup import roomy_boards
from rules.hanami.model import Position
from rules.hanami.steps import Turn, spaces_of
from rules.hanami.tiles import Tile
from solver.budget import Budget
from solver.hanami.played_turn import PlayedTurn
from solver.hanami.search import only_solution

_MOST_WORK = 150_000
_STRICT_WORK = 45_000
_SETTING_WORK = 15_000
_NO_LAST_TOKEN = 0.18  # else filling the tie spaces would always avoid the scarcest type
_OUTLINES_A_SPEC = 10
_DRAFTS_AN_OUTLINE = 3
_SKETCHES = 8
_IDEAS_A_DRAFT = 5
_BACKFILLS = 3  # decoys take so much work that one bad draw should not waste them
_TYPED_TILE = 0.5  # the chance of preferring one, as a cat is the easier to build on
_SECOND_TIE = 0.5  # the chance of trying for one, so that two free tie spaces tell nothing
_OTHER_WINS = "other ways to win could not be ruled out"

Found = Candidate[Position, Turn] | str
Targets = list[tuple[Space, ...]]


class _Setting(NamedTuple):
    """What a place keeps to for a while, or else the easiest to build on would come most often."""

    board: int
    no_last_token: bool


def candidates(criteria: Criteria, index: int, random: Random, recipe: Recipe) -> Iterator[Found]:
    """Yield unique positions for one place in a run, and the reason for each rejection."""
    if why := why_impossible(criteria):
        yield why
        return
    box: HanamiBox = box_for("hanami", criteria.box)
    work, drafted = Work(), False
    strict_work = _STRICT_WORK // (4 if recipe.decoys else 1)  # decoys take work of their own
    setting = None
    if recipe.decoys:
        setting = _Setting(random.randrange(len(box.board_names)), random.random() < _NO_LAST_TOKEN)
    while work.spent < _MOST_WORK:
        spec = spec_for(criteria, index, random, work.spent < strict_work, recipe)
        boards, kinds = roomy_boards(box, spec.players), FEW_GAPS
        if setting and boards and work.spent < _SETTING_WORK:
            boards = [boards[setting.board % len(boards)]]
            if setting.no_last_token and spec.emptying is False:
                kinds = NO_LAST_TOKEN
        for _ in range(_OUTLINES_A_SPEC):
            for draft, targets in _drafts(spec, box, boards, kinds, random, work):
                drafted = True
                for found in _compose(draft, targets, spec, box, random, work):
                    if isinstance(found, str):
                        yield found
                    elif recipe.varied:
                        yield replace(found, title=title_of(found.position, random))
                    else:
                        yield replace(found, title=title_by_place(index))
    if not drafted:
        yield "the box's tiles cannot fill the land of its maps and leave a hand for such a puzzle"


def _drafts(
    spec: PuzzleSpec,
    box: HanamiBox,
    boards: Sequence[Board],
    kinds: Sequence[Openness],
    random: Random,
    work: Work,
) -> Iterator[tuple[Position, Targets]]:
    """The drafts on one new outline, each with the groups of parks to sketch ideas at."""
    work.spent += Work.OUTLINE if spec.decoys else Work.DRAFT
    if not boards:
        return
    board = without_spare_room(random.choice(boards), box.token_counts[spec.players])
    held_back = ideas.tiles_for(box, spec.tools, spec.ability, random)
    if held_back is None:
        return
    openness = random.choice(kinds) if spec.decoys else ANY_GAPS
    if not (outline := new_outline(board, MOST_PARKS[spec.difficulty], openness, random)):
        return
    aims = spec.ability, spec.tools, spec.efforts, spec.emptying
    if spec.decoys:  # most outlines have no target, which is seen before any tile is laid
        groups = dict.fromkeys(ideas.targets(outline, held_back, *aims))
        if not (targets := [it for it in groups if random.random() < ideas.even_odds(outline, it)]):
            return
    for _ in range(_DRAFTS_AN_OUTLINE if spec.decoys else 1):
        work.spent += Work.DRAFT if spec.decoys else 0
        draft = new_draft(outline, box.tile_set, openness, held_back, random)
        if not (draft and turn_order(draft)):
            continue
        if not spec.decoys:
            targets = ideas.targets(outline, draft.hands[draft.to_move], *aims)
        abilities = {draft.to_move: spec.ability} if spec.ability else {}
        yield replace(box.equip(draft), abilities=abilities), targets


def _compose(
    draft: Position, targets: Targets, spec: PuzzleSpec, box: HanamiBox, random: Random, work: Work
) -> Iterator[Found]:
    tried: list[ideas.Idea] = []
    for _ in range(_SKETCHES if targets else 0):
        work.spent += Work.SKETCH
        typed = spec.decoys and random.random() < _TYPED_TILE
        sketched = ideas.sketch(draft, random.choice(targets), spec.tools, typed, random)
        if not sketched or sketched[0] in tried or not _is_promising(*sketched, spec):
            continue
        idea, turn = sketched
        tried.append(idea)
        work.spent += Work.TIGHTENING
        tight = tightened(idea, turn, GIFT in spec.wanted, random)
        if tight and spec.decoys and not turn.empties_a_type and random.random() < _SECOND_TIE:
            tight = with_second_tie(tight, idea, random) or tight
        if position := tight and ideas.with_hand_for(tight, idea, random):
            yield _Puzzle(idea, spec, box, random, work).made_from(position)
        if len(tried) == _IDEAS_A_DRAFT:
            return
    if not tried:
        yield "no idea of the kind wanted ends the game there"


def _is_promising(idea: ideas.Idea, turn: PlayedTurn, spec: PuzzleSpec) -> bool:
    ends = bool(turn.contests) and spec.emptying in (None, turn.empties_a_type)
    if GIFT in spec.wanted and not any(last_gifts(turn)):
        return False
    if spec.decoys and not idea.drawn_at and ideas.has_twin(turn):
        return False
    return ends and (idea.drawn_at is not None or grade_of_turn(turn) is spec.difficulty)


@dataclass(frozen=True)
class _Puzzle:
    """The stages that turn one idea into a candidate."""

    idea: ideas.Idea
    spec: PuzzleSpec
    box: HanamiBox
    random: Random
    work: Work

    def made_from(self, draft: Position) -> Found:
        """A position with its proof game, or the reason why there is none."""
        # Most ideas fail, and sooner without the spare tiles, which the decoys will replace.
        left_out = self.idea.spare_tiles(draft) if self.spec.decoys else []
        position = self._shaped(draft, left_out, SEVERAL_WINS if self.spec.decoys else ONE_WIN)
        if position is None:
            return _OTHER_WINS
        if fault := self._fault(position, left_out):
            return fault
        if self.spec.decoys:
            decoys = Decoys(position, self.idea, self.spec.difficulty, self._reshaped, self.random)
            if not (position := decoys.added(self.spec.spare)):
                return _OTHER_WINS
        lack = try_lack(position, self.idea.solution(position), self.spec.decoys)
        return lack or self._with_history(position)

    def _suits(self, turns: Sequence[PlayedTurn]) -> bool:
        spec = self.spec
        themes = turn_themes(turns, {*ENDINGS, *spec.wanted, *spec.barred})
        return spec.accepts({*themes, *spec.wanted & {DRAW_PLAN}})

    def _shaped(
        self, position: Position, left_out: Sequence[Tile], patience: Patience
    ) -> Position | None:
        idea, decoys = self.idea, self.spec.decoys
        shaper = Shaper(
            position, idea, self._suits, self.random, self.work, patience, decoys, left_out
        )
        return shaper.shape()

    def _reshaped(self, position: Position, left_out: Sequence[Tile]) -> Position | None:
        shaped = self._shaped(position, left_out, FOR_A_DECOY)
        return None if not shaped or self._fault(shaped, left_out) else shaped

    def _fault(self, position: Position, left_out: Sequence[Tile]) -> str | None:
        position = without_tiles(position, left_out)
        spec, solution = self.spec, self.idea.solution(position)
        if grade(position, solution) is not spec.difficulty:
            return "not the grade wanted"
        if not spec.accepts(themes_of(position, solution, Budget())):
            return "not the themes wanted"
        return position_fault(position, spec.difficulty)

    def _with_history(self, position: Position) -> Found:
        solution, random, hero = self.idea.solution(position), self.random, position.to_move
        self.work.spent += Work.BACKFILL
        kept = [space for action in solution.actions for space in spaces_of(action)]
        gaps = (space for space in position.board.land if space not in position.tiles)
        if ideas.reaches_past_gaps(position):
            kept += [space for gap in gaps for space in position.board.neighbours[gap]]
        if self.spec.decoys:
            hand = position.hands[hero]
            position = replace(position, hands={hero: tuple(random.sample(hand, len(hand)))})
        for _ in range(_BACKFILLS if self.spec.decoys else 1):
            arranged = backfill(position, kept, random)
            if history := arranged and proof_game_for(*arranged, random):
                break
        if not arranged:
            return "the resolved parks cannot give those standings"
        if not history:
            return "no order of play leads there"
        board = self.box.board(position.board.layout.name or "", position.board.players)
        history = history._replace(start=self.box.equip(replace(history.start, board=board)))
        reached = adjudicate(*history).position
        if self.spec.decoys and hero in reached.abilities and not ability_can_matter(reached):
            return "the ability that is shown cannot matter"
        if only_solution(reached) != solution:
            return _OTHER_WINS
        return Candidate(reached, *history, title="")
