"""Hibachi in a book."""

from collections.abc import Sequence

from puzzles.book.content import Column, Line, Paragraph, Picture, Row, Section, Steps, Strong
from puzzles.book.pages import Facts, Pages, authors_tries
from puzzles.book.playable import Playable
from puzzles.hibachi.grade.skills import hero_of
from puzzles.hibachi.pages.example import example
from puzzles.hibachi.pages.facts import facts, outcome_text
from puzzles.hibachi.pages.pictures import puzzle_picture, solution_picture, throw_text
from puzzles.hibachi.pages.play import playable
from puzzles.hibachi.pages.rules_summary import reminders, rules_pages
from puzzles.puzzle import Puzzle
from rules.drawing.figure import Figure
from rules.drawing.svg import XY
from rules.english import listed, sentence
from rules.hibachi.box import HibachiBox
from rules.hibachi.views.picture.pieces import ingredient_figure
from rules.hibachi.views.picture.puzzle import case_letters
from solver.hibachi.answer import Solution

HibachiPuzzle = Puzzle[Solution]


class HibachiPages:
    title = "Hibachi"
    credit = "Hibachi is by Marco Teubner, and is published by Grail Games."
    key = (
        "A *Hibachi* solution shows your chip outlined wherever it can land. Each letter is one "
        "way in which the throw can end. A chip that may be knocked has a dashed outline, both "
        "where it lies and, with that letter, where it goes."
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

    def reminders(self, box: HibachiBox) -> Sequence[str]:
        return reminders(box)

    def example(self, box: HibachiBox) -> Column:
        return example(box)

    def ornaments(self, box: HibachiBox) -> Sequence[Figure]:
        names = box.components.ingredients
        return [ingredient_figure(name, names, 22) for name in names]

    def hero(self, puzzle: HibachiPuzzle) -> str:
        return hero_of(puzzle.record.position)

    def diagram(self, puzzle: HibachiPuzzle, room: XY) -> Picture:
        return puzzle_picture(puzzle.record.position)

    def facts(self, puzzle: HibachiPuzzle) -> Facts:
        return facts(puzzle.record.position)

    def solution(self, puzzle: HibachiPuzzle, room: XY) -> tuple[Picture, Column]:
        position, solution = puzzle.record.position, puzzle.solution
        outcomes = position.aims_in_force[solution.aim].outcomes
        cases: list[Line] = [
            [Strong(f"{outcome_text(outcome, outcomes)}."), f" {line}"]
            for outcome, line in zip(outcomes, puzzle.lines, strict=True)
        ]
        return solution_picture(position, solution), [
            Section("The winning throw", [Paragraph(Strong(throw_text(solution)))]),
            Section("How it can end", [Steps(cases, case_letters(len(cases)))]),
        ]

    def move(self, move: Solution) -> str:
        return throw_text(move)

    def playable(self, puzzle: HibachiPuzzle, room: XY) -> Playable:
        return playable(puzzle.record.position, authors_tries(puzzle))


PAGES: Pages = HibachiPages()
