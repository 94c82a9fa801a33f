import pytest

from solver.testing.matching import AnswerMatcher

MATCHER = AnswerMatcher(frozenset({"piles", "deck"}), counts=frozenset({"collected"}))
RICE, LANTERN = ({"token": token, "player": "a"} for token in ("rice", "lantern"))
OURS = {
    "awards": [RICE, LANTERN],
    "winners": [],
    "position": {
        "collected": {"a": {"rice": 1, "lantern": 0}, "b": {"rice": 2, "lantern": 0}},
        "piles": {"a": [1, 2]},
        "hands": {"piles": [1, 2]},
        "deck": ["egg", "rice"],
        "shuffled": True,
    },
}


@pytest.mark.parametrize(
    "theirs, paths",
    [
        ({"awards": [LANTERN, RICE], "winners": None}, []),
        ({"awards": [{"player": "a"}, {"token": "rice"}]}, []),
        ({"awards": [RICE, RICE]}, ["awards"]),
        ({"awards": []}, ["awards"]),
        ({"awards": "none"}, ["awards"]),
        ({"position": {"collected": {"a": {"rice": 1}}}}, []),
        ({"position": {"collected": {"b": {}}}}, ["position.collected.b.rice"]),
        ({"position": {"collected": {"a": {"rice": "1"}}}}, ["position.collected.a.rice"]),
        ({"position": {"piles": {"a": [2, 1]}}}, ["position.piles.a"]),
        ({"position": {"hands": {"piles": [2, 1]}, "deck": ["rice", "egg"]}}, []),
        ({"position": {"unheard_of": 3}}, ["position.unheard_of"]),
    ],
)
def test_only_the_keys_given_are_compared(theirs, paths):
    assert [found.path for found in MATCHER.differences(theirs, OURS)] == paths
