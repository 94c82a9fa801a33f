import pytest

from rules.errors import BadInput
from rules.record import loads
from solver.hibachi.answer import Solution, read_answer, same_answer

FILE = "game: hibachi\nplayers: [a, b]\naims: {Hard: [meat], to meat: [meat]}\nsolution: %s\n"


def read(text):
    record = loads(FILE % text)
    node = record.notes["solution"]
    answer = node.read(lambda claim: read_answer(claim, record.position), None)
    node.report.raise_errors()
    return answer


@pytest.mark.parametrize(
    "text",
    [
        "{chip: 500, aim: Hard}",
        "{aim: hard, chip: '500', strategy: [Cook.]}",
        "500 hard",
        "chip 500, aim Hard",
        "throw 500 -> hard",
    ],
)
def test_a_solution_is_read_however_it_is_spelt(text):
    assert read(text) == Solution(500, "Hard")


def test_an_aim_may_start_like_a_linking_word():
    assert read("500 to meat") == Solution(500, "to meat")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{chip: 500}", "needs a `chip` and an `aim`"),
        ("{chip: 550, aim: hard}", "there is no 550 chip"),
        ("{chip: 500, aim: herd}", "did you mean `Hard`"),
        ("hard", "expected a solution like"),
        ("[500, hard]", "expected `key: value` pairs"),
    ],
)
def test_a_bad_solution_is_reported_with_its_line(text, cause):
    with pytest.raises(BadInput, match=f":4: .*{cause}"):
        read(text)


def test_the_strategy_is_shown_but_is_no_part_of_the_answer():
    solution = Solution(500, "Hard", ("Cook.",))
    assert same_answer(None, Solution(500, "Hard"), solution)
    assert not same_answer(None, Solution(400, "Hard"), solution)
    assert solution.to_file() == {"chip": 500, "aim": "Hard"}
    assert solution.to_json() == {"chip": 500, "aim": "Hard", "strategy": ["Cook."]}
