"""Looks for one script of the rivals' that stops the hero, whatever the hero throws.

It starts with every spare chip thrown for head chef, which is enough where the hero has too few
chips or too little money. Each reply that still wins then suggests what to add: buy up a card that
it needs, outbid it for the draw, take its recipe off the menu, or cook a third recipe first.
"""

from collections import Counter, deque
from collections.abc import Iterator
from functools import cached_property

from rules.hibachi.components import ACTIONS, BOWLS, CHIP_VALUES, MISS, OUT, Recipe
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.arguments.allotment import Bid, Funding, Intent, open_landings, script_for
from solver.hibachi.arguments.replies import Reply, reply_to
from solver.hibachi.policy import Kind, Meal, Side
from solver.hibachi.script import Script
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_BONUS_INGREDIENT, AT_HEAD_CHEF, AT_RESERVE, State

_LOWEST = CHIP_VALUES[0]
_FEWEST_TRIES, _STARTS_AT_LEAST = 12, 8  # no one start may use up all the tries
_THREATS_FOR_EACH_RIVAL = 3
_BOWLS_TO_SELL_IN = 3
_RECIPES_TRIED = 6  # of those that a rival may reserve


class Denial:
    """The rivals' scripts for one position. `work` counts those that have been tried."""

    def __init__(self, game: Round, budget: Budget) -> None:
        self._game, self._budget = game, budget
        self._rivals = game.orders[game.hero][1:]
        self.work = 0

    @cached_property
    def applies(self) -> bool:
        """Whether the rivals can keep every throw that is left from knocking."""
        game = self._game
        calm = (any(not outcome.knocks for outcome in aim) for aim in game.aims.values())
        return all(calm) and bool(open_landings(game))

    def landings(self) -> set[str]:
        """Where the scripts let the hero's aims end."""
        aims = self._game.aims.values()
        return {next(it for it in self._outcomes if it in aim).landing for aim in aims}

    def stops(self, script: Script, state: State) -> bool:
        self._count()
        return reply_to(self._game, state, script) is None

    def script(self, state: State, tries: int) -> Script | None:
        """A script that stops the hero from a state in the throws, within so many tries."""
        last = self.work + tries
        for start in self._starts(state):
            waiting, seen = deque([start]), {start}
            stop = min(last, self.work + max(_FEWEST_TRIES, tries // _STARTS_AT_LEAST))
            while waiting and self.work < stop:
                intent = waiting.popleft()
                if script := script_for(self._game, state, intent, self._base):
                    self._count()
                    if (reply := reply_to(self._game, state, script)) is None:
                        return script
                    fresh = [it for it in self._answers(state, intent, reply) if it not in seen]
                    seen.update(fresh)
                    waiting += fresh
        return None

    def _count(self) -> None:
        self._budget.check()
        self.work += 1

    @cached_property
    def _base(self) -> Script:
        """What chance does, and the bowls that come before any in which the hero could sell."""
        game, hero = self._game, self._game.hero
        hand = Counter(game.position.hands[game.players[hero]])
        stock = game.position.market

        def ease(recipe: Recipe) -> int:
            return sum(3 if card in hand else card in stock for card in recipe)

        worst = sorted(game.recipes, key=ease)[:1]
        meals = game.meals(hero, worst, game.position.menu)
        lacks = [Counter(cards_of(it)) - hand for it in meals if size_of(it) == game.to_cook[hero]]
        use = Counter[str]()
        for lack in lacks:
            use.update(dict.fromkeys(lack, 4 ** max(0, 4 - lack.total())))
        needed = {card for lack in lacks for card in lack}
        order = sorted(needed & stock.keys(), key=lambda card: (hand[card], -use[card], card))
        draws = sorted(game.ingredients, key=lambda card: (use[card], hand[card]))
        return Script(
            Side.OPPONENT,
            order=tuple(order),
            choices={Kind.OUTCOME: self._outcomes, Kind.DRAW: (*draws,), Kind.RECIPE: (*worst,)},
        )

    @cached_property
    def _outcomes(self) -> tuple[Outcome, ...]:
        """The outcomes of the hero's aims that knock nothing, from the one that looks worst."""
        game = self._game
        recipes = (*game.position.menu, *game.position.reserved[game.players[game.hero]])
        hand = game.position.hands[game.players[game.hero]]

        def worth(outcome: Outcome) -> int:
            if outcome.landing in (OUT, MISS):
                return outcome.landing == MISS and game.position.is_retail
            uses = sum(outcome.landing in recipe for recipe in recipes)
            return 2 if outcome.landing in (*ACTIONS, *hand) else 1 + 2 * uses

        every = dict.fromkeys(outcome for aim in game.aims.values() for outcome in aim)
        return tuple(sorted((outcome for outcome in every if not outcome.knocks), key=worth))

    def _starts(self, state: State) -> Iterator[Intent]:
        """Each choice of who goes for head chef and of how money is raised, the plainest first."""
        left, on_chef = Counter(self._game.throwers[state.turn :]), self._on_chef(state)
        captains = sorted(self._rivals, key=lambda seat: -left[seat] - on_chef[seat])
        yield from map(Intent, captains)
        stacks = {
            bowl: cards
            for bowl in range(BOWLS)
            if (cards := sum(state.held[bowl][seat] for seat in self._rivals))
        }
        bowls = sorted(stacks, key=lambda bowl: -stacks[bowl])[:_BOWLS_TO_SELL_IN]
        lying = [bowl for bowl in stacks if chip_bits.cell_at(state.board, bowl)]
        for chips in (1, 0, 2):
            for captain in captains:
                helper = max(self._rivals, key=lambda seat: (seat != captain, left[seat]))
                each = [Funding(bowl, helper, chips) for bowl in (bowls if chips else lying)]
                yield from (Intent(captain, (funding,)) for funding in each)
                if chips < 2 and each[1:]:
                    yield Intent(captain, tuple(each[:2]))

    def _on_chef(self, state: State) -> dict[int, int]:
        cell = chip_bits.cell_at(state.board, AT_HEAD_CHEF)
        return {seat: chip_bits.chip_count(cell, seat) for seat in self._rivals}

    def _answers(self, state: State, intent: Intent, reply: Reply) -> Iterator[Intent]:
        """The intents that go one step further against a reply."""
        bids = {bid.space: bid for bid in intent.bids}
        funded = {funding.bowl for funding in intent.fundings}

        def outbidding(bid: Bid) -> Intent:
            heros = reply.totals.get(bid.space, 0)
            raised = bid._replace(level=heros if bid.level < heros else bid.level + _LOWEST)
            return intent._replace(bids=tuple((bids | {bid.space: raised}).values()))

        yield from (outbidding(bids[it.space]) for it in reply.blocks if it.space in bids)
        for bowl, cards in reply.buys.items():
            too_many = state.stock[bowl] - cards + 1
            if bowl not in funded:
                bid = bids.get(bowl, Bid(bowl, 0, too_many))
                yield outbidding(bid._replace(cards=max(bid.cards, too_many)))
        for space, is_used in ((AT_BONUS_INGREDIENT, reply.draws), (AT_RESERVE, reply.meal.fresh)):
            if is_used:
                yield outbidding(bids.get(space, Bid(space, 0)))
        cooks, taken = dict(intent.meals), {meal.menu for _, meal in intent.meals}
        for seat in (seat for seat in self._rivals if seat not in cooks):
            threats = (
                intent._replace(bids=(*intent.bids, *more), meals=(*intent.meals, (seat, meal)))
                for meal, more in self._threats[seat]
                if size_of(meal) >= self._game.to_cook[seat] or meal.menu == reply.meal.menu
                if not (meal.menu and meal.menu in taken)
                if funded.isdisjoint(map(self._game.index.__getitem__, cards_of(meal)))
                if not any(bid.space in bids for bid in more)
            )
            yield from (it for it, _ in zip(threats, range(_THREATS_FOR_EACH_RIVAL), strict=False))

    @cached_property
    def _threats(self) -> dict[int, list[tuple[Meal, list[Bid]]]]:
        """By rival: the meals that win or empty a place on the menu, each with its bids."""
        return {
            seat: sorted(self._threats_of(seat), key=lambda threat: self._price(threat[1]))
            for seat in self._rivals
        }

    def _price(self, bids: list[Bid]) -> tuple[int, int]:
        """The throws that some bids take, and then the cards that they pay for."""
        board, throws = self._game.start.board, 0
        for bid in bids:
            lying = chip_bits.chip_count(chip_bits.cell_at(board, bid.space), bid.seat)
            throws += max(0, bid.cards - lying)
        return throws, sum(bid.cards for bid in bids if bid.space < BOWLS)

    def _threats_of(self, seat: int) -> Iterator[tuple[Meal, list[Bid]]]:
        game, index, stock = self._game, self._game.index, self._game.position.market
        hand = Counter(game.position.hands[game.players[seat]])
        fresh = sorted(game.recipes, key=lambda it: -sum(card in hand for card in it))[
            :_RECIPES_TRIED
        ]
        for meal in game.meals(seat, fresh, game.position.menu):
            if size_of(meal) < game.to_cook[seat] and (not meal.menu or size_of(meal) > 1):
                continue
            lack = Counter(cards_of(meal)) - hand
            for drawn in (None, *sorted(lack.keys() & game.drawable(1))):
                bought = lack - Counter([drawn] if drawn else [])
                if all(count <= stock.get(card, 0) for card, count in bought.items()):
                    spaces = [
                        *[AT_BONUS_INGREDIENT] * bool(drawn),
                        *[AT_RESERVE] * bool(meal.fresh),
                    ]
                    bids = [Bid(index[card], _LOWEST, n, seat) for card, n in bought.items()]
                    yield meal, bids + [Bid(space, _LOWEST, 1, seat) for space in spaces]
