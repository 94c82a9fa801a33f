import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import BadInput
from rules.hibachi.components import default_components
from rules.hibachi.notation import read_step
from rules.hibachi.vocabulary import Vocabulary

WORDS = Vocabulary(("red", "Anna Maria", "Tom and Ben from Rome", "赤"), default_components())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("THROWS  ¥300→Meat", "throws 300 -> meat"),
        ("throw 300 yen to the head chef space", "throws 300 -> head-chef"),
        ("throws 300 –> Bonus_Throw, face-up", "throws 300 -> bonus-throw face up"),
        ("throws hidden->miss", "throws ? -> miss"),
        ("throws 300 -> (120.5, 85)", "throws 300 -> 120.5,85"),
        (
            "throws 300 -> 120,185 knocking anna maria 400 from eggs to out,"
            " 赤 hidden from miss -> rice",
            "throws 300 -> 120,185 knocking Anna Maria 400 from egg to out"
            " and 赤 ? from miss to rice",
        ),
        (
            "throws 100 -> egg knocks tom and ben from rome's 200 from egg to miss face up",
            "throws 100 -> egg knocking Tom and Ben from Rome 200 from egg to miss face up",
        ),
        ("declines the bonus throw", "declines throw"),
        ("keeps an egg.", "keeps egg"),
        ("opens the noodle bowl", "opens noodles"),
        ("sells two mushrooms", "sells 2 mushroom"),
        ("sells 2x fish", "sells 2 fish"),
        ("sells no meat", "sells 0 meat"),
        ("Buys 1 meat for ¥1,300", "buys meat for 1300"),
        ("decline meat for 700 yen", "declines meat for 700"),
        ("cooks Reserved rice + eggs + meat", "cooks reserved egg+meat+rice"),
        ("reserves rice, egg and meat", "reserves egg+meat+rice"),
        ("cooks egg+beef+prawns", "cooks egg+meat+shrimp"),
        ("throws 300 into the beef pot", "throws 300 -> meat"),
        ("throws 300 onto the new head chef space", "throws 300 -> head-chef"),
        ("throws 300 beef", "throws 300 -> meat"),
        ("throws at the meat bowl with 300", "throws 300 -> meat"),
        ("throws the 300 chip to egg", "throws 300 -> egg"),
        (
            "throws 100 egg knocking red 400 from egg to rim",
            "throws 100 -> egg knocking red 400 from egg to out",
        ),
        ("sells meat 2", "sells 2 meat"),
        ("purchases a meat card for 700", "buys meat for 700"),
        ("passes on the meat for 700", "declines meat for 700"),
        ("completes egg+meat+rice", "cooks egg+meat+rice"),
        ("stop", "stops"),
    ],
)
def test_steps_as_people_type_them(typed, meant):
    step = read_step("red", typed, WORDS)
    assert str(step) == meant
    assert read_step("red", meant, WORDS) == step


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("trhows 300 -> meat", "did you mean `throws`"),
        ("throws 300 -> maet", "did you mean `meat`"),
        ("throws 350 -> meat", "a chip is 100"),
        ("throws 300", "`throws 300 -> meat`"),
        ("throws 300 -> meat knocking", "write each knock"),
        ("throws 300 -> meat knocking rde 100 from egg to out", "did you mean `red`"),
        ("sells meat", "`sells 2 meat`"),
        ("sells -1 meat", "whole number"),
        ("buys meat", "`buys meat for 700`"),
        ("buys 2 meat for 700", "unknown ingredient"),
        ("cooks egg+meat", "three ingredients"),
        ("stops now", "`stops`"),
        ("deals egg", "`table: deals"),
        ("opens head-chef", "unknown ingredient"),
        ("keeps " + "egg " * 2000, "limit"),
    ],
)
def test_a_bad_step_says_why(typed, cause):
    with pytest.raises(BadInput) as caught:
        read_step("red", typed, WORDS)
    assert cause in str(caught.value)


PIECES = (
    "throws declines keeps reserves opens sells buys cooks stops shows deals throw reserved for -> "
    "knocking from to and face up red 赤 ? hidden 300 0 -1 1,300 ¥ 120,85 1e9 x2 2x egg meat miss "
    "egg+meat+rice + , : ٣ ² ( the"
).split()


@settings(max_examples=150)
@given(
    st.sampled_from(["red", "table"]),
    st.sampled_from(PIECES[:11]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8),
    st.sampled_from([" ", " ", ""]),
)
def test_damaged_notation_gives_a_step_or_an_error(who, verb, pieces, gap):
    try:
        step = read_step(who, f"{verb} {gap.join(pieces)}", WORDS)
    except BadInput:
        return
    assert read_step(who, str(step), WORDS) == step
