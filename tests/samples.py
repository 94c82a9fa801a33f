"""Small files that several test modules use."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"

CUT_OUT = """\
game: hanami
board:
  map: |
    - . . . .
    . 2 . . .
    ~ . ~ ~ .
players: [blue, green]
partial: true
"""

# Blue takes the rice, 4 against 3, and the lantern is tied at 2.
DISPUTE = (
    CUT_OUT
    + """\
tokens: {B2: [lantern, rice]}
tiles:
  B1: green rice 3
  A2: green lantern 2
hands: {blue: [rice 2, cat 1, boat 1, move, copy]}
piles: {blue: [cat 4]}
play:
  - blue: cat 1 at B3, rice 2 at C2, boat 1 at A3
"""
)

# Only a tie at 3 fills the tie spaces, and ends the game with blue ahead.
PUZZLE = """\
# An idea from the train home.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    - . - ~ .
players: [blue, green]  # blue moves
tokens: {B2: [rice]}
partial: true
tiles:
  B1: green rice 3
  A2: green lantern 2
  B3: blue blossom 2
hands: {blue: [rice 4, rice 3, lantern 3]}
piles: {blue: []}
ties: [rice, rice, lantern]
collected: {blue: {lantern: 1}}
"""


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return name
