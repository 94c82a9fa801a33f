"""The composer's search: play a game out, sketch an idea in it, and shape the game around that."""

from collections.abc import Iterator
from random import Random

from puzzles.game import Candidate, Wish
from puzzles.hanami import ideas
from puzzles.hanami.briefs import MOST_PARKS, Brief, brief_for, grades_for
from puzzles.hanami.draft import Draft
from puzzles.hanami.gate import position_fault
from puzzles.hanami.grades import grade, grade_of_line
from puzzles.hanami.lines import Line
from puzzles.hanami.playout import Script, endings
from puzzles.hanami.shaping import Effort, shape
from puzzles.hanami.themes import EMPTY_TYPE, FILL_TIES, line_themes, themes_of
from puzzles.puzzle import Difficulty
from rules.hanami.board import BUILT_IN, built_in_board
from rules.hanami.engine import setup
from rules.hanami.engine.referee import adjudicate
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import Kind, standard_tiles
from solver.budget import Budget
from solver.hanami.answer import Solution

_EFFORT = 150_000
_STRICT_EFFORT = 40_000
_GAMES_A_BRIEF = 3
_SKETCHES = 30
_IDEAS_A_POSITION = 3

_MOMENTS = ("Dawn", "Noon", "Dusk", "Moonlight", "Spring rain", "A late frost", "Petals", "Music")
_PLACES = (
    *("by the river", "on the bridge", "at the shrine", "in the old garden", "along the canal"),
    *(
        "by the castle moat",
        "on the hill path",
        "at the tea house",
        "over the bay",
        "in the orchard",
    ),
)


def candidates(wish: Wish, index: int, random: Random) -> Iterator[Candidate[Position, Turn] | str]:
    if wish.difficulty not in (None, *grades_for(wish.theme)):
        yield f"a puzzle with the theme {wish.theme} cannot be {wish.difficulty}"
        return
    effort = Effort()
    while effort.spent < _EFFORT:
        brief = brief_for(wish, index, random, strict=effort.spent < _STRICT_EFFORT)
        for _ in range(_GAMES_A_BRIEF):
            effort.spent += Effort.PLAY_OUT
            drafts = list(endings(_script(brief, random), MOST_PARKS[brief.difficulty], random))
            if not drafts:
                yield "the game ended with too many parks live"
            for draft in reversed(drafts):
                yield from _compose(draft, brief, random, effort)


def _script(brief: Brief, random: Random) -> Script:
    players = setup.COLOURS[: brief.players]
    hero = random.choice(players)
    own = brief.ability or random.choice([Ability.TORII, *Ability])
    others = random.sample(
        [card for card in Ability if card not in (own, Ability.TORII)], len(players)
    )
    abilities = dict(
        zip(players, [own] * len(players) if own is Ability.TORII else others, strict=True)
    )
    tiles = standard_tiles().tiles
    kinds = [Kind.COPY if tool == ideas.LATE_COPY else tool for tool in brief.tools]
    held_back = [
        random.choice([t for t in tiles if t.kind == kind]) for kind in kinds if kind in tuple(Kind)
    ]
    if brief.difficulty is not Difficulty.EASY or random.random() < 0.5:
        held_back.append(standard_tiles()["cat 1"])
    return Script(
        board=built_in_board(random.choice(BUILT_IN), brief.players),
        hero=hero,
        abilities=abilities | {hero: own},
        hero_keeps_ability=brief.ability is not None,
        held_back=tuple(held_back),
        ties=3
        if FILL_TIES in brief.wanted
        else 2
        if EMPTY_TYPE in brief.wanted
        else random.choice((2, 3)),
    )


def _compose(
    draft: Draft, brief: Brief, random: Random, effort: Effort
) -> Iterator[Candidate[Position, Turn] | str]:
    tried: list[ideas.Idea] = []
    targets = ideas.decisive_parks(draft.reached)
    if not targets:
        yield "no park there can decide the game"
        return
    for _ in range(_SKETCHES):
        effort.spent += Effort.SKETCH
        sketched = ideas.sketch(draft.reached, random.choice(targets), brief.tools, random)
        if not sketched or sketched[0] in tried or not _is_promising(*sketched, brief):
            continue
        if not (with_hand := ideas.with_hand_for(draft, sketched[0], random)):
            continue
        tried.append(sketched[0])
        shaped = shape(with_hand, sketched[0], MOST_PARKS[brief.difficulty], random, effort)
        yield (
            _judged(*shaped, brief, random) if shaped else "other solutions could not be ruled out"
        )
        if len(tried) == _IDEAS_A_POSITION:
            return
    if not tried:
        yield "no idea of the kind wanted wins there"


def _is_promising(idea: ideas.Idea, line: Line, brief: Brief) -> bool:
    if not line.wins:
        return False
    if idea.drawn_at is None and grade_of_line(line) is not brief.difficulty:
        return False
    shown = line_themes([line])
    return brief.barred.isdisjoint(shown) and all(
        theme in shown for theme in brief.wanted if theme != "draw-plan"
    )


def _judged(
    draft: Draft, solution: Solution, brief: Brief, random: Random
) -> Candidate[Position, Turn] | str:
    if grade(draft.position, solution) is not brief.difficulty:
        return "not the grade wanted"
    if not brief.accepts(themes_of(draft.position, solution, Budget())):
        return "not the themes wanted"
    if fault := position_fault(draft.position, brief.difficulty):
        return fault
    start = draft.dealt(random)
    title = f"{random.choice(_MOMENTS)} {random.choice(_PLACES)}"
    return Candidate(adjudicate(start, draft.play).position, start, draft.play, title)
