import json
from pathlib import Path

import pytest
import yaml

from tests.samples import PUZZLE, write


def test_the_authors_text_is_kept_and_the_result_verifies(gyoji):
    run = gyoji("annotate", write("p.yaml", PUZZLE))
    assert run.code == 0 and run.out.startswith(PUZZLE)
    assert Path("p.yaml").read_text() == PUZZLE
    added = yaml.safe_load(run.out)
    assert (added["solution"], added["difficulty"]) == ("rice 3 at C2", "easy")
    assert "fill-ties" in added["themes"] and added["tries"] and added["hints"]
    assert gyoji("verify", "-", stdin=run.out).code == 0
    assert yaml.safe_load(gyoji("annotate", "-", stdin=run.out).out) == added


def test_stale_claims_are_replaced_and_their_comments_kept(gyoji):
    stale = "solution: rice 4 at Z9  # my first thought\nhints: [Mine.]\n# the end\n"
    out = gyoji("annotate", "-", stdin=PUZZLE + stale).out
    assert "# my first thought" in out and "# the end" in out
    assert (yaml.safe_load(out)["solution"], yaml.safe_load(out)["hints"]) == (
        "rice 3 at C2",
        ["Mine."],
    )


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(yaml.safe_load(PUZZLE)),
        f"---\n{PUZZLE}...\n",
        PUZZLE.replace("\n", "\r\n").upper(),
    ],
    ids=["json", "markers", "crlf"],
)
def test_any_form_of_file_is_annotated_in_place_only_by_force(gyoji, text):
    assert gyoji("annotate", write("p.yaml", text), "-o", "p.yaml").code == 2
    assert gyoji("annotate", "p.yaml", "--force").code == 0
    assert "solution: rice 3 at C2" in Path("p.yaml").read_text()
    assert gyoji("verify", "p.yaml").code == 0


def test_no_solution_shows_the_nearest_misses(gyoji):
    run = gyoji("annotate", "-", stdin=PUZZLE.replace("blue: {lantern", "green: {lantern"))
    assert run.code == 1
    assert "rice 3 at C2" in run.out and "green wins" in run.out


def test_several_solutions_are_contrasted(gyoji):
    run = gyoji("annotate", "-", stdin=PUZZLE.replace("lantern 3]", "cat 3]"))
    assert run.code == 1
    assert "has 2 solutions" in run.out and "cat 3 at C2" in run.out
