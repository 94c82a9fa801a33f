"""A Hibachi puzzle's diagrams, each with words that say all that it shows."""

from collections.abc import Iterator

from puzzles.book.content import Picture
from puzzles.hibachi.grade.skills import hero_of
from rules.english import listed
from rules.hibachi.components import ACTIONS, MISS, OUT, Chip, space_name
from rules.hibachi.model import Position
from rules.hibachi.views.picture.puzzle import case_letters, puzzle_diagram, solution_diagram
from solver.hibachi.answer import Solution
from solver.hibachi.explain.phrases import landing_text

_OFF_THE_SPACES = {MISS: "Missed", OUT: "Out"}


def puzzle_picture(position: Position) -> Picture:
    lines, hero = ["The table has these chips.", *_chip_lines(position)], hero_of(position)
    for name, aim in position.aims.items():
        ends = (landing_text(outcome, hero, aim.outcomes) for outcome in aim.outcomes)
        lines.append(f"With aim {name}, your chip {'; or '.join(ends)}.")
    return Picture(puzzle_diagram(position), "\n".join(lines))


def solution_picture(position: Position, solution: Solution) -> Picture:
    hero, outcomes = hero_of(position), position.aims_in_force[solution.aim].outcomes
    lines = [f"The table, with each way that this throw can end: {throw_text(solution)}."]
    lines += [
        f"Case {letter}: your {solution.chip} {landing_text(outcome, hero, outcomes)}."
        for letter, outcome in zip(case_letters(len(outcomes)), outcomes, strict=True)
    ]
    lines += ["Before the throw, the chips lie as follows.", *_chip_lines(position)]
    figure = solution_diagram(position, Chip(hero, solution.chip), outcomes)
    return Picture(figure, "\n".join(lines))


def throw_text(throw: Solution) -> str:
    return str(Solution(throw.chip, space_name(throw.aim)))


def _chip_lines(position: Position) -> Iterator[str]:
    for space, here in position.chips.items():
        place = f"On the {space_name(space)} space" if space in ACTIONS else f"In the {space} bowl"
        chips = (f"{chip.owner} {chip.value or 'face down'}" for chip in here)
        if here:
            yield f"{_OFF_THE_SPACES.get(space, place)}: {listed(chips)}."
    yield (
        "No other chip has been thrown."
        if any(position.chips.values())
        else "None has been thrown."
    )
