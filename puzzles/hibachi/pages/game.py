"""Hibachi in a book."""

from collections.abc import Sequence

from puzzles.book.content import Column, Line, Paragraph, Picture, Row, Section, Steps, Strong
from puzzles.book.pages import Facts, Pages, authors_tries
from puzzles.book.playable import Playable
from puzzles.hibachi.grade.skills import hero_of
from puzzles.hibachi.pages.facts import facts, outcome_text
from puzzles.hibachi.pages.play import playable
from puzzles.hibachi.pages.rules_summary import rules_pages
from puzzles.puzzle import Puzzle
from rules.drawing.figure import Figure
from rules.drawing.svg import XY
from rules.english import listed, sentence
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import Chip
from rules.hibachi.views.picture.pieces import ingredient_figure
from rules.hibachi.views.picture.puzzle import case_letters, puzzle_diagram, solution_diagram
from solver.hibachi.answer import Solution

HibachiPuzzle = Puzzle[Solution]


class HibachiPages:
    title = "Hibachi"
    credit = "Hibachi is by Marco Teubner, and is published by Grail Games."
    key = (
        "A *Hibachi* solution shows your chip in a ring wherever it can land. Each letter is one "
        "way in which the throw can end. A chip that may be knocked has a dashed ring, both where "
        "it lies and, with that letter, where it goes."
    )

    def caveat(self, box: HibachiBox) -> str:
        edition = (
            "Hibachi's retail rules come from reviews, not from the rulebook."
            if box.further_edition
            else "Hibachi's rules are those of a prototype, from which the game on sale is said to "
            "differ."
        )
        parts = {"table": "its table", "recipes": "its recipes"}
        parts["ingredients"] = "three of its ingredients"
        ours = [words for part, words in parts.items() if part not in box.sources]
        verb = "is a stand-in" if ours == ["its table"] else "are stand-ins"
        sentences = [edition, box.name and f"It is played with the box “{box.name}”."]
        sentences += [sentence(f"{listed(ours)} {verb}")] if ours else []
        return " ".join(filter(None, sentences))

    def rules(self, box: HibachiBox) -> tuple[Row, Row]:
        return rules_pages(box)

    def ornaments(self, box: HibachiBox) -> Sequence[Figure]:
        names = box.components.ingredients
        return [ingredient_figure(name, names, 22) for name in names]

    def hero(self, puzzle: HibachiPuzzle) -> str:
        return hero_of(puzzle.record.position)

    def diagram(self, puzzle: HibachiPuzzle, room: XY) -> Picture:
        position = puzzle.record.position
        chips = "; ".join(f"{space}: {listed(here)}" for space, here in position.chips.items())
        return Picture(puzzle_diagram(position), f"The table. {chips}")

    def facts(self, puzzle: HibachiPuzzle) -> Facts:
        return facts(puzzle.record.position)

    def solution(self, puzzle: HibachiPuzzle, room: XY) -> tuple[Picture, Column]:
        position, solution = puzzle.record.position, puzzle.solution
        outcomes = position.aims_in_force[solution.aim].outcomes
        figure = solution_diagram(position, Chip(hero_of(position), solution.chip), outcomes)
        cases: list[Line] = [
            [Strong(f"{outcome_text(outcome, outcomes)}."), f" {line}"]
            for outcome, line in zip(outcomes, puzzle.lines, strict=True)
        ]
        return Picture(figure, f"The table, with every landing of {solution}"), [
            Section("The winning throw", [Paragraph(Strong(str(solution)))]),
            Section("How it can end", [Steps(cases, case_letters(len(cases)))]),
        ]

    def move(self, move: object) -> str:
        return str(move)

    def playable(self, puzzle: HibachiPuzzle, room: XY) -> Playable:
        return playable(puzzle.record.position, authors_tries(puzzle))


PAGES: Pages = HibachiPages()
