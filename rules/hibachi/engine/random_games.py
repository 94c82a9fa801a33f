"""Seeded random whole games, for comparing the engines."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import ACTIONS, OUT, RECIPE_CARDS, default_components
from rules.hibachi.engine.actions import BonusThrowing, Keeping
from rules.hibachi.engine.bowls import Offer, Selling
from rules.hibachi.engine.cooking import Cooking
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.reset import Dealing
from rules.hibachi.engine.setup import new_game
from rules.hibachi.engine.throwing import Throwing
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Deal, DeclineThrow, Knock, Step, Throw
from rules.hibachi.table import Point, bounds

_MOST_STEPS = 300  # a game that has not ended by then is dealt again


def random_game(players: int, random: Random) -> tuple[Position, tuple[Step, ...]]:
    """A set-up, and legal play to a win. Forced steps are sometimes written."""
    while True:
        start = _varied_start(players, random)
        if play := _played_out(start, random):
            return start, play


def _varied_start(players: int, random: Random) -> Position:
    box = default_components()
    if random.random() < 0.4:  # a small box runs out of cards, recipes and money
        box = replace(
            box,
            cards={name: random.randint(2, 4) for name in box.ingredients},
            recipes=tuple(random.sample(box.recipes, random.randint(2 * players + 3, 14))),
            money=random.choice((500, 1000, 1600)),
        )
    position = new_game(players, random, box)
    options = catalogue().options.values()
    return replace(
        position,
        head_chef=random.choice(position.players),
        options=Options(**{option.name: random.choice([*option.values]) for option in options}),
        shuffled=random.random() < 0.4,
        recipe_deck=None if random.random() < 0.4 else position.recipe_deck,
    )


def _played_out(position: Position, random: Random) -> tuple[Step, ...]:
    play: list[Step] = []
    written = random.choice((0, 0.5, 1))  # the share of forced steps
    while len(play) < _MOST_STEPS:
        position, decision = next_decision(position, Log())
        if decision is None:
            return tuple(play)
        forced = decision.forced()
        step = forced or random_step(decision, random)
        if forced is None or random.random() < written:
            play.append(step)
        position = decision.take(step, Log())
    return ()


def random_step(decision: Decision[Any], random: Random) -> Step:
    """A legal step that mostly brings its player nearer to a recipe, so that games end."""
    if isinstance(decision, Dealing):
        draw = decision.draw
        return Deal(tuple(sorted([*draw.sure, *random.sample(draw.pool, draw.more)])))
    options: list[Step] = list(decision.options())
    if isinstance(decision, Throwing | BonusThrowing):
        return _throw(decision, options, random)
    if random.random() < 0.08 or not isinstance(decision, Keeping | Selling | Offer | Cooking):
        return random.choice(options)
    wanted = _wanted(decision.position, decision.player)
    if isinstance(decision, Keeping):
        return max(decision.options(), key=lambda keep: wanted[keep.ingredient])
    if isinstance(decision, Selling):
        return options[-1] if decision.position.money[decision.player] < 200 else options[-2]
    if isinstance(decision, Offer):
        return options[0] if wanted[decision.bowl] else options[-1]
    return options[0]


def _wanted(position: Position, player: str) -> Counter[str]:
    """The cards that a player lacks, weighted towards recipes that are nearly in hand."""
    wanted: Counter[str] = Counter()
    for recipe in position.menu + position.reserved[player]:
        lacking = Counter(recipe) - Counter(position.hands[player])
        for card in lacking:
            wanted[card] += 4 ** (RECIPE_CARDS - lacking.total())
    return wanted


def _throw(decision: Decision[Any], options: list[Step], random: Random) -> Step:
    position, player = decision.position, decision.player
    if isinstance(decision, BonusThrowing) and random.random() < 0.2:
        return DeclineThrow(player)
    value = random.choice([step.value for step in options if isinstance(step, Throw)])
    wanted = _wanted(position, player)
    spaces = position.components.spaces
    weights = [
        1 + 5 * (space in ACTIONS) + 8 * wanted[space] * (space in position.market)
        for space in spaces
    ]
    landing = _point(position, random) if random.random() < 0.08 else None
    return Throw(
        player,
        value,
        landing or random.choices(spaces, weights)[0],
        _knocks(position, random) if random.random() < 0.15 else (),
        face_up=random.random() < 0.1,
    )


def _point(position: Position, random: Random) -> Point:
    low, high = bounds(position.table.rim)
    x, y = (Fraction(random.randrange(101), 100) for _ in "xy")
    return Point(low.x + x * (high.x - low.x), low.y + y * (high.y - low.y))


def _knocks(position: Position, random: Random) -> tuple[Knock, ...]:
    lying = [(c, space) for space, chips in position.chips.items() if space != OUT for c in chips]
    struck = random.sample(lying, min(len(lying), random.choice((1, 1, 2))))
    spaces = position.components.spaces
    return tuple(Knock(chip, source, random.choice(spaces)) for chip, source in struck)
