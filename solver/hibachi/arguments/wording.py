"""A script in English. The hero is "you"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rules.english import counted, listed
from rules.hibachi.components import ACTIONS, MISS, OUT, space_name
from solver.hibachi.explain.phrases import bowls_text, face_down_text, meal_text, yen
from solver.hibachi.policy import Meal
from solver.hibachi.script import Placed, Script
from solver.hibachi.search.bounds import Bounds, lacks_of
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.moves import Round


def plan_text(game: Round, script: Script, chip: int) -> str:
    """What the hero does after throwing this chip, as one clause."""
    later = [each for each in script.throws if each.value != chip]
    parts = [f"wherever the rivals' chips land, throw {_throws(later)}"] if later else []
    if script.sales:
        parts.append("sell " + listed(counted(it.cards, f"{it.card} card") for it in script.sales))
    if script.sales and script.purchases:
        parts[-1] += " first"
    if script.purchases:
        parts.append(f"buy {listed(it.card for it in script.purchases)} when you can pay")
    held = Counter(game.position.hands[game.players[game.hero]])
    held |= Counter({each.card: each.until for each in script.purchases})
    (meals,) = script.meals.values()
    fewest = min((Counter(cards_of(meal)) - held).total() for meal in meals)
    nearest = (meal for meal in meals if (Counter(cards_of(meal)) - held).total() == fewest)
    parts.append("then " * bool(parts) + "cook " + ", or else ".join(map(meal_text, nearest)))
    return "; ".join(parts)


def failure_clauses(game: Round, script: Script) -> list[str]:
    """How the rivals stop the hero. The last clause says what the hero is left short of."""
    hero = game.players[game.hero]
    if not (need := _nearest_need(game)):
        return ["no third recipe is within your reach in this round"]
    throws = counted(game.throwers.count(game.hero), "throw")
    if not lacks_of(game):
        return [need, "the market has too few of those cards"]
    if Bounds(game).is_lost(game.opening):
        return [need, f"each card takes a chip in its bowl, which your {throws} cannot ensure"]
    purse = yen(game.position.money[hero])
    ending = f"with {purse} and {throws}, nothing that you do gets past that"
    return [need, *_rivals_play(game, script), ending]


def _nearest_need(game: Round) -> str:
    """What the hero's nearest win lacks, or nothing if they have too few recipes for any."""
    position, hero = game.position, game.players[game.hero]
    hand, to_cook = Counter(position.hands[hero]), game.to_cook[game.hero]
    own = sorted(position.reserved[hero], key=lambda it: -sum(card in hand for card in it))
    every = [Meal(menu, tuple(own[: to_cook - bool(menu)])) for menu in (*position.menu, None)]
    meals = [*game.meals(game.hero, (), position.menu), *every]
    lacks = {it: Counter(cards_of(it)) - hand for it in meals if size_of(it) == to_cook}
    if not lacks:
        return ""
    market = Counter(position.market)
    meal = min(lacks, key=lambda it: ((lacks[it] - market).total(), lacks[it].total()))
    if not lacks[meal]:
        return f"you hold the cards for {meal_text(meal)}"
    return f"your nearest win ({meal_text(meal)}) lacks {listed(sorted(lacks[meal].elements()))}"


def _rivals_play(game: Round, script: Script) -> Iterator[str]:
    traded = {each.card for each in script.sales} | {each.card for each in script.purchases}
    for player in game.players:
        own = [it for it in script.throws if it.player == player and it.space not in (MISS, OUT)]
        if own:
            yield f"{player} can throw {_throws(own)}"
    for (player, space), values in _grouped(script.shown).items():
        if space in traded or space not in game.ingredients:
            yield f"{face_down_text(player, space, len(values))} can be the {listed(values)}"
    if script.sales or (script.order and game.position.hands[game.players[game.hero]]):
        sold = [card for card in script.order if any(it.card == card for it in script.sales)]
        first = (
            bowls_text(sold) + " first" if sold else "the bowls that you need before you can sell"
        )
        yield f"a rival head chef opens {first}"
    for sale in script.sales:
        yield f"{sale.player} sells {counted(sale.cards, f'{sale.card} card')}"
    for each in script.purchases:
        cards = each.until - game.position.hands[each.player].count(each.card)
        yield f"{each.player} buys {counted(cards, f'{each.card} card')}"
    for player, (meal, *_) in script.meals.items():
        wins = size_of(meal) >= game.to_cook[game.players.index(player)]
        held = Counter(game.position.hands[player])
        held |= Counter({it.card: it.until for it in script.purchases if it.player == player})
        drawn = [*(Counter(cards_of(meal)) - held), *["that recipe"] * bool(meal.fresh)]
        draws = f", having drawn {listed(drawn)}" * bool(drawn)
        yield f"{player} cooks {meal_text(meal)} before your turn{draws}{', and wins' * wins}"


def _throws(chips: Iterable[Placed]) -> str:
    """`the 600 and 500 at the head chef space, and the 100 at the egg bowl`."""

    def where(space: str) -> str:
        if space in (MISS, OUT):
            return "wide"
        return f"at the {space_name(space)} {'space' if space in ACTIONS else 'bowl'}"

    parts = [f"the {listed(values)} {where(at)}" for (_, at), values in _grouped(chips).items()]
    return ", and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def _grouped(chips: Iterable[Placed]) -> dict[tuple[str, str], list[int]]:
    values = defaultdict(list)
    for player, value, space in chips:
        values[player, space].append(value)
    return values
