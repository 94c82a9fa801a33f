"""A plan of the earlier rounds that leaves every player with a position's cards and money.

A lone chip buys at its own value whoever else bids, so each player's purse can be planned apart.
Cards that are dealt but wanted by nobody are bought and sold again, which also pays for the rest.
In the retail edition, just so many throws miss as earn the chilies held. Its deals are more than
a small table can buy, so some cards may stay unsold, in bowls that play no part in the puzzle.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from puzzles.hibachi.grade.skills import spaces_named
from rules.hibachi.components import (
    BONUS_INGREDIENT,
    CHIP_VALUES,
    MISS,
    RESERVE,
    THROWS,
    Recipe,
)
from rules.hibachi.model import Position

_ATTEMPTS = 60
_MOST_ROUNDS = 13
_USUAL_PRICE = 220
_USUAL_PROFIT = 300


@dataclass
class PlayerPlan:
    """What one player does in one round."""

    buys: list[str] = field(default_factory=list)
    sells: dict[str, int] = field(default_factory=dict)
    keeps: str = ""
    reserves: Recipe = ()
    cooks: Recipe = ()
    misses: int = 0  # that earn a chili
    values: tuple[int, ...] = ()  # the chips for `buys` and then `sells`

    @property
    def spaces(self) -> list[str]:
        actions = [BONUS_INGREDIENT] * bool(self.keeps) + [RESERVE] * bool(self.reserves)
        return [*self.buys, *self.sells, *actions, *[MISS] * self.misses]


Round = dict[str, PlayerPlan]


class History(NamedTuple):
    rounds: list[Round]
    unsold: list[str]  # the cards that they leave on the market, besides the position's


@dataclass
class _Tasks:
    """What one player has still to do."""

    to_get: list[str]
    to_cook: list[Recipe]
    to_reserve: list[Recipe]
    to_miss: int
    to_sell: Counter[str] = field(default_factory=Counter)
    held: Counter[str] = field(default_factory=Counter)

    @property
    def load(self) -> int:
        return len(self.to_get) + len(self.to_reserve) + self.to_sell.total() + self.to_miss


def plan_rounds(position: Position, random: Random, whole_deck: bool) -> History | None:
    """The rounds before the position's, or None. With `whole_deck` they leave exactly its deck."""
    hoard = max(position.chilies.values()) // 2  # whoever misses so often has less time to buy
    for attempt in range(_ATTEMPTS):
        if position.is_retail:
            spare, unsold = random.randint(0, 1 + attempt // 20), attempt // 7 + min(attempt, hoard)
        else:
            spare, unsold = attempt // 8, 0
        found = _attempt(position, random, whole_deck, spare, unsold)
        if found and all(
            _choose_chips(position, found.rounds, player, random) for player in position.players
        ):
            return found
    return None


def _attempt(
    position: Position, random: Random, whole_deck: bool, spare_rounds: int, most_unsold: int
) -> History | None:
    pool = Counter(position.unseen_cards) - Counter(position.deck if whole_deck else ())
    tasks = _tasks(position, pool, random)
    if tasks is None:
        return None
    unsold = _unsold(position, pool, most_unsold, random) if most_unsold else []
    deal = position.components.market_deal(len(position.players))
    # The cards to get if none were bought, counting those left unsold on today's market.
    wanted = sum(len(mine.to_get) for mine in tasks.values()) + sum(position.market.values()) - deal
    wanted += len(unsold)
    if whole_deck:
        resold = pool.total()
        count = (wanted + resold) // deal
        keeps = wanted + resold - deal * count
    else:
        busiest = max(mine.load for mine in tasks.values())
        count = max(-(-wanted // (deal + 1)), -(-busiest // THROWS[len(tasks)])) + spare_rounds
        keeps = random.randint(max(0, wanted - deal * count), count)
        if position.is_retail:  # with less money to start with, every free card counts
            keeps = count
        resold = deal * count + keeps - wanted
        if resold > pool.total() - max(CHIP_VALUES) // 100 or count > _MOST_ROUNDS:
            return None
    cards = list(pool.elements())
    _share_out(position, tasks, sorted(random.sample(cards, resold)), count, random)
    rounds = _schedule(position, tasks, count, set(random.sample(range(count), keeps)), random)
    return History(rounds, unsold) if rounds else None


def _unsold(position: Position, pool: Counter[str], most: int, random: Random) -> list[str]:
    """Up to so many cards, taken from `pool`, in whose bowls no chip lies and no aim ends."""
    aimed_at = (space for aim in position.aims.values() for space in spaces_named(aim.outcomes))
    live = {*position.chips, *aimed_at}
    idle = [card for card in pool.elements() if card not in live]
    cards = random.sample(idle, min(most, len(idle)))
    pool.subtract(cards)
    return cards


def _tasks(position: Position, pool: Counter[str], random: Random) -> dict[str, _Tasks] | None:
    """Each player's tasks. The recipes already cooked are chosen, and taken from `pool`."""
    in_sight = {*position.menu, *(recipe for held in position.reserved.values() for recipe in held)}
    free = [recipe for recipe in position.components.recipes if recipe not in in_sight]
    random.shuffle(free)
    tasks = {}
    for player in position.players:
        cooked = []
        for _ in range(position.cooked[player]):
            recipe = next((recipe for recipe in free if Counter(recipe) <= pool), None)
            if recipe is None:
                return None
            free.remove(recipe)
            pool.subtract(recipe)
            cooked.append(recipe)
        cards = [*(card for recipe in cooked for card in recipe), *position.hands[player]]
        tasks[player] = _Tasks(
            cards, cooked, list(position.reserved[player]), position.chilies[player]
        )
    return tasks


def _share_out(
    position: Position, tasks: dict[str, _Tasks], resold: list[str], rounds: int, random: Random
) -> None:
    """Give each card that is to be resold to whoever has time for it and most needs the money."""
    room = rounds * THROWS[len(tasks)]
    need = {
        player: position.money[player] + _USUAL_PRICE * len(mine.to_get) + random.randrange(600)
        for player, mine in tasks.items()
    }
    for card in resold:
        player = max(need, key=lambda name: (tasks[name].load + 2 <= room, need[name]))
        need[player] -= _USUAL_PROFIT
        mine = tasks[player]
        mine.to_get.insert(random.randint(0, len(mine.to_get) // 2), card)
        mine.to_sell[card] += 1


def _schedule(
    position: Position, tasks: dict[str, _Tasks], count: int, with_keep: set[int], random: Random
) -> list[Round] | None:
    box, players = position.components, len(tasks)
    most_misses = THROWS[players] if position.options.chili_per == "chip" else 1
    rounds, stock = [], 0
    for number in range(count):
        stock += box.market_deal(players)
        plans = {player: PlayerPlan() for player in tasks}
        busiest_first = sorted(tasks, key=lambda name: -tasks[name].load - 3 * random.random())
        for player in busiest_first:
            if tasks[player].to_reserve:
                plans[player].reserves = tasks[player].to_reserve.pop()
                break
        if number in with_keep:
            keeper = next((name for name in busiest_first if tasks[name].to_get), None)
            if keeper is None:
                return None
            plans[keeper].keeps = tasks[keeper].to_get.pop(0)
        for player, mine in tasks.items():
            share, used = -(-mine.to_miss // (count - number)), len(plans[player].spaces)
            plans[player].misses = min(share, most_misses, THROWS[players] - used)
            mine.to_miss -= plans[player].misses
        for _ in range(THROWS[players]):
            for player in busiest_first:
                if len(plans[player].spaces) < THROWS[players]:
                    stock -= _trade(tasks[player], plans[player], plans, stock)
        _cook(tasks, plans, box.menu_size(players))
        rounds.append(plans)
    return None if any(mine.load or mine.to_cook for mine in tasks.values()) else rounds


def _trade(mine: _Tasks, my_plan: PlayerPlan, plans: Round, stock: int) -> int:
    """Use one chip, and say how many cards it buys. A seller has the bowl to themself."""
    for card in mine.to_sell & mine.held:
        if not any(card in other.spaces for other in plans.values()):
            my_plan.sells[card] = min(mine.to_sell[card], mine.held[card])
            mine.to_sell -= Counter({card: my_plan.sells[card]})
            mine.held[card] -= my_plan.sells[card]
            return 0
    for card in mine.to_get if stock else ():
        if card not in my_plan.buys and not any(card in other.sells for other in plans.values()):
            mine.to_get.remove(card)
            my_plan.buys.append(card)
            return 1
    return 0


def _cook(tasks: dict[str, _Tasks], plans: Round, on_menu: int) -> None:
    for player, mine in tasks.items():
        mine.held.update(filter(None, [*plans[player].buys, plans[player].keeps]))
        if on_menu and mine.to_cook and Counter(mine.to_cook[0]) <= mine.held:
            plans[player].cooks = mine.to_cook.pop(0)
            mine.held.subtract(plans[player].cooks)
            on_menu -= 1


def _choose_chips(position: Position, rounds: list[Round], player: str, random: Random) -> bool:
    """Choose chips that take the player from the starting money to the position's, if any do."""
    purses = [{position.components.money}]
    for plans in rounds:
        sums = _sums(len(plans[player].buys), tuple(plans[player].sells.values()))
        purses.append({had - paid + got for had in purses[-1] for paid, got in sums if paid <= had})
    money = position.money[player]
    if money not in purses.pop():
        return False
    for plans in reversed(rounds):
        before = purses.pop()
        sums = _sums(len(plans[player].buys), tuple(plans[player].sells.values()))
        paid, got = random.choice(
            [(paid, got) for paid, got in sums if got <= money and money + paid - got in before]
        )
        plans[player].values = sums[paid, got]
        money += paid - got
    return True


@cache
def _sums(buys: int, sells: tuple[int, ...]) -> dict[tuple[int, int], tuple[int, ...]]:
    """For each amount paid and received in one round, chips that give it."""
    return {
        (sum(chips[:buys]), sum(v * n for v, n in zip(chips[buys:], sells, strict=True))): chips
        for chips in permutations(CHIP_VALUES, buys + len(sells))
    }
