"""One-line rulings never take a stray word for part of a player's name."""

import pytest

from solver.hibachi import bowl

PARK = ("park", "--tokens", "rice")
COOK = ("cook", "--menu", "egg+meat+rice")


@pytest.mark.parametrize(
    ("tile", "strength"),
    [
        ("blue copy of face down rice 2", 0),
        ("blue copy of a face-down green rice 2", 0),
        ("blue copy of green's rice 2 face down", 0),
        ("blue copies the green cat 2", 2),
        ("blue copy of green's taiyaki lantern 3", 3),
        ("blue face-down rice 4", 0),
        ("face down blue rice 4", 0),
        ("blue's rice 4 (face down)", 0),
        ("blue, flipped rice 4", 0),
        ("blue special cover", 3),
        ("blue taiyaki lantern 3", 3),
        ("blue lantern 3 as a boat", 3),
        ("blue lantern 3 on water", 3),
        ("blue covered rice 4", 3),
        ("blue rice 4 under a cover", 3),
        ("blue cover on top of blue's rice 4", 3),
        ("blue cover over a face-down lantern 2", 3),
        ("The Blue rice 4", 4),
        ("blue has a rice 4", 4),
    ],
)
def test_a_natural_wording_counts_for_its_owner(gyoji, tile, strength):
    run = gyoji(*PARK, "blue rice 2", tile, "green cat 3")
    assert run.code == 0
    assert f"blue has {2 + strength}:" in run.out and "green has 3:" in run.out
    assert f"goes to {'blue' if strength else 'green'}," in run.out


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Mary Ann", "Mary Lou"),
        ("Player 1", "Player 2"),
        ("Player A", "Player B"),
        ("Player One", "green"),
        ("Spieler 1", "Spieler 2"),
        ("José María", "An Nguyen"),
        ("山田 太郎", "Ольга"),
        ("red team", "dark blue"),
        ("Mary Ann:", "Mary"),
        ("Cat:", "Anna Rice:"),
    ],
)
def test_real_names_work_in_every_command(gyoji, first, second):
    name, other = first.rstrip(":"), second.rstrip(":")
    park = gyoji(*PARK, f"{first} rice 4", f"{second} rice 3", "--json")
    assert park.json["awards"] == {"rice": name}
    score = gyoji("score", f"{name}: 2 rice", f"{other}: 1 rice", "--json")
    assert score.json["winners"] == [name]
    bowl = gyoji("bowl", f"{first} 600", f"{second} 500", "--json")
    assert [offer["player"] for offer in bowl.json["offers"]] == [name, other]
    cook = gyoji(*COOK, f"{first} cooked 2; holds egg meat rice", second, "--json")
    assert cook.json["winner"] == name


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((*PARK, "blue moved rice 3"), "say what lies there now"),
        ((*PARK, "face down rice 2"), "needs an owner"),
        ((*PARK, "cover rice 4"), "one tile or two"),
        ((*PARK, "blue special rice 3"), "the special tiles are"),
        ((*PARK, "blue lucky rice 3"), "`lucky` looks like an extra word"),
        ((*PARK, "blue copy of swapped rice 2"), "say what lies there now"),
        ((*PARK, "Ann facedwn rice 2"), "did you mean `face-down`"),
        ((*PARK, "blue big rice 2"), "`big` looks like an extra word"),
        ((*PARK, "the rice 2"), "needs an owner"),
        ((*PARK, "Ann cat 2", "Ann big rice 2"), "`Ann` with extra words"),
        ((*PARK, "Ann cat 2", "Ann big: rice 2"), "`Ann` with extra words"),
        (("score", "blue merely 2 rice", "green 1 rice"), "`merely` looks like an extra word"),
        (("bowl", "red 6 100", "blue 500"), "not `6`"),
        (("bowl", "red 6 100", "red 5 200"), "not `6`"),
        (("bowl", "Ann 600", "Ann again 500"), "`Ann` with extra words"),
        ((*COOK, "red 2 holds egg meat rice", "blue"), "cards or recipes"),
        ((*COOK, "Ann egg holds meat rice", "blue"), "given twice"),
    ],
)
def test_a_doubtful_name_is_refused(gyoji, arguments, cause):
    run = gyoji(*arguments)
    assert run.code == 2 and cause in run.err


def test_words_between_a_name_and_its_amounts_are_dropped(gyoji):
    score = gyoji("score", "blue has 3 rice", "green's 2 rice", "red none", "--json")
    assert score.json["winners"] == ["blue"]
    bowl = gyoji("bowl", "Player 1", "red bids 600", "blue's 500", "black no chips", "--json")
    assert [offer["player"] for offer in bowl.json["offers"]] == ["red", "blue"]


def in_every_command(gyoji, first, second):
    """The warnings of each one-line ruling, for two players with these names."""
    lines = (
        (*PARK, f"{first} rice 4", f"{second} rice 3"),
        ("score", f"{first} 1 2 3", f"{second} 2 rice"),
        ("bowl", f"{first} 600", f"{second} 500"),
        ("action", "reserve", f"{first} 600", f"{second} 500"),
        (*COOK, f"{first} cooked 2", second),
    )
    return [" ".join(gyoji(*line, "--json").json["warnings"]) for line in lines]


NEARLY_EQUAL = [
    *[("blue", slip) for slip in ("blu", "bleu", "bluee", "blues", "glue", "b")],
    *[("red", "rde"), ("red", "rd"), ("black", "blk"), ("gray", "grey"), ("Yellow", "yelow")],
    *[("Anna", "Ana"), ("José", "Jose"), ("Mary-Ann", "Mary Ann"), ("Player 1", "Player1")],
    *[("Ольга", "Олга"), ("Michael Li", "Micheal Li")],
]
DISTINCT = [
    *[("Player 1", "Player 2"), ("p1", "p2"), ("Player A", "Player B"), ("playerA", "playerB")],
    *[("blue", "black"), ("green", "grey"), ("red", "Fred"), ("red", "Ted"), ("a", "b")],
    *[("Tom", "Tim"), ("Harry", "Larry"), ("Al", "Ali"), ("Anna B", "Anna C"), ("Ann1", "Ann2")],
    *[("山田太郎", "山田次郎"), ("Ben", "brown"), ("dark blue", "light blue"), ("Sakura", "Tori")],
    *[
        ("Ludwig van Beethoven", "Queen of Hearts"),
        ("my team", "their team"),
        ("Ji Won", "Mr Pink"),
    ],
]


@pytest.mark.parametrize(("first", "second"), NEARLY_EQUAL + DISTINCT)
def test_only_near_identical_names_are_warned_of(first, second):
    ruling = bowl([f"{first}: 600", f"{second} 500"])
    warning = f"`{first}` and `{second}` are read as two players; is one a misspelling?"
    assert ruling.warnings == ((warning,) if (first, second) in NEARLY_EQUAL else ())


@pytest.mark.parametrize(
    ("first", "second", "warned"),
    [
        ("blue", "blu", "`blue` and `blu`"),
        ("Ann big", "Bob", "`big` may be a stray word"),
        ("big blue", "green", "`big` may be a stray word"),
        ("Ann and Bob", "Cy", "`and` may be a stray word"),
        ("Ann big:", "Bob", ""),
        ("Player 1", "Player 2", ""),
    ],
)
def test_every_command_warns_of_a_doubtful_name(gyoji, first, second, warned):
    for warnings in in_every_command(gyoji, first, second):
        assert warned in warnings if warned else not warnings
