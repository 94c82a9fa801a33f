"""The search from one bowl to the next, with all that can no longer matter dropped.

Cards of an ingredient change hands only in its own bowl. So once a bowl is resolved, all that is
left of them is which goals are still `alive`. Between bowls:

- The search stops if the hero wins by doing nothing even were the rivals to get every card that
  their chips could buy, or loses in the opposite case.
- A bowl is *contested* if a live goal needs a purchase there. A player is a *buyer* there if the
  goal is theirs, or is the other side's and the market can run out. Any other purchase only costs
  money, and more money never hurts.
- Money is cut to the most that its owner could spend as a buyer. Whoever has less is *short*.
- A bowl that is not contested matters only for a sale by a player who is short, or for what its
  face-down chips tell the hero about others. The side that picks the order leaves it until last,
  where it does nothing, unless it can gain from it. If the hero picks, and has nothing to lose or
  to decide in it, it comes first: knowing more, sooner, never hurts.
- A rival's unseen values are forgotten once none of their face-down chips can matter.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rules.hibachi.components import CHIP_VALUES, RECIPE_CARDS, RECIPES_TO_WIN
from solver.hibachi.search import cells
from solver.hibachi.search.goals import SECRET_CARD, Cooks, Goals
from solver.hibachi.search.setting import Setting
from solver.hibachi.search.state import State, changed

_MOST_NEEDED = RECIPE_CARDS * RECIPES_TO_WIN


@dataclass(eq=False, slots=True)
class Bowl:
    """One that is still to be opened. Equal bowls are one object."""

    index: int
    cell: int
    held: tuple[int, ...]
    stock: int
    bonus: tuple[int, int, bool] | None  # see `cells.showings`
    takes_loose: bool
    unmet: int  # the goals that need a purchase here


class Reach(NamedTuple):
    """What can be bought in a bowl."""

    beyond: int  # the goals that no purchases could meet
    costs: tuple[int, ...]  # by seat, the most that they could pay
    is_scarce: bool


class Outlook(NamedTuple):
    alive: int
    buyers: tuple[int, ...]  # by bowl, a bit for each seat
    budgets: tuple[int, ...]  # by seat
    agendas: dict[int, "Agenda"]  # by the seats that are short


@dataclass(eq=False, slots=True)
class Agenda:
    """The bowls that matter. Equal agendas are one object."""

    alive: int
    loose: int
    short: int
    unseen: int  # the bits that matter
    openings: list[tuple[Bowl, int, tuple[Bowl, ...]]]  # a bowl, its buyers, and those left
    results: dict[tuple[int, tuple[int, ...]], bool]  # by `unseen` and money


class Bowls:
    """The bowls and cooking phases, after one result of the action spaces."""

    def __init__(
        self, setting: Setting, cooks: Cooks, open_to_loose: int, tick: Callable[[], None]
    ) -> None:
        self.setting, self.cooks = setting, cooks
        self.goals = Goals(setting, cooks)
        self.order = setting.orders[cooks.chef]
        self._hero_picks = cooks.chef == setting.hero and not setting.handicap.no_bowl_order
        self._open_to_loose = open_to_loose
        self._tick = tick
        self._bowls: dict[object, Bowl] = {}
        self._reaches: dict[tuple[Bowl, int], Reach] = {}
        self._outlooks: dict[tuple[tuple[Bowl, ...], int, int], Outlook | bool] = {}
        self._agendas: dict[tuple[tuple[Bowl, ...], int, int, int], Agenda] = {}

    def forget(self) -> None:
        for memory in (self._bowls, self._reaches, self._outlooks, self._agendas):
            memory.clear()

    def wins_from(self, state: State) -> bool:
        alive, left, board = self.goals.all, [], state.board
        for index, held in enumerate(state.held):
            cell, board = board & cells.CELL, board >> cells.CELL_BITS
            bonus = self.setting.bonus_at(state, index) if state.bonus_chip else None
            key = (index, cell, held, state.stock[index], bonus)
            bowl = self._bowls.get(key) or self._bowls.setdefault(key, self._bowl(*key))
            # A hero who picks the order cooks first, and opens last what only loose chips reach.
            if cell or (state.loose and bowl.takes_loose and not self._hero_picks):
                left.append(bowl)
            else:
                alive &= ~bowl.unmet
        return self.wins(tuple(left), alive, state.loose, state.unseen, state.money)

    def _bowl(
        self,
        index: int,
        cell: int,
        held: tuple[int, ...],
        stock: int,
        bonus: tuple[int, int, bool] | None,
    ) -> Bowl:
        unmet = sum(self.goals.missed(index, seat, count) for seat, count in enumerate(held))
        return Bowl(index, cell, held, stock, bonus, bool(self._open_to_loose >> index & 1), unmet)

    def wins(
        self, left: tuple[Bowl, ...], alive: int, loose: int, unseen: int, money: tuple[int, ...]
    ) -> bool:
        outlook = self._outlooks.get((left, alive, loose))
        if outlook is None:
            outlook = self._outlooks[left, alive, loose] = self._outlook(left, alive, loose)
        if isinstance(outlook, bool):
            return outlook
        money = tuple(map(min, money, outlook.budgets))
        short = sum(1 << seat for seat, most in enumerate(outlook.budgets) if money[seat] < most)
        agenda = outlook.agendas.get(short)
        if agenda is None:
            agenda = outlook.agendas[short] = self._agenda(left, outlook, loose, short)
        key = (unseen & agenda.unseen, money)
        result = agenda.results.get(key)
        if result is None:
            self._tick()
            result = agenda.results[key] = self._best_order(agenda, *key)
        return result

    def _best_order(self, agenda: Agenda, unseen: int, money: tuple[int, ...]) -> bool:
        openings = agenda.openings
        for index, (bowl, buyers, rest) in enumerate(openings):
            if Trade(self, agenda, bowl, buyers, rest).wins(unseen, money) == self._hero_picks:
                openings.insert(0, openings.pop(index))
                return self._hero_picks
        return not self._hero_picks

    def _reach(self, bowl: Bowl, loose: int) -> Reach:
        if (bowl, loose) not in self._reaches:
            cell = bowl.cell + (loose if bowl.takes_loose else 0)
            beyond, costs, chips = 0, [], 0
            for seat, held in enumerate(bowl.held):
                face_down = (CHIP_VALUES[-1],) * cells.face_down(cell, seat)
                values = face_down + cells.VALUES[cells.known(cell, seat)]
                bought = min(len(values), bowl.stock)
                beyond |= self.goals.missed(bowl.index, seat, held + bought)
                costs.append(sum(sum(values[gone:]) for gone in range(bought)))
                chips += len(values)
            self._reaches[bowl, loose] = Reach(beyond, tuple(costs), chips > bowl.stock)
        return self._reaches[bowl, loose]

    def _outlook(self, left: tuple[Bowl, ...], alive: int, loose: int) -> Outlook | bool:
        self._tick()
        goals, heros = self.goals, self.goals.heros
        reaches = [self._reach(bowl, loose) for bowl in left]
        sure = alive
        for bowl, reach in zip(left, reaches, strict=True):
            sure &= ~bowl.unmet
            alive &= ~reach.beyond
        if not goals.hero_wins(alive & heros | sure & ~heros):
            return False
        if goals.hero_wins(sure & heros | alive & ~heros):
            return True
        alive = goals.that_matter(alive)
        buyers, budgets = [0] * len(left), [0] * len(self.order)
        for index, (bowl, reach) in enumerate(zip(left, reaches, strict=True)):
            if wanted := alive & bowl.unmet:
                for seat, cost in enumerate(reach.costs):
                    opposed = ~heros if seat == self.setting.hero else heros
                    if cost and wanted & (goals.of_seat[seat] | (opposed * reach.is_scarce)):
                        buyers[index] |= 1 << seat
                        budgets[seat] += cost
        return Outlook(alive, tuple(buyers), tuple(budgets), {})

    def can_sell_secret(self, bowl: Bowl, alive: int) -> bool:
        card = self.setting.ingredients[bowl.index]
        return bool(alive & SECRET_CARD) and card in self.cooks.secret_cards

    def _sellers(self, bowl: Bowl, alive: int) -> int:
        sellers = sum(1 << seat for seat, count in enumerate(bowl.held) if count)
        if self.can_sell_secret(bowl, alive):
            sellers |= 1 << self.cooks.secret_card
        return sellers & ~(self.setting.handicap.no_sales << self.setting.hero)

    def _agenda(self, left: tuple[Bowl, ...], outlook: Outlook, loose: int, short: int) -> Agenda:
        alive, hero = outlook.alive, 1 << self.setting.hero
        pickers = short & (hero if self._hero_picks else ~hero)
        buyers = dict(zip(left, outlook.buyers, strict=True))
        gainful = [bowl for bowl in left if buyers[bowl] or self._sellers(bowl, alive) & pickers]
        unseen = cells.owners_of_face_down(loose)
        for bowl in gainful:
            unseen |= cells.owners_of_face_down(bowl.cell)
        telling = unseen if self._hero_picks else 0
        kept = tuple(b for b in left if b in gainful or cells.owners_of_face_down(b.cell) & telling)
        key = (kept, alive, loose, short)
        if key not in self._agendas:
            for bowl in kept:
                unseen |= cells.owners_of_face_down(bowl.cell)
            first = [b for b in kept if not buyers[b] and self._is_free(b, alive, short)][:1]
            # Sales come before purchases for the side that is to gain by them.
            order = first or sorted(kept, key=lambda bowl: bool(buyers[bowl]))
            openings = [
                (b, buyers[b], tuple(rest for rest in kept if rest is not b)) for b in order
            ]
            self._agendas[key] = Agenda(alive, loose, short, unseen, openings, {})
        return self._agendas[key]

    def _is_free(self, bowl: Bowl, alive: int, short: int) -> bool:
        """Whether the hero picks the order, and risks nothing by opening this uncontested bowl."""
        hero = self.setting.hero
        sellers = self._sellers(bowl, alive) & short
        is_spare = sellers == 1 << hero and not alive & self.goals.missed(bowl.index, hero, 0)
        return self._hero_picks and (not sellers or is_spare)


class Trade:
    """The search through one bowl.

    Of the sales that give up the same goals only the largest is tried, and keeping every card only
    if it can gain something. Leaving a bowl is the same as declining each offer in it, apart from
    a falling price, so that is the only reason for a player who is not short to sell.
    """

    def __init__(
        self, bowls: Bowls, agenda: Agenda, bowl: Bowl, buyers: int, rest: tuple[Bowl, ...]
    ) -> None:
        self._bowls, self._agenda, self._bowl = bowls, agenda, bowl
        self._buyers, self._rest = buyers, rest
        self._setting, self._goals = bowls.setting, bowls.goals
        self._loose = self._unseen = 0  # as they are once the bowl is revealed

    def wins(self, unseen: int, money: tuple[int, ...]) -> bool:
        bowl, loose = self._bowl, self._agenda.loose
        for added in cells.portions(loose if bowl.takes_loose else 0):
            sales = self._sales(bowl.cell + added) if bowl.cell + added else []
            for cell in cells.showings(bowl.cell + added, unseen, bowl.bonus):
                self._loose, self._unseen = loose - added, unseen & ~cell
                price = cells.total(cell) if sales else 0
                if not self._sell(sales, cell, price, self._agenda.alive, money):
                    return False
        return True

    def _sales(self, cell: int) -> list[tuple[int, list[tuple[int, int]]]]:
        """Each seat that may sell, with each count worth trying and the goals that it gives up."""
        bowls, bowl, setting = self._bowls, self._bowl, self._setting
        alive, short = self._agenda.alive, self._agenda.short
        sales: list[tuple[int, list[tuple[int, int]]]] = []
        for seat in reversed(bowls.order):
            moves_price = setting.falling and sales and cells.share_of(cell, seat)
            is_barred = seat == setting.hero and setting.handicap.no_sales
            if is_barred or not (short >> seat & 1 or moves_price):
                continue
            held = bowl.held[seat]
            # With more than any goal needs, only the last few cards make a difference.
            counts = range(max(1, held - _MOST_NEEDED), held + 1)
            by_loss = {alive & self._goals.missed(bowl.index, seat, held - n): n for n in counts}
            options = [(count, loss) for loss, count in by_loss.items()]
            if seat == bowls.cooks.secret_card and bowls.can_sell_secret(bowl, alive):
                loss = self._goals.missed(bowl.index, seat, 0) | self._goals.secret
                options.append((held + 1, loss))
            if options:
                has_stake = options[0][1] or moves_price or self._buyers >> seat & 1
                sales.insert(0, (seat, [(0, 0), *options] if has_stake else options))
        return sales

    def _sell(
        self,
        sales: list[tuple[int, list[tuple[int, int]]]],
        cell: int,
        price: int,
        alive: int,
        money: tuple[int, ...],
    ) -> bool:
        if not sales:
            return self._buy(self._offers(cell), self._bowl.stock, self._bowl.held, alive, money)
        (seat, options), later = sales[0], sales[1:]
        is_hero = seat == self._setting.hero
        for count, loss in options:
            left = cells.without_seat(cell, seat) if count else cell
            next_price = cells.total(left) if self._setting.falling else price
            richer = changed(money, seat, count * price)
            if self._sell(later, left, next_price, alive & ~loss, richer) == is_hero:
                return is_hero
        return not is_hero

    def _offers(self, cell: int) -> list[tuple[int, int]]:
        if not self._buyers:
            return []
        offers = [o for o in cells.offers(cell, self._bowls.order) if self._buyers >> o[0] & 1]
        if self._setting.handicap.first_offer_only:
            barred = [offer for offer in offers if offer[0] == self._setting.hero][1:]
            return [offer for offer in offers if offer not in barred]
        return offers

    def _buy(
        self,
        offers: list[tuple[int, int]],
        stock: int,
        held: tuple[int, ...],
        alive: int,
        money: tuple[int, ...],
    ) -> bool:
        for index, (seat, price) in enumerate(offers if stock else ()):
            if money[seat] >= price:
                more, poorer = changed(held, seat, 1), changed(money, seat, -price)
                is_hero = seat == self._setting.hero
                if self._buy(offers[index + 1 :], stock - 1, more, alive, poorer) == is_hero:
                    return is_hero
        if self._buyers:
            for seat, count in enumerate(held):
                alive &= ~self._goals.missed(self._bowl.index, seat, count)
        return self._bowls.wins(self._rest, alive, self._loose, self._unseen, money)
