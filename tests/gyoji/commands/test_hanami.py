import pytest

from rules.hanami.engine import contest, scoring
from solver.hanami.oneline import rulings

PARK = ("park", "--tokens", "rice", "blue rice 4", "green copy of blue cat 2")


@pytest.mark.parametrize(
    ("tiles", "lantern", "rice"),
    [
        (["blue lantern 2", "green cat 2", "blue copy of green cat 2"], "blue", None),
        (["blue copy of green rice 4"], None, "blue"),
        (["blue copy of green copy", "green boat 1"], "green", "green"),
        (["blue copy of nothing", "green move"], None, None),
        (
            ["Anna Maria’s Lucky Cat3", "ANNA MARIA rice ball 2", "rice: rice 4"],
            *["Anna Maria"] * 2,
        ),
        (
            ["blue cover over boat 1", "green rice 4 as boat", "red rice 2 face down"],
            *["green"] * 2,
        ),
        (
            ["a copy of boat 3", "b cat 2", "c cat 2", "d cat 2", "b lantern 2", "a rice 2"],
            "b",
            "a",
        ),
        (["Queen of Hearts copy of cat 2", "Anna Cat: fast rice 1"], *["Queen of Hearts"] * 2),
        (["blue cover on rice 4", "blue fast rice 1", "green lantern 4"], "green", "blue"),
        ([], None, None),
    ],
)
def test_park(gyoji, tiles, lantern, rice):
    run = gyoji("park", "--tokens", "lantern,rice", *tiles, "--json")
    assert (run.code, run.json["crosscheck"]) == (0, "agree")
    assert run.json["awards"] == {"lantern": lantern, "rice": rice}


def test_park_echoes_what_was_counted(gyoji):
    out = gyoji("park", "--tokens", "rice", "blue copy of green cat 2").out
    assert "blue has 2: copy faces green's cat 2 and counts 2" in out
    assert "others" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rice,rice", "blue cat 2"], "different tokens"),
        (["rice", "blue copy"], "say what the copy faces"),
        (["rice", "cat 2"], "needs an owner"),
        (["rice", "blue lantrn 2"], "did you mean `lantern`"),
        (["rice", "blue chery blossom 3"], "did you mean `cherry`"),
        (["rice", "blue . 2"], "an owner and a tile"),
        (["rice", "blue rice"], "a strength"),
        (["rice", *["blue cat 2"] * 7], "six neighbours"),
        (["rice", *[f"{name} cat 2" for name in "abcde"]], "2 to 4 players"),
    ],
)
def test_park_refuses(gyoji, arguments, cause):
    run = gyoji("park", "--tokens", *arguments)
    assert run.code == 2 and cause in run.err


@pytest.mark.parametrize(
    ("blue", "green", "winners", "rule"),
    [
        ("3 blossom, 3 lantern, 2 rice", "3 blossom, 1 lantern, 5 rice", ["blue"], "other-tokens"),
        ("2 Rice Balls and 1 lanterns", "rice 1 blossom 5", ["blue"], "majority"),
        ("2 rice 1 lantern", "1 rice 3 lantern", ["green"], "all-tokens"),
        ("blossom: 3, rice=2", "rice3", ["blue"], "other-tokens"),
        ("none", "", ["blue", "green"], "shared"),
    ],
)
def test_score(gyoji, blue, green, winners, rule):
    ruling = gyoji("score", f"blue: {blue}", f"green: {green}", "--json").json
    assert (ruling["winners"], ruling["decided_by"], ruling["crosscheck"]) == (
        winners,
        rule,
        "agree",
    )


@pytest.mark.parametrize(
    "players", [["a: 1 rice"], ["a: 1 rice", "A: 2 rice"], ["a: 1 rice, 2 rice", "b:"]]
)
def test_score_refuses(gyoji, players):
    assert gyoji("score", *players).code == 2


def test_score_never_takes_tokens_for_part_of_a_name(gyoji):
    assert gyoji("score", "blue rice 3", "green 2 rice", "--json").json["winners"] == ["blue"]
    assert "put a colon" in gyoji("score", "blue rice", "green 2 rice").err


@pytest.mark.parametrize(
    ("tiles", "warnings"),
    [
        (["blue rice 9"], ["the tile set has no `rice 9`"]),
        (["blue copy of green boat 4"], ["the tile set has no `boat 4`"]),
        (["blue rice 4", "Blue rice 4"], ["blue has 2 of `rice 4`, but a set has 1"]),
        (["blue rice 4", "blue cover over rice 4"], ["blue has 2 of `rice 4`, but a set has 1"]),
        (["blue cat 2", "blue cat 2", "blue copy of blue cat 2", "green cat 2"], []),
    ],
)
def test_park_warns_of_tiles_beyond_the_set(gyoji, tiles, warnings):
    run = gyoji("park", "--tokens", "rice", *tiles, "--json")
    assert (run.code, run.json["awards"], run.json["warnings"]) == (0, {"rice": "blue"}, warnings)
    assert run.err.splitlines() == [f"warning: {warning}" for warning in warnings]


def test_three_bare_counts_are_explained(gyoji):
    line, said = ("score", "blue 3 3 2", "green 3 1 5"), "read as blossom, lantern and rice"
    assert gyoji(*line).out.count(said) == gyoji(*line, "--json").err.count(said) == 1
    assert said not in gyoji("score", "blue 3 rice", "green 0").out


@pytest.mark.parametrize(("players", "in_box"), [(2, 7), (3, 10), (4, 13)])
def test_score_warns_from_one_token_more_than_the_box_has(gyoji, players, in_box):
    others = [f"p{seat} 1 1 1" for seat in range(1, players)]
    for extra in (0, 1):
        first = f"blue 0 {in_box - len(others) + extra} 0"
        assert len(gyoji("score", first, *others, "--json").json["warnings"]) == extra


def doubled(add_up):
    return lambda *given: {player: 2 * total for player, total in add_up(*given).items()}


def without_faced_tiles(touching):
    return lambda *given: tuple(tile._replace(faced=None) for tile in touching(*given))


def with_more_others(standing):
    return lambda *given: standing(*given)._replace(other_tokens=standing(*given).other_tokens + 1)


def with_strengths(event):
    return lambda result, *rest: event(result._replace(totals={"blue": 9, "green": 1}), *rest)


@pytest.mark.parametrize(
    ("line", "module", "name", "fault"),
    [
        (PARK, contest, "add_up", doubled),
        (PARK, contest, "touching", without_faced_tiles),
        (PARK, rulings, "contest_event", with_strengths),
        (("score", "blue 3 3 2", "green 3 1 5"), scoring, "standing", with_more_others),
    ],
)
def test_a_wrong_figure_leaves_no_verdict(gyoji, monkeypatch, line, module, name, fault):
    monkeypatch.setattr(module, name, fault(getattr(module, name)))
    run = gyoji(*line, "--json")
    assert (run.code, run.json["crosscheck"]) == (3, "disagree")
