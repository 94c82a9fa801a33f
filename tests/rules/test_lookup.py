import pytest

from rules import BadInput, find_rules


def ids(question, game=None):
    return [rule.id for rule in find_rules(question, game)]


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can I cover a boat?", "cover"),
        ("when does the game end", "end"),
        ("how many tiles can I play in a turn", "one-normal"),
        ("can I cover my opponent's tile", "cover"),
        ("when is a park scored", "surrounded"),
        ("chip on the line between two spaces", "hole"),
        ("how is the price worked out", "sale"),
        ("can I pass", "must-place"),
        ("what if I can't place a tile", "must-place"),
        ("does water have to be filled to surround a park", "surrounded"),
        ("can a copy copy another copy", "copy"),
        ("where can I put a boat", "terrain"),
        ("can I move a fast tile", "move"),
        ("what is my hand size", "refill"),
        ("can I use my ability twice", "ability"),
        ("what do cats count for", "strength"),
        ("what is the first tiebreaker", "other-tokens"),
        ("what happens if everyone passes", "stalemate"),
        ("how much money do we start with", "setup"),
        ("what if I can't pay", "afford"),
        ("can I sell and buy in the same bowl", "seller-leaves"),
        ("how many recipes can I cook in a turn", "cook"),
        ("my chip was knocked off the board", "knock"),
        ("what happens when the deck runs out", "empty-deck"),
        ("who picks the next bowl", "bowl-order"),
        ("two players bid the same", "chef-order"),
        ("how do I win in Hibachi", "third-recipe"),
        ("what does takoyakki do", "takoyaki"),
        ("when is the menu refilled", "reset"),
        ("how many chips do I throw", "throw"),
    ],
)
def test_a_plain_question_finds_its_rule_first(question, rule):
    assert ids(question)[0] == rule


@pytest.mark.parametrize("question", ["who wins a tie", "Who wins ties?", "what if we are tied"])
def test_a_question_about_both_games_gets_both_answers(question):
    assert {"tie", "chef-order"} <= set(ids(question))


def test_a_game_named_in_the_question_narrows_it():
    assert ids("who wins a tie in hibachi")[0] == "chef-order"
    assert {rule.game for rule in find_rules("who wins a tie in hanami")} == {"hanami"}


@pytest.mark.parametrize(
    ("word", "game", "rule"), [("mushroom", "hibachi", "ingredients"), ("afresh", None, "move")]
)
def test_details_and_readings_are_searched(word, game, rule):
    assert ids(word, game) == [rule]


@pytest.mark.parametrize(
    ("question", "game", "advice"),
    [
        ("what is a penguin", None, "`gyoji rules` lists them all"),
        ("bowl", "hanami", "a rule of hibachi does"),
        ("tori", "hibachi", "a rule of hanami does"),
        ("cpy", "hanami", "did you mean `copy`"),
    ],
)
def test_a_question_about_nothing_in_the_rules_is_told_so(question, game, advice):
    with pytest.raises(BadInput, match=f"^no rule .*mentions `{question}`; .*{advice}"):
        find_rules(question, game)


def test_a_rule_on_chilies_is_found_and_says_where_it_comes_from(gyoji):
    run = gyoji("rules", "hibachi", "can I cook with chili")
    assert run.code == 0 and "hibachi chili-cook" in run.out and "from reviews" in run.out
    assert "chili-earn" in gyoji("rules", "Chillies").out
