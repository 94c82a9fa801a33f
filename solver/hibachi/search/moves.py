"""The round as a game, move by move and with nothing pruned, as `policy` describes it."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from rules.errors import BadInput
from rules.hibachi.components import BOWLS
from rules.hibachi.model import Phase
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Choice, Kind, Meal, Move
from solver.hibachi.search import chip_bits
from solver.hibachi.search.chip_bits import BIT, FACE_DOWN, VALUES, cell_at, with_cell
from solver.hibachi.search.context import Context, OutcomeBits, cards_of, next_action, size_of
from solver.hibachi.search.state import (
    AT_BONUS_THROW,
    NOBODY,
    NOWHERE,
    At,
    State,
    changed,
    given,
)

_HEROS = (At.CHIP, At.AIM, At.KEEP)
_BY_SEAT = (At.SELL, At.BUY, At.COOK)


def is_over(state: State) -> bool:
    return state.at >= At.WON


def _landed(board: int, bits: OutcomeBits, seat: int, share: int) -> int:
    """The board after a throw. A chip that one knock has moved is not there for the next."""
    arrivals = share << chip_bits.place(bits.landing, seat)
    for needs, source, target in bits.knocks:
        if board & needs:
            board -= source
            arrivals += target
    return board + arrivals


class Round(Context):
    """The legal choices in each state, and the state that each leads to.

    `after` may stop short of the next decision; `settled` goes on to it.
    """

    @cached_property
    def opening(self) -> State:
        """The state at the hero's choice of chip. Raises `BadInput` if that is not what is due."""
        hero, phase = self.players[self.hero], self.position.phase
        if (fewest := min(self.to_cook)) <= 0:
            winner = self.players[self.to_cook.index(fewest)]
            raise BadInput(f"the game is over: {winner} has cooked three recipes")
        if self.thrower == self.hero:
            if not any(self.options(opening := self.settled(self.start))):
                raise BadInput(f"{hero} has no chip left for the bonus throw")
            return opening
        if self.thrower != NOBODY and not self.throwers:
            thrower = self.players[self.thrower]
            raise BadInput(f"{hero} is not about to throw: {thrower} has the bonus throw")
        if phase is not Phase.THROWING:
            raise BadInput(f"{hero} is not about to throw: the phase is `{phase}`")
        if not self.throwers:
            raise BadInput(f"{hero} is not about to throw: all the round's chips are thrown")
        thrower = self.players[self.thrower]
        raise BadInput(f"{hero} is not about to throw: by the chips listed, {thrower} is next")

    def settled(self, state: State) -> State:
        while (further := self.advanced(state)) is not None:
            state = further
        return state

    def advanced(self, state: State) -> State | None:
        """The state after one step that nobody decides, or None at a decision or the end."""
        match state.at:
            case At.TURN if state.turn == len(self.throwers):
                return state._replace(at=At.REVEAL, space=AT_BONUS_THROW)
            case At.TURN:
                seat = self.throwers[state.turn]
                return state._replace(at=At.CHIP if seat == self.hero else At.THROW, seat=seat)
            case At.REVEAL:
                cell = cell_at(state.board, state.space)
                seat = next((s for s in self.seats if chip_bits.face_down(cell, s)), NOBODY)
                if seat == NOBODY:
                    return self.revealed(state, cell)
                return None if seat == state.seat else state._replace(seat=seat)
            case At.DRAW if len(state.drawn) == self.draw(state.draw).more:
                return state._replace(at=At.KEEP)
            case At.OPEN if not state.board & chip_bits.IN_BOWLS:
                return state._replace(at=At.COOK, seat=state.chef, space=NOWHERE)
            case At.OPEN if (state.seat, state.space) != (state.chef, NOWHERE):
                return state._replace(seat=state.chef, space=NOWHERE)
            case At.SELL if not self._can_sell(state):
                return self._next_seller(state)
            case At.BUY:
                return self._next_offer(state)
        return None

    def revealed(self, state: State, cell: int) -> State:
        """The state once the current space is seen to hold this cell."""
        if state.space < BOWLS:
            return state._replace(at=At.SELL, seat=state.chef, price=chip_bits.total(cell))
        state = state._replace(board=with_cell(state.board, state.space, 0))
        if not cell:
            return next_action(state)
        winner = chip_bits.offers(cell, self.orders[state.chef])[0][0]
        return self.rewarded(state, winner, chip_bits.known(cell, winner))

    def action_winner(self, state: State) -> tuple[int, int] | None:
        """The seat and total that win an action space, if the next step is to award it."""
        if state.at is not At.REVEAL or state.space < BOWLS:
            return None
        cell = cell_at(state.board, state.space)
        if not cell or cell & chip_bits.ANY_FACE_DOWN:
            return None
        return chip_bits.offers(cell, self.orders[state.chef])[0]

    def is_heros(self, state: State) -> bool:
        """Whether the hero makes this decision."""
        if state.at is At.OPEN:
            return state.chef == self.hero and not self.handicap.no_bowl_order
        return state.at in _HEROS or (state.at in _BY_SEAT and state.seat == self.hero)

    def move(self, state: State, choice: Choice) -> Move:
        space = "" if state.space == NOWHERE else self.spaces[state.space]
        return Move(Kind[state.at.name], self.players[state.seat], space, choice)

    def options(self, state: State) -> Sequence[Any]:
        """The legal choices at a decision, the most passive first."""
        handicap, is_hero = self.handicap, state.seat == self.hero
        may_decline = (None,) if state.space == AT_BONUS_THROW else ()
        match state.at:
            case At.CHIP if may_decline and handicap.no_bonus_throw:
                return may_decline
            case At.CHIP:
                values = chip_bits.known(state.unseen, self.hero) | state.returnable
                return may_decline + VALUES[values][::-1]
            case At.AIM:
                return list(self.aims)
            case At.OUTCOME:
                return self.aims[state.aim]
            case At.THROW if may_decline and not (self.returning or self.has_unthrown(state.seat)):
                return may_decline
            case At.THROW:
                return may_decline + self.rival_outcomes
            case At.REVEAL:
                return VALUES[self._possible_values(state)]
            case At.DRAW:
                return list(Counter(self.draw(state.draw).pool) - Counter(state.drawn))
            case At.KEEP:
                return sorted({*self.draw(state.draw).sure, *state.drawn})
            case At.RECIPE:
                return self.recipes
            case At.OPEN:
                return [name for i, name in enumerate(self.ingredients) if cell_at(state.board, i)]
            case At.SELL:
                return range(1 + (0 if is_hero and handicap.no_sales else self._can_sell(state)))
            case At.BUY:
                barred = is_hero and state.offered and handicap.first_offer_only
                can_pay = state.money[state.seat] >= state.price
                return (False, True) if can_pay and not barred else (False,)
        return self._meals_in_hand(state)

    def after(self, state: State, choice: Any) -> State:
        match state.at:
            case At.CHIP | At.THROW if choice is None:
                return next_action(state)
            case At.CHIP:
                return state._replace(at=At.AIM, chip=choice)
            case At.AIM:
                return state._replace(at=At.OUTCOME, aim=choice)
            case At.OUTCOME:
                return self.thrown(state._replace(chip=0, aim=""), state.chip, choice)
            case At.THROW:
                return self.thrown(state, None, choice)
            case At.REVEAL:
                return self._shown(state, choice)
            case At.DRAW:
                return state._replace(drawn=tuple(sorted((*state.drawn, choice))))
            case At.KEEP:
                return self.kept(state, choice)
            case At.RECIPE:
                return next_action(state._replace(fresh=choice))
            case At.OPEN:
                return state._replace(at=At.REVEAL, space=self.index[choice])
            case At.SELL:
                return self._next_seller(self._sold(state, choice) if choice else state)
            case At.BUY:
                return self._offer_answered(state, choice)
        return self._cooked(state, choice)

    def thrown(self, state: State, chip: int | None, outcome: Outcome) -> State:
        """The state after the current seat throws this chip, or (None) one face down."""
        seat, bits = state.seat, self.bits_of(outcome)
        board = _landed(state.board, bits, seat, BIT[chip] if chip else FACE_DOWN)
        unseen = state.unseen & ~(BIT[chip] << chip_bits.place(0, seat)) if chip else state.unseen
        if state.space != AT_BONUS_THROW:
            return state._replace(at=At.TURN, board=board, unseen=unseen, turn=state.turn + 1)
        bonus_chip = (seat, bits.landing) if self.returning and not chip else None
        return next_action(state._replace(board=board, unseen=unseen, bonus_chip=bonus_chip))

    def kept(self, state: State, card: str | None) -> State:
        held = given(state.held, self.index[card], self.hero, 1) if card else state.held
        return next_action(state._replace(held=held, draw=0, drawn=()))

    def _is_bonus_chip(self, state: State) -> bool:
        is_last = chip_bits.face_down(cell_at(state.board, state.space), state.seat) == 1
        return is_last and state.bonus_chip == (state.seat, state.space)

    def _possible_values(self, state: State) -> int:
        unseen = chip_bits.known(state.unseen, state.seat)
        if not self._is_bonus_chip(state):
            return unseen
        return state.returnable | (unseen if self.has_unthrown(state.seat) else 0)

    def _shown(self, state: State, value: int) -> State:
        return state._replace(
            board=state.board
            + (BIT[value] - FACE_DOWN << chip_bits.place(state.space, state.seat)),
            unseen=state.unseen & ~(BIT[value] << chip_bits.place(0, state.seat)),
            bonus_chip=None if self._is_bonus_chip(state) else state.bonus_chip,
        )

    def secret_cards(self, state: State, seat: int) -> frozenset[str]:
        """What a seat's secret card can be, if they have one."""
        return self.drawable(state.draw) if state.secret_card == seat else frozenset()

    def _can_sell(self, state: State) -> int:
        secret = self.spaces[state.space] in self.secret_cards(state, state.seat)
        return state.held[state.space][state.seat] + secret

    def _sold(self, state: State, count: int) -> State:
        seat, bowl = state.seat, state.space
        cell = chip_bits.without_seat(cell_at(state.board, bowl), seat)
        held = state.held[bowl][seat]
        if count > held:
            state = state._replace(secret_card=NOBODY, draw=0)
        return state._replace(
            board=with_cell(state.board, bowl, cell),
            money=changed(state.money, seat, count * state.price),
            held=given(state.held, bowl, seat, -min(count, held)),
            price=chip_bits.total(cell) if self.falling else state.price,
        )

    def _next_seller(self, state: State) -> State:
        seat = (state.seat + 1) % len(self.seats)
        return state._replace(at=At.BUY if seat == state.chef else At.SELL, seat=seat)

    def _next_offer(self, state: State) -> State | None:
        cell = cell_at(state.board, state.space)
        if not (cell and state.stock[state.space]):
            board = with_cell(state.board, state.space, 0)
            return state._replace(at=At.OPEN, board=board, price=0, offered=False)
        seat, price = chip_bits.offers(cell, self.orders[state.chef])[0]
        is_made = (seat, price) == (state.seat, state.price)
        return None if is_made else state._replace(seat=seat, price=price)

    def _offer_answered(self, state: State, buys: bool) -> State:
        seat, bowl = state.seat, state.space
        highest = VALUES[chip_bits.known(cell_at(state.board, bowl), seat)][0]
        board = state.board - (BIT[highest] << chip_bits.place(bowl, seat))
        state = state._replace(board=board, offered=state.offered or seat == self.hero)
        if not buys:
            return state
        return state._replace(
            money=changed(state.money, seat, -state.price),
            held=given(state.held, bowl, seat, 1),
            stock=changed(state.stock, bowl, -1),
        )

    def lacking(self, state: State, meal: Meal) -> list[str]:
        """The cards of a meal that the seat is not known to hold."""
        need = Counter(cards_of(meal))
        held = {card: state.held[self.index[card]][state.seat] for card in need}
        return list((need - Counter(held)).elements())

    def _meals_in_hand(self, state: State) -> list[Meal]:
        """The meals that the seat can pay for, with cards, chilies and any secret card."""
        seat, secret = state.seat, self.secret_cards(state, state.seat)
        menu = [recipe for i, recipe in enumerate(self.position.menu) if not state.served >> i & 1]
        fresh = (state.fresh,) if state.fresh and seat == self.hero else ()
        meals = self.meals(seat, self.recipes if state.secret_recipe == seat else fresh, menu)
        wilds = self.chilies.wilds(state, seat)
        return [
            meal
            for meal in meals
            if len(lacking := self.lacking(state, meal)) <= wilds + (not secret.isdisjoint(lacking))
        ]

    def _cooked(self, state: State, meal: Meal) -> State:
        is_hero = state.seat == self.hero
        if size_of(meal) >= self.to_cook[state.seat]:
            return state._replace(at=At.WON if is_hero else At.LOST)
        if is_hero:
            return state._replace(at=At.LOST)
        places = (1 << i for i, recipe in enumerate(self.position.menu) if recipe == meal.menu)
        taken = next((place for place in places if not state.served & place), 0)
        if len(self.lacking(state, meal)) > self.chilies.wilds(state, state.seat):
            state = state._replace(secret_card=NOBODY, draw=0)
        held = state.held
        for index in map(self.index.__getitem__, cards_of(meal)):
            held = given(held, index, state.seat, -min(1, held[index][state.seat]))
        seat = (state.seat + 1) % len(self.seats)
        return state._replace(served=state.served | taken, held=held, seat=seat)
