"""What a generated puzzle must be, beyond unique, and when two are near-copies."""

from collections.abc import Iterator

from puzzles.hibachi.grade.chilies import misses_on_purpose
from puzzles.hibachi.grade.difficulty import Case, Judged
from puzzles.hibachi.grade.skills import spaces_named, wasted
from puzzles.puzzle import Difficulty
from rules.hibachi.components import ACTIONS, MISS, OUT
from rules.hibachi.engine.hole import lie_together
from rules.hibachi.engine.throwing import knock_refusal
from rules.hibachi.model import Position
from solver.hibachi.answer import Solution
from solver.hibachi.search import Search


def winning_throws(search: Search, position: Position) -> Iterator[Solution]:
    for name, aim in position.aims_in_force.items():
        for chip in search.chips:
            if search.always_wins(chip, aim.outcomes):
                yield Solution(chip, name)


def shortcoming(judged: Judged) -> str | None:
    """Why a unique position is not fit to be a generated puzzle, or None if it is."""
    position, search = judged.position, judged.search
    if any(search.wins(chip, wasted(position)) for chip in search.chips):
        return "a miss wins"
    if any(search.wins(chip, MISS) for chip in search.chips) and not any(
        misses_on_purpose(judged, case) for case in judged.cases
    ):
        return "a miss wins"
    if position.rival_outcomes:
        return "the rivals' throws are restricted"
    for aim in position.aims.values():
        if not lie_together(position.table, spaces_named(aim.outcomes)):
            return "an aim's spaces do not lie together"
        if any(knock_refusal(position, outcome.knocks) for outcome in aim.outcomes):
            return "an aim knocks a chip that is not there"
    if judged.difficulty is not Difficulty.EASY:
        if not judged.has_several_lines:
            return "every outcome wins by the same line"
        if judged.is_obvious:
            return "the obvious throw wins"
    return None


def fingerprints(judged: Judged, themes: tuple[str, ...]) -> list[str]:
    """Two keys, for the idea and for the table. Puzzles that share either are near-copies.

    Neither depends on the names of ingredients, players or aims.
    """
    position, hero = judged.position, judged.hero
    shapes = sorted(map(_shape, judged.cases))
    spaces = {*spaces_named(judged.outcomes)} - {MISS, OUT}
    spaces.update(bowl for case in judged.cases for bowl in (*case.plan.sells, *case.plan.buys))
    contents = sorted(
        (
            space if space in ACTIONS else "bowl",
            position.market.get(space, 0),
            sorted((chip.owner == hero, chip.value or 0) for chip in position.chips_on(space)),
        )
        for space in spaces
    )
    return [
        f"idea {themes} {shapes} {judged.chip} {len(position.players)}",
        f"place {contents} {judged.chip} {position.money[hero]}",
    ]


def _shape(case: Case) -> str:
    plan, landing = case.plan, case.outcome.landing
    role = "buy" if landing in plan.buys else "sell" if landing in plan.sells else "idle"
    counts = len(case.outcome.knocks), len(plan.sells), len(plan.buys)
    return f"{landing if landing in ACTIONS else role} {counts} {sorted(map(str, case.skills))}"
