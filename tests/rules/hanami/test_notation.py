import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import BadInput, loads
from rules.hanami.notation import read_actions
from tests.samples import CUT_OUT

POSITION = loads(CUT_OUT).position


def clean(text):
    return ", ".join(map(str, read_actions(text, POSITION)))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Rice Ball 3 at c2", "rice 3 at C2"),
        ("rice3  on  C 2.", "rice 3 at C2"),
        ("cherry blossoms 2 at C2; lucky cat1 at B1", "blossom 2 at C2, cat 1 at B1"),
        ("boat 1 at A3 and then cover C2", "boat 1 at A3, cover at C2"),
        ("airplane B1 → C2", "move B1 to C2"),
        ("copy at C2 facing south-west", "copy at C2 facing B2"),
        ("copy at B1 facing n", "copy at B1 facing n"),
        ("Green Tea B1 with C2", "green-tea B1 with C2"),
        ("torii gate rice balls B2 with lanterns C2", "torii rice B2 with lantern C2"),
        ("dango draw at C2 drawing rice4", "dango draw at C2 drawing rice 4"),
        ("3 paper lanterns at C2, 2boat at A3", "lantern 3 at C2, boat 2 at A3"),
        ("play a strength four rice ball tile on C2", "rice 4 at C2"),
        ("wild lucky cat of strength 2 at C2", "cat 2 at C2"),
        ("copy tile at C2 pointing towards B2", "copy at C2 facing B2"),
        ("Tory rice ball token B2 with lantern C2", "torii rice B2 with lantern C2"),
        ("rainy day C2, PASS", "rainy-day C2, pass"),
    ],
)
def test_actions_as_people_type_them(typed, meant):
    assert clean(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("rise 3 at C2", "did you mean `rice`"),
        ("rice at C2", "a strength"),
        ("2 rice 3 at C2", "unknown word `3`"),
        ("1 draw at C2", "no number before it"),
        ("rice 3 by C2", "expected `at`"),
        ("rice 3 at Z9", "not on the board"),
        ("rice 3 at C2 facing B2", "only a copy"),
        ("copy at C2 fasing B2", "did you mean `facing`"),
        ("cover 2 at C2", "does not have strength 2"),
        ("move at C2", "move SPACE to SPACE"),
        ("pass, " * 31, "limit of 30"),
    ],
)
def test_slips_are_named(typed, cause):
    with pytest.raises(BadInput, match=cause):
        clean(typed)


WORDS = (
    "rice cat copy move draw torii dango at to with facing drawing 1 3 ² C2 B2 n , ? for".split()
)


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=7))
def test_any_words_are_refused_or_read_back_the_same(words):
    try:
        written = clean(" ".join(words))
    except BadInput as bad:
        assert str(bad)
    else:
        assert clean(written) == written
