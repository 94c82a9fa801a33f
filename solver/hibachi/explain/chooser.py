"""Picks single lines of play after a throw, as a person would want them shown.

The side that is bound to succeed does no more than it must, which the search checks. The other
side does what is natural. Grades and themes read the plan of the main winning line, so a change to
how that is picked changes the puzzle that an id gives.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rules.hibachi.components import BOWLS, MISS, OUT
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.line import AWARD, Earning, Event, Line
from solver.hibachi.policy import Kind, Meal, Move
from solver.hibachi.search import Search, chip_bits
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.moves import is_over
from solver.hibachi.search.state import AT_HEAD_CHEF, AT_MISS, NOWHERE, At, Cards, State

_TRADING = (At.OPEN, At.SELL, At.BUY)


class Chooser:
    """The lines after one chip and outcome: wins if the hero has one, or else refutations."""

    def __init__(self, search: Search, chip: int, outcome: Outcome) -> None:
        self.search, self.game, self.hero = search, search.round, search.round.hero
        self.chip, self.outcome = chip, outcome
        self.start = search.after_throw(chip, outcome)
        self.wins = search.is_won(self.start)
        self._goal = Meal()
        self._sells_spare = False
        self._lacks: dict[tuple[Cards, Meal], list[str]] = {}
        self._last_cards: dict[object, list[tuple[int, str]]] = {}

    @cached_property
    def main_line(self) -> Line:
        """In a win, the rivals resist the meal that the hero really cooks."""
        line = self.line()
        return self.line(line.plan.meal) if self.wins else line

    def line(
        self, meal: Meal | None = None, prefer: Iterable[Move] = (), after: Sequence[Event] = ()
    ) -> Line:
        """A line to the end, in which the hero plays for `meal`, or else for the nearest one.

        It begins with the events `after`. Each move of `prefer` is made once, where it is legal
        and keeps the result.
        """
        game, events, preferred = self.game, list(after), list(prefer)
        state = game.after(after[-1].state, after[-1].choice) if after else self.start
        self._set_goal(state, meal)
        while not is_over(state):
            if winner := game.action_winner(state):
                award = self.event(state._replace(seat=winner[0]), None, events)
                events.append(replace(award, kind=AWARD))
            if state.at is At.OPEN and state.space == AT_HEAD_CHEF:  # the actions are just over
                events += self._earnings(state)
            if (further := game.advanced(state)) is not None:
                state = further
                continue
            choice = self._pick(state, preferred)
            if preferred and (move := game.move(state, choice)) in preferred:
                preferred.remove(move)
            events.append(self.event(state, choice, events))
            has_news = state.at in (At.OUTCOME, At.KEEP, At.RECIPE)
            state = game.after(state, choice)
            if has_news:
                self._set_goal(state, meal)
        cards = (card for it in events if it.kind is Kind.KEEP for card in self._winning_cards(it))
        throw = self.event(game.opening._replace(at=At.OUTCOME, chip=self.chip), self.outcome)
        ending = self._goal, tuple(self.lacking(state)), tuple(cards)
        covered = Counter(self._not_held(state, self._goal)) - Counter(ending[1])
        return Line(self.outcome, throw, self.wins, tuple(events), *ending, (*covered.elements(),))

    def event(self, state: State, choice: Any, earlier: Sequence[Event] = ()) -> Event:
        """The event of making a choice in a state, after these `earlier` events."""
        game = self.game
        cell = 0 if state.space == NOWHERE else chip_bits.cell_at(state.board, state.space)
        chips = [chip_bits.VALUES[chip_bits.known(cell, seat)] for seat in game.seats]
        kind, player, space, _ = game.move(state, choice)
        drawn = self._cards_shown(state, choice)
        lacking = game.lacking(state, choice) if state.at is At.COOK else []
        return Event(
            kind,
            player,
            space,
            self._as_made(state, choice) if isinstance(choice, Outcome) else choice,
            state,
            state.money[state.seat],
            chips[state.seat],
            {name: sum(own) for name, own in zip(game.players, chips, strict=True) if own},
            game.players[state.chef],
            drawn,
            [it.player for it in earlier if it.kind is Kind.REVEAL and it.space == space],
            game.chilies.now(state)[state.seat],
            list((Counter(lacking) - Counter(drawn)).elements()),
            reduced=[it.player for it in earlier if it.kind is Kind.BUY and it.space == space],
        )

    def _earnings(self, state: State) -> Iterator[Event]:
        """An award for each player with a miss, in the retail edition."""
        game, missed = self.game, chip_bits.cell_at(state.board, AT_MISS)
        supply = game.chilies.supply
        for seat in game.orders[state.chef] if game.position.is_retail else ():
            if misses := chip_bits.chip_count(missed, seat):
                event = self.event(state._replace(seat=seat, space=AT_MISS), None)
                supply -= (taken := event.chilies - game.chilies.held[seat])
                yield replace(event, kind=AWARD, earning=Earning(misses, taken, supply))

    def turns_result(self, state: State) -> bool:
        """Whether the result from this state is not that of the throw."""
        return self.search.is_won(state) != self.wins

    def is_decisive(self, award: Event) -> bool:
        """Whether the result would change without the winner's chips on that space."""
        state = award.state
        cell = chip_bits.without_seat(chip_bits.cell_at(state.board, state.space), state.seat)
        board = chip_bits.with_cell(state.board, state.space, cell)
        return self.turns_result(state._replace(board=board))

    def _winning_cards(self, keep: Event) -> list[str]:
        game, state = self.game, keep.state
        if not self.wins or self.search.is_won(game.kept(state, None)):
            return []
        cards = sorted(game.drawable(state.draw))
        return [card for card in cards if self.search.is_won(game.kept(state, card))]

    def _cards_shown(self, state: State, choice: Any) -> list[str]:
        if state.at is At.SELL and choice > state.held[state.space][state.seat]:
            return [self.game.spaces[state.space]]
        lacking = self.game.lacking(state, choice) if state.at is At.COOK else []
        if len(lacking) <= self.game.chilies.wilds(state, state.seat):
            return []
        return [min(self.game.secret_cards(state, state.seat).intersection(lacking))]

    def _as_made(self, state: State, outcome: Outcome) -> Outcome:
        """The outcome without its knocks on chips that are not there."""
        board, made = state.board, []
        for knock in outcome.knocks:
            for needs, source, _ in self.game.bits_of(Outcome(OUT, (knock,))).knocks:
                if board & needs:
                    board -= source
                    made.append(knock)
        return Outcome(outcome.landing, tuple(made))

    def _pick(self, state: State, preferred: Sequence[Move]) -> Any:
        game = self.game
        options, is_heros = list(game.options(state)), game.is_heros(state)
        if len(options) == 1:
            return options[0]
        appeal = self._appeal_to_hero if is_heros else self._appeal_to_opponent
        options.sort(key=lambda option: -appeal(state, option))
        if self.wins and not is_heros and state.at in _TRADING:
            options.sort(key=lambda option: not self._calls_for_more(game.after(state, option)))
        is_throw = state.at in (At.CHIP, At.AIM, At.THROW)
        if is_throw and is_heros == self.wins and self.hero in game.throwers[state.turn + 1 :]:
            # With so much still to come, each wrong guess would be a long search.
            likeliest = self.search.likeliest_throws(state)
            if is_heros:
                likeliest = [throw[state.at is At.AIM] for throw in likeliest]
            options.sort(key=likeliest.index)
        if preferred:
            options.sort(key=lambda option: _rank(game.move(state, option), preferred))
        if is_heros != self.wins:
            return options[0]
        return next(it for it in options if not self.turns_result(game.after(state, it)))

    def _calls_for_more(self, state: State) -> bool:
        """Whether buying for the meal alone would lose, so that the line has more to show."""
        board, lacking = state.board, self.lacking(state)
        for bowl, card in enumerate(self.game.ingredients):
            is_other = bowl != state.space and card not in lacking
            if is_other and not self._spare(state, card):
                cell = chip_bits.without_seat(chip_bits.cell_at(board, bowl), self.hero)
                board = chip_bits.with_cell(board, bowl, cell)
        return board != state.board and not self.search.is_won(state._replace(board=board))

    def _bid(self, state: State, space: str) -> int:
        """The hero's total on a space."""
        cell = chip_bits.cell_at(state.board, self.game.index[space])
        return chip_bits.TOTAL[chip_bits.known(cell, self.hero)]

    def lacking(self, state: State, meal: Meal | None = None) -> list[str]:
        """The cards of a meal, by default the goal, that the hero still has to get.

        Chilies are taken to stand for those that are hardest to come by.
        """
        game, cards = self.game, self._not_held(state, meal or self._goal)
        if not (wilds := game.chilies.wilds(state, self.hero)):
            return cards

        def ease(card: str) -> tuple[bool, ...]:
            bids = (
                self._bid(it, card) and it.stock[game.index[card]] for it in (state, self.start)
            )
            is_safe, is_landing = not self._may_be_outbid(card), card == self.outcome.landing
            has_bids = tuple(map(bool, bids))
            return *has_bids, all(has_bids) and is_safe, is_landing, card in game.position.market

        return sorted(cards, key=ease)[wilds:]

    def _may_be_outbid(self, card: str) -> bool:
        """Whether, after the throw, enough rivals may be ahead of the hero to empty a bowl."""
        start, bowl = self.start, self.game.index[card]
        cell, bid = chip_bits.cell_at(start.board, bowl), self._bid(start, card)
        ahead = (
            bool(chip_bits.face_down(cell, seat))
            or bid <= chip_bits.TOTAL[chip_bits.known(cell, seat)] <= start.money[seat]
            for seat in self.game.seats
            if seat != self.hero
        )
        return sum(ahead) >= start.stock[bowl]

    def _not_held(self, state: State, meal: Meal) -> list[str]:
        key = state.held, meal
        if (cards := self._lacks.get(key)) is None:
            cards = self._lacks[key] = self.game.lacking(state._replace(seat=self.hero), key[1])
        return cards

    def winning_meals(self, state: State) -> list[Meal]:
        game = self.game
        meals = game.meals(self.hero, [state.fresh] if state.fresh else [], game.position.menu)
        return [meal for meal in meals if size_of(meal) == game.to_cook[self.hero]]

    def meals_bid_for(self, state: State) -> list[Meal]:
        """Those whose missing cards are all in the market, with a chip of the hero's on each."""

        def on_offer(card: str) -> int:
            bowl = self.game.index[card]
            chips = chip_bits.chip_count(chip_bits.cell_at(state.board, bowl), self.hero)
            return min(chips, state.stock[bowl])

        lacks = ((meal, self.lacking(state, meal)) for meal in self.winning_meals(state))
        return [meal for meal, lack in lacks if all(on_offer(it) >= lack.count(it) for it in lack)]

    def _set_goal(self, state: State, meal: Meal | None) -> None:
        """Play for `meal`, or else for the one that the hero's chips come nearest to."""
        game = self.game

        def distance(goal: Meal) -> tuple[int, bool, bool, int]:
            lacking = self.lacking(state, goal)
            unbid = sum(not self._bid(state, card) for card in lacking)
            # A reader who has failed was not playing for a card that is sold out.
            is_hopeless = not self.wins and not all(map(game.position.market.get, lacking))
            return unbid, self.outcome.landing not in lacking, is_hopeless, len(lacking)

        self._goal = meal or min(self.winning_meals(state), key=distance, default=Meal())
        bowls = {*self.lacking(state), *self._rivals_wants(state)}
        owes = sum(self._bid(state, bowl) for bowl in bowls)
        self._sells_spare = (
            not game.handicap.no_sales if self.wins else owes > state.money[self.hero]
        )

    def _rivals_wants(self, state: State) -> list[str]:
        """The cards that would each give a third recipe to a rival who bids for it."""
        game = self.game
        key = state.held, game.chilies.for_cooking(state)
        if key not in self._last_cards:
            self._last_cards[key] = [
                (seat, card)
                for seat in game.seats
                if seat != self.hero
                for meal in game.meals(seat, (), game.position.menu)
                if size_of(meal) == game.to_cook[seat]
                and len(lacking := game.lacking(state._replace(seat=seat), meal))
                == 1 + game.chilies.wilds(state, seat)
                for card in lacking
            ]
        return [
            card
            for seat, card in self._last_cards[key]
            if chip_bits.chip_count(chip_bits.cell_at(state.board, game.index[card]), seat)
        ]

    def _spare(self, state: State, card: str) -> int:
        held = state.held[self.game.index[card]][self.hero]
        return max(0, held - cards_of(self._goal).count(card))

    def _appeal_to_hero(self, state: State, option: Any) -> float:
        if state.at is At.OPEN:
            to_sell = self._sells_spare and self._spare(state, option) > 0
            return (
                4 * to_sell + 2 * (option in self.lacking(state)) + bool(self._bid(state, option))
            )
        if state.at is At.CHIP and option:
            return float(-option if self.wins or option > state.money[self.hero] else option)
        if self.wins or state.at is At.CHIP:
            return 0 if self.wins else -1000
        if state.at is At.AIM:
            lacks = [self.lacking(state, meal) for meal in self.winning_meals(state)]
            lacking = {*self.lacking(state), *(it[0] for it in lacks if len(it) == 1)}
            outcomes = self.game.aims[option]
            return sum(outcome.landing in lacking for outcome in outcomes) / len(outcomes)
        if state.at is At.KEEP:
            return option in self.lacking(state)
        if state.at is At.COOK:
            return 0
        bowl = self.game.spaces[state.space]
        if state.at is At.SELL:
            return bool(option == self._spare(state, bowl) * self._sells_spare)
        return bool(option == (bowl in (*self.lacking(state), *self._rivals_wants(state))))

    def _pays_rivals(self, state: State, bowl: str) -> bool:
        """Whether a rival can sell there, and the hero has no need to."""
        held = state.held[self.game.index[bowl]]
        return sum(held) > held[self.hero] and not (self._sells_spare and self._spare(state, bowl))

    def _high_chip_hurts(self, state: State) -> bool:
        """Whether a rival shows a high value here. Elsewhere a low one spoils a sale."""
        space = self.game.spaces[state.space]
        if state.space >= BOWLS:
            return True
        contested = (*self.lacking(state), *self._rivals_wants(state))
        return space in contested or self._pays_rivals(state, space)

    def _appeal_to_opponent(self, state: State, option: Any) -> float:
        if state.at is At.REVEAL:
            return float(option if self._high_chip_hurts(state) else -option)
        if state.at is At.THROW:
            if option is None or option == Outcome(MISS):
                return 1
            # A bid on the hero's card is the plainest way to stop them.
            return 0.5 * (not self.wins and option.landing in self.lacking(state))
        if state.at is At.OUTCOME:
            return not self.wins and option.landing in self.game.ingredients
        if state.at is At.DRAW:
            return not self.search.is_won(self.game.kept(state, option))
        if state.at is At.OPEN:
            return 2 * self._pays_rivals(state, option) + bool(self._bid(state, option))
        if state.at in (At.SELL, At.BUY):
            return self._rival_trades(state) * float(option)
        return 0

    def _rival_trades(self, state: State) -> bool:
        """Whether a rival buys or sells. They keep a bid for a card that the hero wants."""
        is_wanted = self.game.spaces[state.space] in self.lacking(state)
        if state.at is At.BUY:
            return self.wins or is_wanted
        bids = chip_bits.chip_count(chip_bits.cell_at(state.board, state.space), state.seat)
        return self.wins and not (is_wanted and bids)


def _rank(move: Move, preferred: Sequence[Move]) -> int:
    """Preferred moves come first, and last a face-down value that is wanted on another space."""
    if move in preferred:
        return preferred.index(move)
    is_taken = move.kind is Kind.REVEAL and any(
        it._replace(space=move.space) == move for it in preferred
    )
    return len(preferred) + is_taken
