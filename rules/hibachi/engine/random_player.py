"""Hibachi's random player. It mostly works towards a recipe, so that its games end."""

from collections import Counter
from dataclasses import fields, replace
from fractions import Fraction
from random import Random
from typing import Any

from rules.hibachi.box import HibachiBox
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import (
    ACTIONS,
    BONUS_INGREDIENT,
    BONUS_THROW,
    CHIP_VALUES,
    HEAD_CHEF,
    MISS,
    OUT,
    RECIPE_CARDS,
    RESERVE,
    Chip,
    Edition,
    Recipe,
    recipe_of,
)
from rules.hibachi.engine.game_state import ChooseChip, Landing
from rules.hibachi.engine.setup import new_game
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import TABLE, Buy, Cook, Decline, Keep, Knock, Sell, Step, Stop
from rules.hibachi.table import Point, bounds
from rules.random_games import RandomPlayer
from rules.state import GameState


class HibachiPlayer(RandomPlayer[Position, Step]):
    def __init__(self, random: Random, box: HibachiBox) -> None:
        super().__init__(random)
        self.box = box
        self.forced_share = random.choice((0, 0.5, 1))
        self.is_crowding = False

    def set_up(self, players: int) -> Position:
        random, box = self.random, self.box.components
        varies = not (self.box.name or self.avoids_readings)  # an owner's box is played as it is
        if varies and random.random() < 0.4:  # a small box runs out of cards, recipes and money
            box = replace(
                box,
                cards={name: random.randint(2, 4) for name in box.ingredients},
                recipes=tuple(random.sample(box.recipes, random.randint(2 * players + 3, 14))),
                money=random.choice((500, 1000, 1600)),
            )
        if varies and box.edition is Edition.RETAIL and random.random() < 0.4:  # and of chilies
            box = replace(
                box,
                chilies=random.randint(1, 6),
                chilies_per_card=random.choice((1, 2, 2, 3)),
                market=random.randint(4, 7),
                menu=random.randint(2, 4),
            )
        position = new_game(players, random, box)
        options = [catalogue().options[name] for name in position.options_in_force]
        head_chef = random.choice(position.players)
        chosen = Options(**{option.name: random.choice([*option.values]) for option in options})
        return replace(
            self.box.equip(position),
            head_chef=head_chef,
            options=self.box.with_house_rules(chosen),
            shuffled=random.random() < 0.4,
            recipe_deck=None if random.random() < 0.4 else position.recipe_deck,
        )

    def choose(self, state: GameState[Position, Step]) -> Any:
        position = state.position
        if state.pending and isinstance(chip := state.pending[0], ChooseChip):
            if self.avoids_readings:
                return self._landing_as_told(position, chip)
            return self._landing(position, chip.player)
        if state.is_chance or self.random.random() < 0.08:
            return state.random_action(self.random)
        match legal := state.legal_actions():
            case [Keep(player), *_]:
                wanted = _wanted(position, player)
                return max(legal, key=lambda keep: wanted[keep.ingredient])
            case [*_, all_but_one, Sell(player) as everything]:
                return everything if position.money[player] < 200 else all_but_one
            case [Buy(player, card) as buy, decline]:
                return buy if _wanted(position, player)[card] else decline
            case [Cook() as cook, *others]:
                keeping = [step for step in others if isinstance(step, Cook) and step.chili_for]
                return self.random.choice([cook, *keeping]) if keeping else cook
        return self.random.choice(legal)

    def _landing(self, position: Position, player: str) -> Landing:
        random, spaces, wanted = self.random, position.components.spaces, _wanted(position, player)
        weights = [
            1
            + 5 * (space in ACTIONS)
            + 8 * wanted[space] * (space in position.market)
            + 15 * (space == MISS and position.is_retail)
            for space in spaces
        ]
        if self.seeks_rare and self._is_crowded_round(position):
            weights = [
                weight + 60 * len(position.chips_on(space)) ** 2 * (space not in (MISS, OUT))
                for space, weight in zip(spaces, weights, strict=True)
            ]
        return Landing(
            self._point(position) if random.random() < 0.08 else random.choices(spaces, weights)[0],
            self._knocks(position) if random.random() < 0.15 else (),
            face_up=random.random() < 0.1,
        )

    def _is_crowded_round(self, position: Position) -> bool:
        """In some rounds chips go where others lie, which brings ties and large sums."""
        if not position.chips:
            self.is_crowding = self.random.random() < 0.25
        return self.is_crowding

    def _landing_as_told(self, position: Position, chip: ChooseChip) -> Landing:
        """A round stays clear of readings with one bowl, one holder of it, and the same head chef.

        That leaves so few cards that the first player gets most, to finish before the deck does.
        """
        player, value, box = chip.player, chip.value or 0, position.components
        is_ahead, wanted = player == position.players[0], _wanted(position, player)
        weights = {MISS: 6, OUT: 1, RESERVE: 1, BONUS_THROW: 1}
        weights[HEAD_CHEF] = int(player == position.head_chef)
        weights[BONUS_INGREDIENT] = 60 * (value > 300) if is_ahead else int(value < 300)
        opened = [bowl for bowl in box.ingredients if position.chips_on(bowl)]
        for bowl in opened or box.ingredients:
            holders = sum(bowl in hand for hand in position.hands.values())
            bid = value + sum(c.value or 0 for c in position.chips_on(bowl) if c.owner == player)
            if holders < 2 and bid <= min(position.money[player], 300):
                appeal = 20 * wanted[bowl] * (bowl in position.market)
                weights[bowl] = 2 if opened else appeal * is_ahead
        return Landing(self.random.choices([*weights], [*weights.values()])[0])

    def _point(self, position: Position) -> Point:
        low, high = bounds(position.table.rim)
        x, y = (Fraction(self.random.randrange(101), 100) for _ in "xy")
        return Point(low.x + x * (high.x - low.x), low.y + y * (high.y - low.y))

    def _knocks(self, position: Position) -> tuple[Knock, ...]:
        random, spaces = self.random, position.components.spaces
        lying = [(chip, at) for at, chips in position.chips.items() if at != OUT for chip in chips]
        count = random.choice((1, 1, 2, 4) if self.seeks_rare else (1, 1, 2))
        struck = random.sample(lying, min(len(lying), count))
        return tuple(Knock(chip, source, random.choice(spaces)) for chip, source in struck)

    def alter(self, step: Step, position: Position) -> Step:
        random, box = self.random, position.components
        if isinstance(step, Decline) and random.random() < 0.6:
            return Buy(step.player, step.ingredient, step.price)
        if isinstance(step, Stop) and random.random() < 0.8:
            return Cook(step.player, self._recipe(position), random.random() < 0.5)
        if isinstance(step, Cook) and position.is_retail:
            if random.random() < 0.5:
                named = random.sample(step.recipe, random.randint(1, RECIPE_CARDS))
                return replace(step, chili_for=tuple(sorted(named)))
            step = replace(step, chili_for=())  # another recipe may not have those cards
        chip = Chip(random.choice(position.players), random.choice((*CHIP_VALUES, None)))
        source = random.choice([*position.chips] or box.spaces)
        values: dict[str, Any] = {
            "value": random.choice(CHIP_VALUES),
            "knocks": (Knock(chip, source, random.choice(box.spaces)),),
            "ingredient": random.choice(box.ingredients),
            "recipe": self._recipe(position),
            "count": random.randint(1, 5),
            "price": random.choice(CHIP_VALUES),
            "reserved": True,
            "cards": tuple(sorted(random.choices(box.ingredients, k=random.randint(3, 6)))),
        }
        if step.player != TABLE:
            values["player"] = random.choice(position.players)
        name = random.choice([field.name for field in fields(step) if field.name in values])
        return replace(step, **{name: values[name]})

    def _recipe(self, position: Position) -> Recipe:
        reserved = [recipe for recipes in position.reserved.values() for recipe in recipes]
        anything = recipe_of(self.random.choices(position.components.ingredients, k=RECIPE_CARDS))
        return self.random.choice([*position.menu, *reserved, *position.served[:1], anything])


def _wanted(position: Position, player: str) -> Counter[str]:
    """The cards that a player lacks, weighted towards recipes that are nearly in hand."""
    wanted: Counter[str] = Counter()
    for recipe in position.menu + position.reserved[player]:
        lacking = Counter(recipe) - Counter(position.hands[player])
        for card in lacking:
            wanted[card] += 4 ** (RECIPE_CARDS - lacking.total())
    return wanted
