"""Seeded random Hibachi positions to solve, and a measure of how many Z3 confirms.

python -m bench.hibachi_positions --count 200 [--throws 2] [--engine rules]
"""

import argparse
import statistics
import time
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from rules.errors import NoVerdict
from rules.hibachi.components import (
    CHIP_VALUES,
    MARKET_DEAL,
    MENU_SIZE,
    MISS,
    OUT,
    RECIPE_CARDS,
    THROWS,
    Chip,
    Recipe,
    default_components,
)
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Aim, Knock, Outcome
from solver.budget import DEFAULT_SECONDS, Budget
from solver.hibachi.solve import solve
from solver.solving import Engine

_NAMES = ("red", "blue", "green", "black")
_BOX = default_components()


def random_position(seed: int, throws_left: int = 1, players: int | None = None) -> Position:
    """A late round in which the hero, about to throw, has so many throws left, this one included.

    The hero is nought to two cards short of a win, so that most positions need a search. Rivals
    may be as close, most of their chips are face down, and any seat may be the hero's.
    """
    random = Random(seed)
    names = _NAMES[: players or random.randint(2, 4)]
    hero = random.choice(names)
    position = _with_cards(Position(names, random.choice(names), hero), random)
    position = _with_chips(position, random, min(throws_left, THROWS[len(names)]))
    return replace(
        position,
        money={name: 100 * random.randint(0, random.choice((8, 25))) for name in names},
        aims=_aims(position, random) if random.random() < 0.6 else {},
        rival_outcomes=_outcomes(position, random, 4) if random.random() < 0.3 else (),
        options=Options(
            bonus_chip="returned" if random.random() < 0.2 else "unthrown",
            sale_price="falling" if random.random() < 0.2 else "fixed",
        ),
    )


def _with_cards(position: Position, random: Random) -> Position:
    names = position.players
    recipes = random.sample(list(combinations(_BOX.ingredients, RECIPE_CARDS)), 18)
    menu = tuple(recipes.pop() for _ in range(MENU_SIZE[len(names)]))
    box, cooked, reserved, hands = Counter(_BOX.cards), {}, {}, {}

    def take(cards: list[str]) -> list[str]:
        taken = Counter(cards) & box
        box.subtract(taken)
        return list(taken.elements())

    market = Counter(take(random.choices(_BOX.ingredients, k=MARKET_DEAL[len(names)])))
    for name in sorted(names, key=lambda name: name != position.hero):
        is_hero = name == position.hero
        own: list[Recipe] = [recipes.pop()] if random.random() < 0.3 else []
        cooked[name] = random.choice((2, 2, 2 - len(own)) if is_hero else (0, 1, 2, 2))
        wanted = [*random.choice(menu), *(own[0] if own and cooked[name] < 2 else ())]
        random.shuffle(wanted)
        short = random.choice((0, 1, 1, 1, 2) if is_hero else (0, 1, 1, 2, 2, 3))
        market.update(take([card for card in wanted[:short] if random.random() < 0.75]))
        spare = random.choices(_BOX.ingredients, k=random.randint(0, 3))
        reserved[name], hands[name] = tuple(own), tuple(take(wanted[short:] + spare))
    rest = random.sample(list(box.elements()), box.total())
    cut = random.randint(0, 5) if random.random() < 0.15 else random.randint(10, len(rest) + 10)
    return replace(
        position,
        cooked=cooked,
        reserved=reserved,
        hands=hands,
        menu=menu,
        market=market,
        deck=tuple(rest[:cut]),
        discards=tuple(rest[cut:]),
        recipe_deck=tuple(recipes[: random.randint(0, 10)]) if random.random() < 0.6 else None,
    )


def _space(position: Position, random: Random) -> str:
    """Chips go most often to the bowls that the menu calls for."""
    wanted = [card for recipe in position.menu for card in recipe if card in position.market]
    return random.choice((*_BOX.spaces, MISS, *wanted, *wanted))


def _with_chips(position: Position, random: Random, throws_left: int) -> Position:
    names, chef = position.players, position.players.index(position.head_chef)
    count = THROWS[len(names)] - throws_left + 1
    chips: dict[str, tuple[Chip, ...]] = {}
    for name in names[chef:] + names[:chef]:
        count -= name == position.hero
        for value in random.sample(CHIP_VALUES, count):
            is_known = name == position.hero or random.random() < 0.3
            space = _space(position, random)
            chips[space] = (*chips.get(space, ()), Chip(name, value if is_known else None))
    return replace(position, chips=chips)


def _outcomes(position: Position, random: Random, most: int) -> tuple[Outcome, ...]:
    outcomes = []
    for _ in range(random.randint(1, most)):
        landing = _space(position, random)
        lying = () if landing == OUT else position.chips_on(landing)
        knocked = random.sample(lying, 1) if lying and random.random() < 0.4 else []
        knocks = (Knock(chip, landing, _space(position, random)) for chip in knocked)
        outcomes.append(Outcome(landing, tuple(knocks)))
    return tuple(dict.fromkeys(outcomes))


def _aims(position: Position, random: Random) -> dict[str, Aim]:
    return {name: Aim(_outcomes(position, random, 3)) for name in "abcde"[: random.randint(2, 5)]}


def measure(seeds: range, throws_left: int, engine: Engine, seconds: float) -> list[str]:
    """Solve each position, and tell the verdicts and the processor time."""
    verdicts, times = Counter[str](), {}
    for seed in seeds:
        position, start = random_position(seed, throws_left), time.process_time()
        try:
            solved = solve(position, engine, None, Budget.of(seconds))
            verdicts.update([solved.crosscheck.value] + ["winnable"] * solved.winnable)
        except NoVerdict:
            verdicts["out of time"] += 1
        times[seed] = time.process_time() - start
    ordered = sorted(times, key=times.__getitem__)
    return [
        ", ".join(f"{name} {count} of {len(seeds)}" for name, count in sorted(verdicts.items())),
        f"seconds: median {statistics.median(times.values()):.3f}, "
        f"95% {times[ordered[len(ordered) * 95 // 100]]:.3f}",
        "slowest: " + ", ".join(f"seed {seed} {times[seed]:.2f}" for seed in ordered[:-6:-1]),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--throws", type=int, default=1, help="that the hero has left")
    parser.add_argument("--engine", type=Engine, default=Engine.BOTH)
    parser.add_argument("--timeout", type=float, default=DEFAULT_SECONDS)
    asked = parser.parse_args()
    chosen = range(asked.seed, asked.seed + asked.count)
    print(*measure(chosen, asked.throws, asked.engine, asked.timeout), sep="\n")
