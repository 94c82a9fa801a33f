"""Short ways to write Hibachi files in tests."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from rules.errors import BadInput
from rules.hibachi.game import GAME
from rules.record import loads

DATA = Path(__file__).parents[2] / "data"
EXAMPLES = sorted((DATA / "hibachi").glob("*.yaml"))
HARD = sorted((DATA / "hard" / "hibachi").glob("*.yaml"))
MENU = "menu: [egg+meat+rice, egg+fish+noodles]"


def record(keys="", *play, players="red, blue"):
    """`keys` are a file's lines, with `;` between them."""
    lines = ["game: hibachi", f"players: [{players}]", *map(str.strip, keys.split(";"))]
    return loads("\n".join([*lines, "play:", *(f"  - {step}" for step in play)]))


def rule(keys="", *play, players="red, blue"):
    found = record(keys, *play, players=players)
    return GAME.adjudicate(found.position, found.play)


def problems(keys="", *play, players="red, blue"):
    with pytest.raises(BadInput) as caught:
        record(keys, *play, players=players)
    return caught.value.problems


@cache
def game(seed, spoil=False):
    return GAME.random_game(2 + seed % 3, Random(seed), spoil)
