"""A puzzle's title, which tells nothing of the answer."""

from collections.abc import Iterator
from random import Random

from puzzles.hibachi.compose.looks import Glance
from rules.hibachi.components import RECIPES_TO_WIN
from rules.hibachi.model import Position
from solver.hibachi.explain.phrases import yen

_STYLES = (
    *("Sizzling", "Seared", "Flaming", "Smoky", "Glazed", "Peppered", "Crisp", "Gingered"),
    *("Sesame", "Charred", "Garlic", "Miso", "Teriyaki"),
)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def dish_title(position: Position, index: int, random: Random) -> str:
    """A dish from the menu."""
    first, second = random.sample(random.choice(position.menu), 2)
    return f"{_STYLES[index % len(_STYLES)]} {first} with {second}"


def scene_title(position: Position, random: Random) -> str:
    """Two things in plain view: one about a bowl that some aim reaches, one about the players.

    It is made without the solution.
    """
    seen, bowls = Glance(position), position.components.ingredients
    landings = [outcome.landing for aim in position.aims.values() for outcome in aim.outcomes]
    bowl = random.choice([space for space in landings if space in bowls] or bowls)
    first = random.choice(list(_of_bowl(seen, bowl)))
    named = [player for player in position.players if first.startswith(player)]
    second = random.choice(
        [it for it in _of_players(seen, bool(named)) if not any(n in it for n in named)]
    )
    return f"{first[0].upper()}{first[1:]}, {second}"


def _of_bowl(seen: Glance, bowl: str) -> Iterator[str]:
    chips, stock = seen.position.chips_on(bowl), seen.stock(bowl)
    yield f"the last {bowl}" if stock == 1 else f"{bowl} to spare" if stock else f"no {bowl} today"
    if bowl in seen.wanted:
        yield from (f"short of {bowl}", f"all but the {bowl}")
    if bowl in seen.position.hands[seen.hero]:
        yield f"{bowl} in hand"
    if len(chips) != 1:
        yield f"{_NUMBERS[len(chips)]} bids for {bowl}" if len(chips) < 4 else f"a run on {bowl}"
    for chip in chips:
        if chip.owner == seen.hero:
            yield f"a stake in the {bowl}"
        else:
            yield f"{chip.owner} bids for {bowl}" if chip.value else f"{chip.owner}'s secret {bowl}"


def _of_players(seen: Glance, after_rival: bool) -> Iterator[str]:
    position, money = seen.position, seen.position.money[seen.hero]
    purses = (f"on {yen(money)}", f"{yen(money)} to spend") if money else ("and not a yen",)
    # After a rival's name, a bare sum would seem to be theirs.
    yield from [f"and you have {yen(money)}"] * len(purses) if after_rival else purses
    for rival in position.players:
        if rival == seen.hero:
            continue
        if position.cooked[rival] == RECIPES_TO_WIN - 1:
            yield f"{rival} closing in"
        if rival == position.head_chef:
            yield f"in {rival}'s kitchen"
        theirs = position.money[rival]
        yield f"{rival} with {yen(theirs)}" if theirs else f"{rival} penniless"
