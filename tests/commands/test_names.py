"""One-line rulings never take a stray word for part of a player's name."""

import pytest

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
        ((*PARK, "face down rice 2"), "`face` is a word of the game"),
        ((*PARK, "cover rice 4"), "`cover` is a word of the game"),
        ((*PARK, "blue special rice 3"), "`special` is a word of the game"),
        ((*PARK, "blue lucky rice 3"), "`lucky` is a word of the game"),
        ((*PARK, "blue face down: rice 2"), "`face` is a word of the game"),
        ((*PARK, "blue copy of swapped rice 2"), "`swapped` is a word of the game"),
        ((*PARK, "Ann two cat 2"), "`two` looks like an amount"),
        ((*PARK, "Ann facedwn rice 2"), "looks like `facedown`"),
        ((*PARK, "blue big rice 2"), "`big` looks like an extra word"),
        ((*PARK, "the rice 2"), "is no name"),
        ((*PARK, "Ann cat 2", "Ann big rice 2"), "`Ann` with extra words"),
        ((*PARK, "Ann cat 2", "Ann big: rice 2"), "`Ann` with extra words"),
        (("score", "blue only 2 rice", "green 1 rice"), "`only` looks like an extra word"),
        (("score", "Ann tokens: 2 rice", "green 1 rice"), "`tokens` is a word of the game"),
        (("bowl", "red 6 100", "blue 500"), "`6` looks like an amount"),
        (("bowl", "red 6 100", "red 5 200"), "`6` looks like an amount"),
        (("bowl", "red 600: 100", "blue 500"), "`600` is a word of the game"),
        (("bowl", "Ann sells 600", "blue 500"), "`sells` is a word of the game"),
        (("bowl", "meat", "red 600", "blue 500"), "`meat` is a word of the game"),
        (("bowl", "Ann 600", "Ann again 500"), "`Ann` with extra words"),
        ((*COOK, "red 2 holds egg meat rice", "blue"), "`2` looks like an amount"),
        ((*COOK, "Ann egg holds meat rice", "blue"), "`egg` is a word of the game"),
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
