"""The bowls: opening one, its sales, and its purchases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.english import listed
from rules.hibachi.components import Chip
from rules.hibachi.engine import arithmetic
from rules.hibachi.engine.chips import bids, chef_order, cleared, explain_tie, leader_on, standings
from rules.hibachi.engine.decision import Decision, Refusal
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.steps import Buy, Decline, Open, Sell, Step


def advance(position: Position, log: Log) -> Position | Decision[Any]:
    """The decision that is due in the bowls, or else the position one stage on."""
    progress = position.progress
    if progress is None:
        if _bowls_with_chips(position):
            return Opening(position, position.head_chef)
        return replace(position, phase=Phase.COOKING)
    bowl = progress.space
    if progress.stage is Stage.REVEAL:
        return _revealed(position, bowl, log)
    if progress.stage is Stage.PURCHASE:
        return _purchase(position, bowl, log)
    if bowl in position.hands[progress.player]:
        return Selling(position, progress.player, bowl, progress.price)
    return _next_seller(position, bowl, progress.price, _players_after(position, progress.player))


def _bowls_with_chips(position: Position) -> list[str]:
    return [bowl for bowl in position.components.ingredients if position.chips_on(bowl)]


def _total(chips: Sequence[Chip]) -> int:
    return sum(arithmetic.totals(chips).values())


def _players_after(position: Position, player: str) -> tuple[str, ...]:
    order = chef_order(position)
    return order[order.index(player) + 1 :]


def _revealed(position: Position, bowl: str, log: Log) -> Position:
    price = _total(position.chips_on(bowl))
    holders = [player for player in chef_order(position) if bowl in position.hands[player]]
    sale = f"Each {bowl} sells for {price:,}" + ("" if holders else ", but nobody holds any")
    text = f"The {bowl} bowl has {standings(position, bowl)}. {sale}."
    log.say("sale", text, ingredient=bowl, price=price, **bids(position, bowl), holders=holders)
    log.award(f"price {bowl}", None, price)
    if len(holders) > 1:
        log.rest_on("sale", "order")
    return _next_seller(position, bowl, price, holders)


def _next_seller(position: Position, bowl: str, price: int, players: Sequence[str]) -> Position:
    for player in players:
        if bowl in position.hands[player]:
            return replace(position, progress=Progress(Stage.SALE, bowl, player, price=price))
    return replace(position, progress=Progress(Stage.PURCHASE, bowl))


def _purchase(position: Position, bowl: str, log: Log) -> Position | Decision[Any]:
    if position.chips_on(bowl):
        if position.market.get(bowl):
            player, price = leader_on(position, bowl)
            explain_tie(position, bowl, log)
            return Offer(position, player, bowl, price)
        text = f"The market has no {bowl}, so the bowl is cleared: {standings(position, bowl)}."
        log.say("purchase", text, ingredient=bowl, **bids(position, bowl))
    return replace(position, chips=cleared(position, bowl), progress=None)


class Opening(Decision[Open]):
    rule = "bowl-order"
    kinds = (Open,)

    def task(self) -> str:
        return f"open a bowl: {listed(_bowls_with_chips(self.position), 'or')}"

    def options(self) -> Iterator[Open]:
        return (Open(self.player, bowl) for bowl in _bowls_with_chips(self.position))

    def refusal(self, step: Open) -> Refusal | None:
        if self.position.chips_on(step.ingredient):
            return None
        bowls = listed(_bowls_with_chips(self.position), "or")
        reason = f"the {step.ingredient} bowl has no chips; {self.player} can open {bowls}"
        return Refusal(self.rule, reason)

    def take(self, step: Open, log: Log) -> Position:
        bowl = step.ingredient
        if self.forced() is None:
            text = f"{self.player}, the head chef, opens {bowl}."
            log.say(self.rule, text, player=self.player, ingredient=bowl)
            log.rest_on(self.rule, "one-at-a-time")
        return replace(self.position, progress=Progress(Stage.REVEAL, bowl))


@dataclass(frozen=True)
class Selling(Decision[Sell]):
    rule = "sale"
    kinds = (Sell,)

    bowl: str
    price: int

    @property
    def _held(self) -> int:
        return self.position.hands[self.player].count(self.bowl)

    def task(self) -> str:
        return f"sell or keep their {self.bowl}, at {self.price:,} a card"

    def figures(self) -> dict[str, Any]:
        return {"ingredient": self.bowl, "price": self.price, "held": self._held}

    def options(self) -> Iterator[Sell]:
        return (Sell(self.player, self.bowl, count) for count in range(self._held + 1))

    def concerns(self, step: Step) -> bool:
        return isinstance(step, Sell) and (step.player, step.ingredient) == (self.player, self.bowl)

    def refusal(self, step: Sell) -> Refusal | None:
        if step.count <= self._held:
            return None
        reason = f"{self.player} holds {self._held} {self.bowl}, and cannot sell {step.count}"
        return Refusal(self.rule, reason)

    def take(self, step: Sell, log: Log) -> Position:
        position, player, bowl, price = self.position, self.player, self.bowl, self.price
        if step.count:
            position = self._sold(step.count, log)
        else:
            log.say(
                self.rule, f"{player} sells no {bowl}.", player=player, ingredient=bowl, count=0
            )
        later = [
            other for other in _players_after(position, player) if bowl in position.hands[other]
        ]
        left = _total(position.chips_on(bowl))
        if later and left != price:
            log.rest_on(self.rule, "price")
            if position.options.sale_price == "falling":
                price = left
                log.say(self.rule, f"The price falls to {price:,}.", ingredient=bowl, price=price)
        return _next_seller(position, bowl, price, later)

    def _sold(self, count: int, log: Log) -> Position:
        position, player, bowl, price = self.position, self.player, self.bowl, self.price
        sold, money = (bowl,) * count, position.money[player] + count * price
        text = f"{player} sells {count} {bowl} at {price:,}, and now has {money:,}."
        log.say(
            self.rule, text, player=player, ingredient=bowl, count=count, price=price, money=money
        )
        log.award(f"sale {bowl}", player, count * price)
        own = [chip for chip in position.chips_on(bowl) if chip.owner == player]
        if own:
            values = list(arithmetic.values_of(player, own))
            text = f"Having sold, {player} takes their {listed(values)} out of the bowl."
            log.say("seller-leaves", text, player=player, ingredient=bowl, chips=values)
        return replace(
            position,
            money={**position.money, player: money},
            hands={**position.hands, player: arithmetic.without(position.hands[player], sold)},
            discards=position.discards + sold,
            chips=cleared(position, bowl, own),
        )


@dataclass(frozen=True)
class Offer(Decision[Buy | Decline]):
    rule = "purchase"
    kinds = (Buy, Decline)

    bowl: str
    price: int

    @property
    def _affordable(self) -> bool:
        return self.position.money[self.player] >= self.price

    @property
    def _shortfall(self) -> str:
        return f"{self.player} has {self.position.money[self.player]:,}, needs {self.price:,}"

    def task(self) -> str:
        return f"buy or decline {self.bowl} for {self.price:,}"

    def figures(self) -> dict[str, Any]:
        offer = {"ingredient": self.bowl, "price": self.price}
        return offer | bids(self.position, self.bowl) | {"money": self.position.money[self.player]}

    def options(self) -> Iterator[Buy | Decline]:
        if self._affordable:
            yield Buy(self.player, self.bowl, self.price)
        yield Decline(self.player, self.bowl, self.price)

    def concerns(self, step: Step) -> bool:
        offer = (self.player, self.bowl, self.price)
        return (
            isinstance(step, Buy | Decline) and (step.player, step.ingredient, step.price) == offer
        )

    def refusal(self, step: Buy | Decline) -> Refusal | None:
        if isinstance(step, Buy) and not self._affordable:
            reason = f"{self._shortfall}, and so must decline the {self.bowl}"
            return Refusal("afford", reason, (("afford", ""),))
        return None

    def take(self, step: Buy | Decline, log: Log) -> Position:
        position, player, bowl, price = self.position, self.player, self.bowl, self.price
        highest = arithmetic.values_of(player, position.chips[bowl])[0]
        self._explain(isinstance(step, Buy), highest, log)
        chips = cleared(position, bowl, [Chip(player, highest)])
        if isinstance(step, Decline):
            return replace(position, chips=chips)
        log.award(f"purchase {bowl}", player, price)
        return replace(
            position,
            chips=chips,
            money={**position.money, player: position.money[player] - price},
            hands={**position.hands, player: (*position.hands[player], bowl)},
            market={**position.market, bowl: position.market[bowl] - 1},
        )

    def _explain(self, bought: bool, highest: int, log: Log) -> None:
        position, player, bowl, price = self.position, self.player, self.bowl, self.price
        figures = self.figures()
        if bought:
            figures["money"] -= price
            what = f"{player} buys {bowl} for {price:,}, and has {figures['money']:,}"
        elif self._affordable:
            what = f"{player} declines {bowl} for {price:,}"
        else:
            what = f"{self._shortfall}, and must decline the {bowl}"
            log.rest_on("afford")
        log.say(
            self.rule if self._affordable else "afford",
            f"{what}.",
            f"The totals were {standings(position, bowl)}; {player}'s {highest} now leaves.",
            **figures,
            player=player,
            bought=bought,
            leaves=highest,
        )
