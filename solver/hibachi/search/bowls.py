"""The search from one bowl to the next, with all that can no longer matter dropped.

Cards of an ingredient change hands only in its own bowl. So once a bowl is resolved, all that is
left of them is which `goals` are still *alive*, that is, not yet ruled out.
The chilies are earned by now, and count only through the goals.

The prunings between bowls:

- The search stops if the hero wins by doing nothing even were the rivals to get every card that
  their chips could buy, or loses in the opposite case.
- A bowl is *contested* if a live goal needs a purchase there. A player is a *buyer* there if the
  goal is theirs, or is the other side's and the market can run out. Any other purchase only costs
  money, and more money never hurts, since nothing after this round counts.
- Money is cut to the most that its owner could spend as a buyer. Whoever has less is *short*.
  While a rival is, the search first tries whether the hero wins even if no rival were.
- A bowl that is not contested matters only for a sale by a player who is short, or for what its
  face-down chips tell the hero about others. The side that picks the order leaves it until last,
  where it does nothing, unless it can gain from it. If the hero picks, and has nothing to lose or
  to decide in it, it comes first: knowing more, sooner, never hurts.
- A rival's unseen values are forgotten once none of their face-down chips can matter. While
  they do, the search first tries whether the hero wins even with `REUSE`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rules.hibachi.components import CHIP_VALUES
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import Context
from solver.hibachi.search.goals import Cooks, Goals
from solver.hibachi.search.reveals import REUSE, Bonus
from solver.hibachi.search.state import At, State, changed
from solver.hibachi.search.trade import Bowl, Stakes, Trade


class Reach(NamedTuple):
    """What can be bought in a bowl."""

    beyond: int  # the goals that no purchases could meet
    costs: tuple[int, ...]  # by seat, the most that they could pay
    is_scarce: bool  # there are more chips than cards


class Outlook(NamedTuple):
    """What is still undecided in the bowls that are left, whatever the money."""

    alive: int
    buyers: tuple[int, ...]  # by bowl, a bit for each seat
    budgets: tuple[int, ...]  # by seat, the most that they could spend as a buyer
    agendas: dict[int, "Agenda"]  # by the seats that are short


@dataclass(eq=False, slots=True)
class Agenda:
    """The bowls that are worth opening next, and the results so far. Equal ones are one object."""

    unseen: int  # the bits that matter
    is_tied: bool  # what a rival shows in one bowl limits what they can show in another
    trades: list[Trade]  # the one that last decided the result is first
    results: dict[tuple[int, tuple[int, ...]], bool]  # by `unseen` and money


class Bowls:
    """The bowls and cooking phases, after one result of the action spaces."""

    def __init__(
        self, context: Context, cooks: Cooks, open_to_loose: int, tick: Callable[[], None]
    ) -> None:
        self.context = context
        self.goals = Goals(context, cooks)
        self._hero_picks = cooks.chef == context.hero and not context.handicap.no_bowl_order
        self._open_to_loose = open_to_loose
        self.tick = tick
        self._bowl = cache(self._new_bowl)
        self._reach = cache(self._new_reach)
        self._outlook = cache(self._new_outlook)
        self._agendas: dict[tuple[tuple[Bowl, ...], int, int, int], Agenda] = {}

    def forget(self) -> None:
        self._agendas.clear()
        for cached in (self._bowl, self._reach, self._outlook):
            cached.cache_clear()

    def wins_from(self, state: State) -> bool:
        alive, left, board = self.goals.all, [], state.board
        for index, held in enumerate(state.held):
            cell, board = board & chip_bits.CELL, board >> chip_bits.CELL_BITS
            bonus = self.context.bonus_at(state, index) if state.bonus_chip else None
            bowl = self._bowl(index, cell, held, state.stock[index], bonus)
            # A hero who picks the order cooks first, and opens last what only loose chips reach.
            gets_loose = state.loose and bowl.takes_loose and not self._hero_picks
            if cell or gets_loose or (index == state.space and state.at is not At.OPEN):
                left.append(bowl)
            else:
                alive &= ~bowl.unmet
        if state.at is At.OPEN:
            return self.wins(tuple(left), alive, state.loose, state.unseen, state.money)
        return self._wins_part_way(state, tuple(left), alive)

    def _wins_part_way(self, state: State, left: tuple[Bowl, ...], alive: int) -> bool:
        """The result from inside a bowl. Lines of play ask this; the search itself never does."""
        outlook = self._outlook(left, alive, 0)
        if isinstance(outlook, bool):
            return outlook
        index = [bowl.index for bowl in left].index(state.space)
        short = _short(state.money, outlook.budgets)
        stakes = Stakes(self.goals, outlook.alive, 0, short, self.tick, self.wins)
        rest = left[:index] + left[index + 1 :]
        return Trade(stakes, left[index], outlook.buyers[index], rest).wins_part_way(state)

    def _new_bowl(
        self, index: int, cell: int, held: tuple[int, ...], stock: int, bonus: Bonus | None
    ) -> Bowl:
        unmet = sum(self.goals.missed(index, seat, count) for seat, count in enumerate(held))
        return Bowl(index, cell, held, stock, bonus, bool(self._open_to_loose >> index & 1), unmet)

    def wins(
        self, left: tuple[Bowl, ...], alive: int, loose: int, unseen: int, money: tuple[int, ...]
    ) -> bool:
        """Whether the hero wins from the choice of the next of these bowls."""
        outlook = self._outlook(left, alive, loose)
        if isinstance(outlook, bool):
            return outlook
        money = tuple(map(min, money, outlook.budgets))
        short = _short(money, outlook.budgets)
        if short & ~(1 << (hero := self.context.hero)):
            rich = changed(outlook.budgets, hero, money[hero] - outlook.budgets[hero])
            if self.wins(left, alive, loose, unseen | REUSE, rich):
                return True
        agenda = outlook.agendas.get(short)
        if agenda is None:
            agenda = outlook.agendas[short] = self._agenda(left, outlook, loose, short)
        return self._agenda_wins(agenda, unseen & agenda.unseen, money)

    def _agenda_wins(self, agenda: Agenda, unseen: int, money: tuple[int, ...]) -> bool:
        if not agenda.is_tied:
            unseen |= REUSE
        result = agenda.results.get((unseen, money))
        if result is None:
            self.tick()
            result = unseen < REUSE and self._agenda_wins(agenda, unseen | REUSE, money)
            result = agenda.results[unseen, money] = result or self._best_order(
                agenda, unseen, money
            )
        return result

    def _best_order(self, agenda: Agenda, unseen: int, money: tuple[int, ...]) -> bool:
        trades = agenda.trades
        for index, trade in enumerate(trades):
            if trade.wins(unseen, money) == self._hero_picks:
                trades.insert(0, trades.pop(index))
                return self._hero_picks
        return not self._hero_picks

    def _new_reach(self, bowl: Bowl, loose: int) -> Reach:
        cell = bowl.cell + (loose if bowl.takes_loose else 0)
        beyond, costs, chips = 0, [], 0
        for seat, held in enumerate(bowl.held):
            face_down = (CHIP_VALUES[-1],) * chip_bits.face_down(cell, seat)
            values = face_down + chip_bits.VALUES[chip_bits.known(cell, seat)]
            bought = min(len(values), bowl.stock)
            beyond |= self.goals.missed(bowl.index, seat, held + bought)
            costs.append(sum(sum(values[gone:]) for gone in range(bought)))
            chips += len(values)
        return Reach(beyond, tuple(costs), chips > bowl.stock)

    def _new_outlook(self, left: tuple[Bowl, ...], alive: int, loose: int) -> Outlook | bool:
        """The result, if no trade can change it, and otherwise who may buy where."""
        self.tick()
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
        buyers, budgets = [0] * len(left), [0] * len(goals.order)
        for index, (bowl, reach) in enumerate(zip(left, reaches, strict=True)):
            if wanted := alive & bowl.unmet:
                for seat, cost in enumerate(reach.costs):
                    opposed = ~heros if seat == self.context.hero else heros
                    if cost and wanted & (goals.of_seat[seat] | (opposed * reach.is_scarce)):
                        buyers[index] |= 1 << seat
                        budgets[seat] += cost
        return Outlook(alive, tuple(buyers), tuple(budgets), {})

    def _sellers(self, bowl: Bowl, alive: int) -> int:
        sellers = sum(1 << seat for seat, count in enumerate(bowl.held) if count)
        if self.goals.can_sell_secret(bowl.index, alive):
            sellers |= 1 << self.goals.cooks.secret_card
        return sellers & ~(self.context.handicap.no_sales << self.context.hero)

    def _agenda(self, left: tuple[Bowl, ...], outlook: Outlook, loose: int, short: int) -> Agenda:
        alive, hero = outlook.alive, 1 << self.context.hero
        pickers = short & (hero if self._hero_picks else ~hero)
        buyers = dict(zip(left, outlook.buyers, strict=True))
        gainful = [bowl for bowl in left if buyers[bowl] or self._sellers(bowl, alive) & pickers]
        unseen = chip_bits.owners_of_face_down(loose)
        for bowl in gainful:
            unseen |= chip_bits.owners_of_face_down(bowl.cell)
        to_learn = unseen if self._hero_picks else 0
        kept = tuple(
            b for b in left if b in gainful or chip_bits.owners_of_face_down(b.cell) & to_learn
        )
        key = (kept, alive, loose, short)
        if key not in self._agendas:
            unseen, is_tied = chip_bits.owners_of_face_down(loose), bool(loose)
            for bowl in kept:
                is_tied |= bool(unseen & chip_bits.owners_of_face_down(bowl.cell))
                unseen |= chip_bits.owners_of_face_down(bowl.cell)
            agenda = self._agendas[key] = Agenda(unseen | REUSE, is_tied, [], {})
            stakes = Stakes(self.goals, alive, loose, short, self.tick, self.wins)
            first = [b for b in kept if not buyers[b] and self._is_free(b, alive, short)][:1]
            # Sales come before purchases, for the side that is to gain by them.
            for bowl in first or sorted(kept, key=lambda bowl: bool(buyers[bowl])):
                rest = tuple(other for other in kept if other is not bowl)
                agenda.trades.append(Trade(stakes, bowl, buyers[bowl], rest))
        return self._agendas[key]

    def _is_free(self, bowl: Bowl, alive: int, short: int) -> bool:
        """Whether the hero picks the order, and risks nothing by opening this uncontested bowl."""
        hero = self.context.hero
        sellers = self._sellers(bowl, alive) & short
        is_spare = sellers == 1 << hero and not alive & self.goals.missed(bowl.index, hero, 0)
        return self._hero_picks and (not sellers or is_spare)


def _short(money: tuple[int, ...], budgets: tuple[int, ...]) -> int:
    return sum(1 << seat for seat, most in enumerate(budgets) if money[seat] < most)
