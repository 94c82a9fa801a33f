"""Hanami in a book."""

from collections.abc import Sequence

from puzzles.book.content import Column, Grid, Line, Picture, Row, Section, Steps, Strong
from puzzles.book.pages import Facts, Pages, authors_tries
from puzzles.book.playable import Playable
from puzzles.hanami.pages.example import example
from puzzles.hanami.pages.facts import facts, tile_icon
from puzzles.hanami.pages.pictures import move_text, puzzle_picture, solution_picture
from puzzles.hanami.pages.rules_summary import rules_pages
from puzzles.puzzle import Puzzle
from rules.drawing.figure import Figure
from rules.drawing.svg import XY
from rules.english import listed
from rules.hanami.box import HanamiBox
from rules.hanami.tiles import TOKENS, Kind
from rules.hanami.views.picture.pieces import PICTOGRAMS, token_pictogram
from solver.hanami.answer import Solution

HanamiPuzzle = Puzzle[Solution]


class HanamiPages:
    title = "Hanami"
    credit = "Hanami is by Reiner Knizia, and is published by Keymaster."
    key = (
        "A *Hanami* solution shows the board after your actions, before any token is taken. The "
        "spaces that they changed are tinted, and carry the action's number."
    )

    def caveat(self, box: HanamiBox) -> str:
        if not box.name:
            return (
                "Hanami's maps, its tiles' strengths and all abilities but the torii follow public "
                "reports, and were not compared with the box."
            )
        parts = {"board": "its maps", "tile_set": "its tiles' strengths"}
        reported = [words for part, words in parts.items() if part not in box.sources]
        return (
            f"Hanami is played with the box “{box.name}”. Beyond what that gives, "
            f"{listed([*reported, 'the abilities other than the torii'])} follow public reports."
        )

    def rules(self, box: HanamiBox) -> tuple[Row, Row]:
        return rules_pages(box)

    def reminders(self, box: HanamiBox) -> Sequence[str]:
        return (
            "*Your turn:* any ability first, then any *fast* tiles (with a bolt) and at most one "
            "other. Boats go on water. Cats and boats count for every type. A tile's shape shows "
            "whose it is, and pale spaces cannot matter.",
            "*A park* with all its land filled gives each token to the single strongest player in "
            "that type, or else to the tie spaces.",
            "*The game ends* when a type is gone from the parks, or the four tie spaces are full. "
            "The most of a type scores a point. Level players compare their tokens of the types "
            "that they did not score, and then all their tokens.",
        )

    def example(self, box: HanamiBox) -> Column:
        return example(box)

    def ornaments(self, box: HanamiBox) -> Sequence[Figure]:
        pictograms = [*map(token_pictogram, TOKENS), PICTOGRAMS[Kind.CAT], PICTOGRAMS[Kind.BOAT]]
        return [pictogram.figure() for pictogram in (*pictograms, *pictograms[:2])]

    def hero(self, puzzle: HanamiPuzzle) -> str:
        return str(puzzle.record.position.to_move)

    def diagram(self, puzzle: HanamiPuzzle, room: XY) -> Picture:
        return puzzle_picture(puzzle.record.position, room)

    def facts(self, puzzle: HanamiPuzzle) -> Facts:
        return facts(puzzle.record.position)

    def solution(self, puzzle: HanamiPuzzle, room: XY) -> tuple[Picture, Column]:
        position, solution = puzzle.record.position, puzzle.solution
        lines = [Strong(self.move(action)) for action in solution.actions]
        steps = Steps(lines, [str(number + 1) for number in range(len(lines))])
        sections = [Section("The opening" if solution.is_plan else "The winning turn", [steps])]
        if solution.then:
            rows: list[list[Line]] = [
                [
                    tile_icon(position, tile, 1.6, str(tile)),
                    ", ".join(map(move_text, rest)) or "nothing more",
                ]
                for tile, rest in sorted(solution.then.items())
            ]
            sections.append(Section("If you draw", [Grid("l*", rows, ruled=True)]))
        return solution_picture(position, solution, room), sections

    def move(self, move: object) -> str:
        return move_text(move)

    def playable(self, puzzle: HanamiPuzzle, room: XY) -> Playable:
        from puzzles.hanami.pages.play import playable

        return playable(puzzle.record.position, authors_tries(puzzle), room)


PAGES: Pages = HanamiPages()
