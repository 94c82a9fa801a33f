"""The worked example that stands before a book's first Hanami puzzle."""

from puzzles.book.content import Column, Grid, Section, Steps, Strong, prose
from puzzles.claims import read_answer
from puzzles.hanami.pages.facts import hand_section, standings_section
from puzzles.hanami.pages.pictures import puzzle_picture, solution_picture
from rules.hanami.box import HanamiBox
from rules.record import loads

FILE = """
game: hanami
board:
  map: |
    - . - . -
    . 2 . 2 .
    . . ~ . .
players: [blue, green]
tokens: {B2: [lantern, rice], D2: [blossom, rice]}
tiles:
  B1: green lantern 4
  A2: blue lantern 2
  A3: green rice 3
  B3: green blossom 2
  E2: green blossom 3
  D3: blue blossom 2
hands: {blue: [lantern 4, rice 4, cat 2, boat 1]}
piles: {blue: []}
collected:
  blue: {blossom: 1, lantern: 2, rice: 3}
  green: {blossom: 3, lantern: 2, rice: 2}
solution: cat 2 at C2, boat 1 at C3
"""
# The tile at C2, with the boat beside it; blue's lantern and rice to green's; and the winner.
TRIALS = (
    ("lantern 4", "7 to 4", "1 to 3", "green"),
    ("rice 4", "3 to 4", "5 to 3", "green"),
    ("cat 2", "5 to 4", "3 to 3", "you"),
)
_ROOM = (400, 300)


def example(box: HanamiBox) -> Column:
    record = loads(FILE)
    position, solution = record.position, read_answer(record.notes["solution"], record)
    standard = " It uses the standard tiles, whatever your box holds." * bool(box.name)
    task = prose(
        "",
        "Here is how to think through a small puzzle. You are blue, with no ability left. Find "
        f"the one turn that ends the game with you as its winner.{standard}",
    )
    trials = prose(
        "3 · Try each tile",
        "Only one of your three ordinary tiles can go on C2. The boat is fast, so it can join any "
        "of them from the water at C3. These are your strengths against green's, boat included.",
    )
    steps = Steps([Strong(str(action)) for action in solution.actions], ["1", "2"])
    answer = prose(
        "",
        "The biggest numbers fail. The cat takes the lantern and ties the rice, which goes to the "
        "tie spaces. You score for lanterns and rice, and win by two points to one.",
        "Last, check that each action is needed. Without the boat the lantern is tied and green "
        "takes the rice, so the boat is part of the answer.",
    )
    header = ["at C2", "lantern", "rice", "winner"]
    return [
        Section("", [*task.blocks, puzzle_picture(position, _ROOM)]),
        hand_section(position),
        standings_section(position),
        prose(
            "1 · Find the ending",
            "The last lantern is at B2, and the game ends when it goes. That park has one gap, at "
            "C2, because its water may stay empty. The park at D2 has three gaps, and you can "
            "fill only one. So a tile must go on *C2*.",
        ),
        prose(
            "2 · Count what you need",
            "Green will score for blossoms. Lanterns are level, and you lead by one in rice. If "
            "you each end with one point, green wins on other tokens. So you need two points: "
            "*take the lantern, and keep green from the rice*. A tie on the rice is enough.",
        ),
        Section(trials.heading, [*trials.blocks, Grid("*ccc", TRIALS, header, ruled=True)]),
        Section(
            "4 · The answer", [solution_picture(position, solution, _ROOM), steps, *answer.blocks]
        ),
    ]
