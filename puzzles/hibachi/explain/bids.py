"""The totals on a space once the hero's throw has ended, as far as the page shows them."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from puzzles.hibachi.explain.removals import unseen_values
from puzzles.hibachi.grade.difficulty import Case, Judged
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, Chip
from solver.hibachi.explain.line import Event
from solver.hibachi.explain.phrases import yen


class Bid(NamedTuple):
    """A player's total on a space. Face-down chips give it a range."""

    player: str
    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.most:,}" if self.least == self.most else f"{self.most:,} at most"


class Bids:
    """The table after one outcome of the winning throw."""

    def __init__(self, judged: Judged, case: Case) -> None:
        self.position, self.hero, self.case = judged.position, judged.hero, case
        self.chips = {space: list(chips) for space, chips in self.position.chips.items()}
        for knock in case.line.throw.choice.knocks:
            lying = self.chips.setdefault(knock.source, [])
            if knock.chip in lying:
                lying.remove(knock.chip)
                self.chips.setdefault(knock.target, []).append(knock.chip)
        self.chips.setdefault(case.outcome.landing, []).append(Chip(self.hero, judged.chip))

    @cached_property
    def throwers(self) -> list[str]:
        """Those who may still throw in this round."""
        game = self.case.chooser.game
        later = [game.players[seat] for seat in game.throwers[1:]]
        return [*later, *(chip.owner for chip in self.chips.get(BONUS_THROW, ()))]

    def own(self, space: str) -> list[int]:
        return [chip.value or 0 for chip in self.chips.get(space, ()) if chip.owner == self.hero]

    def rivals(self, space: str) -> list[Bid]:
        """The rivals' bids on a space, the highest first."""
        found = []
        for rival in self.position.players:
            values = [chip.value for chip in self.chips.get(space, ()) if chip.owner == rival]
            if values and rival != self.hero:
                unseen, hidden = unseen_values(self.position, rival), values.count(None)
                shown = sum(filter(None, values))
                ends = (shown + sum(order[:hidden]) for order in (unseen, unseen[::-1]))
                found.append(Bid(rival, *ends))
        return sorted(found, key=lambda bid: -bid.most)

    def chip_count(self, player: str, space: str) -> int:
        return sum(chip.owner == player for chip in self.chips.get(space, ()))

    def most_with_a_throw(self, rival: str, space: str) -> int:
        """The highest total that a rival can have on a space by adding one more chip."""
        values = [chip.value for chip in self.chips.get(space, ()) if chip.owner == rival]
        highest = unseen_values(self.position, rival)[::-1][: values.count(None) + 1]
        return sum(filter(None, values)) + sum(highest)

    def is_settled(self, space: str) -> bool:
        """Whether no face-down chip and no further throw can change the bids on a space."""
        return not self.throwers and all(bid.least == bid.most for bid in self.rivals(space))

    def sale_price(self, sale: Event) -> str:
        """What a card fetches, as a bound unless it is certain."""
        if self.position.options.sale_price == "falling":
            return f"at least {yen(sum(self.own(sale.space)))}" if self.own(sale.space) else ""
        least = sum(self.own(sale.space)) + sum(bid.least for bid in self.rivals(sale.space))
        if self.is_settled(sale.space):
            return yen(least)
        may_leave = self.throwers and any(it.knocks for it in self.position.rival_outcomes)
        return f"at least {yen(least)}" if least and not may_leave else ""

    def takings(self, rival: str, bowls: Iterable[str], bid_in: str) -> dict[str, int] | None:
        """The most that a rival can earn in each of these bowls, and still bid in another.

        It is None if a draw or a further throw leaves that open.
        """
        hand, throwers = self.position.hands[rival], list(self.throwers)
        if rival in throwers and all(bid.player != rival for bid in self.rivals(bid_in)):
            throwers.remove(rival)  # that throw has to be the bid
        bowls = [bowl for bowl in bowls if bowl != bid_in]
        prices = {it: sum(self.own(it)) + sum(b.most for b in self.rivals(it)) for it in bowls}
        draws = rival in (*throwers, *(bid.player for bid in self.rivals(BONUS_INGREDIENT)))
        if (draws and any(prices.values())) or (throwers and set(hand) & set(bowls)):
            return None
        return {it: hand.count(it) * price for it, price in prices.items() if it in hand and price}

    def fails_with(self, higher: bool) -> bool:
        """Whether this outcome loses with some higher chip, or with some lower one."""
        search, chip = self.case.chooser.search, self.case.chooser.chip
        others = (it for it in search.chips if it != chip and (it > chip) == higher)
        return not all(search.wins(it, self.case.outcome) for it in others)

    def cost(self, purchase: Event) -> str:
        """What a card costs. It is certain if the hero has to take every offer in that bowl."""
        takes_all = self.case.plan.buys.count(purchase.space) == len(self.own(purchase.space))
        return yen(purchase.price) if takes_all else self.cost_bound(purchase)

    def cost_bound(self, purchase: Event) -> str:
        """What a card costs, as a bound if the hero may have to take an earlier offer."""
        total = max(sum(self.own(purchase.space)), purchase.price)
        is_only_offer = len(self.own(purchase.space)) < 2
        if is_only_offer or self.is_settled(purchase.space):
            return yen(purchase.price)
        money = self.position.money[self.hero]
        if total > money and not self.case.plan.sells:
            total -= max(self.own(purchase.space))
        is_last_offer = total == purchase.price and len(purchase.chips) == 1
        return yen(total) if is_last_offer else f"at most {yen(total)}"
