"""Seeded positions that are small enough to search naively, and crowded with close decisions."""

from collections import Counter
from dataclasses import replace
from random import Random

from rules.hibachi.components import (
    ACTIONS,
    CHIP_VALUES,
    MISS,
    OUT,
    THROWS,
    Chip,
    Edition,
    default_components,
    recipe_of,
)
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Aim, Knock, Outcome
from solver.hibachi.search import Search

NAMES = ("red", "blue", "green", "black")


def small_position(seed, size=0):
    """A greater `size` has more chips in play, more of them face down, and more throws left."""
    random = Random(seed)
    names = NAMES[: random.choice((2, 2, 3, 3, 4))]
    foods = random.sample(default_components().ingredients, random.randint(4, 5))
    spaces = [*random.sample(foods, 1 + size // 2 + random.randint(0, 2))] * 2
    spaces += random.sample(ACTIONS, random.randint(0, 2 + size // 2))

    def recipe():
        repeats = random.random() < 0.2
        return recipe_of(random.choices(foods, k=3) if repeats else random.sample(foods, 3))

    menu = [recipe() for _ in range(random.randint(1, 3))]
    reserved = {name: [recipe()] * random.choice((0, 0, 1)) for name in names}
    chef = random.randrange(len(names))
    order = names[chef:] + names[:chef]
    still_to_throw = min(random.choice((1, 1, 1, 2, 2, 2 + size)), 2 * len(names))
    throws = order * THROWS[len(names)]
    hero = throws[-still_to_throw]
    cooked = {name: random.choice((2, 2, 2, 1) if name == hero else (0, 1, 2, 2)) for name in names}
    if cooked[hero] < 2:
        reserved[hero] = [recipe()]
    hands = {}
    for name in names:
        cards = [*random.choice(menu), *sum(reserved[name] * (cooked[name] < 2), ())]
        lacking = random.choice((0, 1, 1, 1, 2))
        cards.sort(key=lambda card: (card not in spaces, random.random()))
        hands[name] = cards[lacking:] + random.choices(foods, k=random.choice((0, 1, 1, 2)))
    chips = _chips(random, throws[:-still_to_throw], hero, spaces, size)

    def outcome():
        landing = random.choice([*spaces, MISS])
        lying = [(chip, space) for space, there in chips.items() for chip in there if space != OUT]
        lying += [(Chip(random.choice(names), None), random.choice(spaces))]
        lying += [(Chip(hero, random.choice(CHIP_VALUES)), random.choice(spaces))]
        knocked = random.choices(lying, k=random.choice((0, 0, 0, 0, 1, 1, 2)))
        knocks = [Knock(*each, random.choice([*spaces, MISS, OUT])) for each in knocked]
        return Outcome(landing, tuple(knocks))

    def outcomes(most):
        return tuple(dict.fromkeys(outcome() for _ in range(random.randint(1, most))))

    return Position(
        names,
        names[chef],
        hero,
        money={name: 100 * random.randint(0, 9) + random.choice((0, 0, 50)) for name in names},
        hands=hands,
        cooked=cooked,
        reserved=reserved,
        menu=tuple(menu),
        market={food: random.choice((0, 1, 1, 1, 2, 2, 3)) for food in foods},
        chips=chips,
        deck=tuple(random.choices(foods, k=random.randint(0, 3 + 2 * size))),
        discards=tuple(random.choices(foods, k=random.randint(0, 2))),
        recipe_deck=(
            None if random.random() < 0.05 else tuple(recipe() for _ in range(random.randint(0, 2)))
        ),
        aims={name: Aim(outcomes(2)) for name in "abc"[: random.randint(2, 3)]},
        rival_outcomes=outcomes(2 + size),
        options=Options(
            bonus_chip=random.choice(("unthrown", "returned")),
            sale_price=random.choice(("fixed", "falling")),
        ),
    )


def small_retail_position(seed, size=0):
    """One with more misses, fewer cards in hand, and chilies that may well run out."""
    position, random = small_position(seed, size), Random(f"retail {seed}")
    held = {name: random.choice((0, 1, 1, 1, 2, 3)) for name in position.players}
    box = replace(
        default_components(Edition.RETAIL),
        chilies=sum(held.values()) + random.choice((0, 1, 1, 2, 2, 3, 6)),
        chilies_per_card=random.choice((1, 2, 2, 2, 2, 3)),
    )
    chips = {space: list(there) for space, there in position.chips.items()}
    for chip in position.chips_on(OUT):
        if random.random() < 0.12:
            chips[OUT].remove(chip)
            chips.setdefault(MISS, []).append(chip)
    hands = {
        name: random.sample(hand, max(0, len(hand) - random.randint(0, 1 + held[name] // 2)))
        for name, hand in position.hands.items()
    }
    miss = (Outcome(MISS),)
    return replace(
        position,
        components=box,
        chilies=held,
        chips=chips,
        hands=hands,
        aims={**position.aims, "wide": Aim(miss)},
        rival_outcomes=tuple(dict.fromkeys(position.rival_outcomes + miss * random.randint(0, 3))),
        options=replace(position.options, chili_per=random.choice(("chip", "chip", "player"))),
    )


def _chips(random, owners, hero, spaces, size):
    chips, counts = {}, Counter(owners)
    for name in sorted(counts):
        # A file may list more chips than a player has thrown, which narrows what they can hide.
        is_done = name != hero and counts[name] == THROWS[max(2, len(counts))]
        extra = random.choice((0, 0, 1, 2)) if is_done else 0
        for index, value in enumerate(random.sample(CHIP_VALUES, counts[name] + extra)):
            in_play = index < counts[name] and random.random() < (0.9 + 0.4 * size) / len(counts)
            space = random.choice([*spaces, MISS]) if in_play else OUT
            is_hidden = name != hero and in_play and random.random() < 0.4 + 0.15 * size
            chips.setdefault(space, []).append(Chip(name, None if is_hidden else value))
    return chips


def throws_to_compare(position):
    """Every outcome of every aim, and every landing."""
    aimed = (outcome for aim in position.aims.values() for outcome in aim.outcomes)
    return list(dict.fromkeys([*aimed, *map(Outcome, position.components.landings)]))


def close_positions(seeds, size=0, make=small_position):
    """Those in which it matters what the hero throws, or where."""
    for seed in seeds:
        position = make(seed, size)
        search = Search(position)
        aimed = {outcome for aim in position.aims.values() for outcome in aim.outcomes}
        if len({search.wins(chip, each) for chip in search.chips for each in aimed}) > 1:
            yield seed, position
