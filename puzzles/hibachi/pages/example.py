"""The worked example that stands before a book's first Hibachi puzzle."""

from puzzles.book.content import Column, Section, Steps, prose
from puzzles.claims import read_answer
from puzzles.hibachi.pages.facts import facts
from puzzles.hibachi.pages.pictures import puzzle_picture, solution_picture
from rules.hibachi.box import HibachiBox
from rules.record import loads

# Nobody can earn enough chilies to use, so it has the same answer in either edition.
FILE = """
game: hibachi
players: [red, blue]
head_chef: blue
money: {red: 500, blue: 900}
hands: {red: [fish, noodles], blue: [rice]}
cooked: {red: 2, blue: 1}
menu: [egg+fish+noodles, meat+onion+rice]
market: {egg: 1, onion: 1}
chips:
  egg: [blue 400]
  onion: [blue 200, red 100]
  meat: [blue 100]
  out: [red 200, red 300, blue 300]
aims:
  A: [egg, miss]
  B: [egg, egg knocking blue 400 from egg to miss]
solution: {chip: 500, aim: B}
"""


def example(box: HibachiBox) -> Column:
    record = loads(FILE)
    position, solution = record.position, read_answer(record.notes["solution"], record)
    standard = " It uses the standard table and cards, whatever your box holds." * bool(box.name)
    chilies = " Nobody has a chili, and one miss earns too few to use." * bool(box.further_edition)
    task = prose(
        "",
        "Here is how to think through a small puzzle. You are red. Find the one chip and aim that "
        f"are sure to win in this round.{standard}{chilies}",
    )
    around = facts(position)
    cases = [
        "Your 500 outbids blue's 400. You buy the egg for ¥500, and cook your third recipe.",
        "Your 500 is alone in the bowl. You still pay ¥500 for the egg, and cook.",
    ]
    answer = prose("", "Throw the *500 with aim B*. Check that it wins however it ends.")
    return [
        Section("", [*task.blocks, puzzle_picture(position)]),
        *around.beside,
        *(section for row in around.below for column in row for section in column),
        prose(
            "1 · Find what you lack",
            "You have cooked two recipes, and hold fish and noodles. One *egg* would make your "
            "third. The market has only one, so you must be the first to buy in the egg bowl.",
        ),
        prose(
            "2 · Judge each aim by its worst end",
            "Aim A can miss, and then no chip of yours is in the egg bowl. That rules it out. "
            "*Aim B* always lands there. It may also knock blue's 400 away, but you cannot count "
            "on that: your chip must win with the 400 still in the bowl.",
        ),
        prose(
            "3 · Try each chip",
            "The 400 only ties, and ties go to blue, who is head chef. The 600 is the top bid, but "
            "a buyer pays their own bid, and you have only ¥500. Could you raise more by selling? "
            "No: the fish and noodles bowls have no chips, and you need both cards.",
        ),
        Section(
            "4 · The answer",
            [solution_picture(position, solution), *answer.blocks, Steps(cases, ["a", "b"])],
        ),
    ]
