"""One line of play after a throw, as a person would want it shown.

The side that is bound to succeed does no more than it must. The other side does what is natural.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.hibachi.components import BOWLS, MISS
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.search import Search, chip_bits
from solver.hibachi.search.context import cards_of, size_of
from solver.hibachi.search.moves import is_over
from solver.hibachi.search.state import At, State

Hidden = Mapping[tuple[str, str], tuple[int, ...]]  # face-down values, by owner and space

_TRADING = (At.OPEN, At.SELL, At.BUY)


@dataclass(frozen=True)
class Beat:
    """One decision, or with no `kind` the winning of an action space."""

    kind: Kind | None
    player: str
    space: str
    choice: Any = None
    options: Sequence[Any] = ()  # at a KEEP in a winning line, all the cards that would win
    unseen: Sequence[int] = ()  # the player's values that were unseen when the line began
    price: int = 0
    money: int = 0  # the player's, before the choice
    stock: int = 0
    draw: int = 0  # how many cards the bonus ingredient brings
    totals: Mapping[str, int] = field(default_factory=dict)  # on the space
    chips: Sequence[int] = ()  # the player's on the space, as far as they have been shown
    chef: str = ""
    costly: Sequence[Any] = ()  # the bowls or hidden values that would turn the result round


@dataclass(frozen=True)
class Line:
    hero: str
    beats: tuple[Beat, ...]
    lacking: tuple[str, ...]  # what the hero still needs at the end, if they lose
    goal: Meal  # what they need it for

    def done(self, kind: Kind | None, player: str | None = None) -> list[Beat]:
        """The beats of a kind in which the player, by default the hero, does something."""
        who = player or self.hero
        return [
            b for b in self.beats if (b.kind, b.player) == (kind, who) and (b.choice or not kind)
        ]

    def reveals(self, player: str, space: str) -> list[Beat]:
        return [beat for beat in self.done(Kind.REVEAL, player) if beat.space == space]

    @property
    def meal(self) -> Meal:
        return next((beat.choice for beat in self.done(Kind.COOK)), Meal())


def line_after(search: Search, chip: int, outcome: Outcome) -> Line:
    """A win if the hero has one, and otherwise a refutation."""
    return tested_walk(search, chip, outcome).line()


def tested_walk(search: Search, chip: int, outcome: Outcome) -> "Walk":
    """One in which the rivals resist the meal that the hero really cooks."""
    walk = Walk(search, chip, outcome)
    if walk.wins:
        walk.cooked = walk.line().meal
    return walk


class Walk:
    def __init__(self, search: Search, chip: int, outcome: Outcome) -> None:
        self.search, self.game = search, search.round
        self.hero = self.game.hero
        self.start = search.after_throw(chip, outcome)
        self.wins = search.is_won(self.start)
        self.landing = outcome.landing
        self.cooked: Meal | None = None  # the meal to go for, if not the nearest
        self.goal = Meal()
        self.short = False  # of money, so that spare cards are to be sold
        self.hidden: Hidden = {}  # values that are settled in advance

    def line(self, imposed: Mapping[int, Any] | None = None, model: Line | None = None) -> Line:
        """`imposed` has choices by beat. The hero plays as in `model` wherever that still wins."""
        game, state = self.game, self.start
        beats: list[Beat] = []
        self._plan(state)
        while not is_over(state):
            if winner := self._action_winner(state):
                beats.append(winner)
            if (further := game.advanced(state)) is not None:
                state = further
                continue
            if imposed and len(beats) in imposed:
                choice = imposed[len(beats)]
            else:
                choice = self._pick(state, _habits(model, beats) if model else [])
            beats.append(self._beat(state, choice))
            replan = state.at in (At.OUTCOME, At.KEEP, At.RECIPE)
            state = game.after(state, choice)
            if replan:
                self._plan(state)
        lacking = () if self.wins else tuple(self._lacking(state))
        return Line(game.players[self.hero], tuple(beats), lacking, self.goal)

    def _totals(self, state: State) -> dict[str, int]:
        cell = chip_bits.cell_at(state.board, state.space) if state.space >= 0 else 0
        sums = (chip_bits.TOTAL[chip_bits.known(cell, seat)] for seat in self.game.seats)
        return {
            player: total for player, total in zip(self.game.players, sums, strict=True) if total
        }

    def _action_winner(self, state: State) -> Beat | None:
        game = self.game
        if not (winner := game.action_winner(state)):
            return None
        seat, _ = winner
        player, space, chef = game.players[seat], game.spaces[state.space], game.players[state.chef]
        return Beat(None, player, space, totals=self._totals(state), chef=chef)

    def _beat(self, state: State, choice: Any) -> Beat:
        game = self.game
        kind, player, space, _ = game.move(state, choice)
        options = game.options(state)
        if state.at is At.KEEP and self.wins:
            cards = [None, *sorted(game.drawable(state.draw))]
            options = [card for card in cards if self.search.is_won(game.kept(state, card))]
        cell = chip_bits.cell_at(state.board, state.space) if state.space >= 0 else 0
        return Beat(
            *(kind, player, space, choice, options),
            unseen=chip_bits.VALUES[chip_bits.known(self.start.unseen, state.seat)],
            price=state.price,
            money=state.money[state.seat],
            stock=state.stock[state.space] if 0 <= state.space < BOWLS else 0,
            draw=state.draw,
            totals=self._totals(state),
            chips=chip_bits.VALUES[chip_bits.known(cell, state.seat)],
            chef=game.players[state.chef],
            costly=self._costly(state),
        )

    def _costly(self, state: State) -> list[Any]:
        game = self.game
        if state.at not in (At.OPEN, At.REVEAL) or game.is_heros(state) != self.wins:
            return []
        options = game.options(state)
        return [o for o in options if self.search.is_won(game.after(state, o)) != self.wins]

    def _options(self, state: State) -> list[Any]:
        """A settled value is kept for its own chip."""
        options = list(self.game.options(state))
        if state.at is not At.REVEAL:
            return options
        player, space = self.game.players[state.seat], self.game.spaces[state.space]
        taken = {v for (owner, _), values in self.hidden.items() if owner == player for v in values}
        own = [value for value in options if value in self.hidden.get((player, space), ())]
        return own or [value for value in options if value not in taken] or options

    def _pick(self, state: State, habits: Sequence[tuple[Any, ...]]) -> Any:
        game = self.game
        options, is_heros = self._options(state), game.is_heros(state)
        if len(options) > 1:
            keen = self._heros_keenness if is_heros else self._opponents_keenness
            options.sort(key=lambda option: -keen(state, option))
            if self.wins and not is_heros and state.at in _TRADING:
                options.sort(key=lambda option: not self._calls_for_more(game.after(state, option)))
            if is_heros and habits:
                places = {o: _place(game.move(state, o), habits) for o in options}
                options.sort(key=places.__getitem__)
            if is_heros == self.wins:
                is_won = self.search.is_won
                return next(o for o in options if is_won(game.after(state, o)) == self.wins)
        return options[0]

    def _calls_for_more(self, state: State) -> bool:
        """Whether buying for the meal alone would lose, so that the line has more to show."""
        game, board = self.game, state.board
        lacking = self._lacking(state)
        for bowl, card in enumerate(game.ingredients):
            if bowl != state.space and card not in lacking and not self._spare(state, card):
                cell = chip_bits.without_seat(chip_bits.cell_at(board, bowl), self.hero)
                board = chip_bits.with_cell(board, bowl, cell)
        return board != state.board and not self.search.is_won(state._replace(board=board))

    def _bid(self, state: State, space: str) -> int:
        """The hero's total on a space."""
        cell = chip_bits.cell_at(state.board, self.game.index[space])
        return chip_bits.TOTAL[chip_bits.known(cell, self.hero)]

    def _lacking(self, state: State, meal: Meal | None = None) -> list[str]:
        return self.game.lacking(state._replace(seat=self.hero), meal or self.goal)

    def _winning_meals(self, state: State) -> list[Meal]:
        game = self.game
        meals = game.meals(self.hero, [state.fresh] if state.fresh else [], game.position.menu)
        return [meal for meal in meals if size_of(meal) == game.to_cook[self.hero]]

    def meals_bid_for(self) -> list[Meal]:
        """Those whose missing cards are all in the market, with a chip of the hero's on each."""
        start, index = self.start, self.game.index
        return [
            meal
            for meal in self._winning_meals(start)
            if all(
                self._bid(start, c) and start.stock[index[c]] for c in self._lacking(start, meal)
            )
        ]

    def _plan(self, state: State) -> None:
        """Settle on the meal that the hero's chips come nearest to."""
        game = self.game

        def distance(meal: Meal) -> tuple[int, bool, int]:
            lacking = self._lacking(state, meal)
            unbid = sum(not self._bid(state, card) for card in lacking)
            return unbid, self.landing not in lacking, len(lacking)

        self.goal = self.cooked or min(self._winning_meals(state), key=distance, default=Meal())
        bowls = {*self._lacking(state), *self._rivals_wants(state)}
        owes = sum(self._bid(state, bowl) for bowl in bowls)
        self.short = not game.handicap.no_sales if self.wins else owes > state.money[self.hero]

    def _rivals_wants(self, state: State) -> list[str]:
        """The cards that would each give some rival a third recipe."""
        game = self.game
        return [
            lacking[0]
            for seat in game.seats
            if seat != self.hero
            for meal in game.meals(seat, (), game.position.menu)
            if size_of(meal) == game.to_cook[seat]
            and len(lacking := game.lacking(state._replace(seat=seat), meal)) == 1
            and chip_bits.chip_count(chip_bits.cell_at(state.board, game.index[lacking[0]]), seat)
        ]

    def _spare(self, state: State, card: str) -> int:
        held = state.held[self.game.index[card]][self.hero]
        return max(0, held - Counter(cards_of(self.goal))[card])

    def _heros_keenness(self, state: State, option: Any) -> float:
        if state.at is At.OPEN:
            to_sell = self.short and self._spare(state, option) > 0
            return (
                4 * to_sell + 2 * (option in self._lacking(state)) + bool(self._bid(state, option))
            )
        if state.at is At.CHIP and option:
            return float(-option if self.wins or option > state.money[self.hero] else option)
        if self.wins or state.at is At.CHIP:
            return 0 if self.wins else -1000
        if state.at is At.AIM:
            lacking, outcomes = self._lacking(state), self.game.aims[option]
            return sum(outcome.landing in lacking for outcome in outcomes) / len(outcomes)
        if state.at is At.KEEP:
            return option in self._lacking(state)
        if state.at is At.COOK:
            return 0
        bowl = self.game.spaces[state.space]
        if state.at is At.SELL:
            return bool(option == self._spare(state, bowl) * self.short)
        return bool(option == (bowl in (*self._lacking(state), *self._rivals_wants(state))))

    def _pays_rivals(self, state: State, bowl: str) -> bool:
        """Whether a rival can sell there, and the hero has no need to."""
        held = state.held[self.game.index[bowl]]
        return sum(held) > held[self.hero] and not (self.short and self._spare(state, bowl))

    def _high_chip_hurts(self, state: State) -> bool:
        """Elsewhere a low one spoils the hero's sale, and saves the high ones for later."""
        space = self.game.spaces[state.space]
        if state.space >= BOWLS:
            return True
        contested = (*self._lacking(state), *self._rivals_wants(state))
        return space in contested or self._pays_rivals(state, space)

    def _opponents_keenness(self, state: State, option: Any) -> float:
        if state.at is At.REVEAL:
            return float(option if self._high_chip_hurts(state) else -option)
        if state.at is At.THROW:
            return option is None or option == Outcome(MISS)
        if state.at is At.DRAW:
            return not self.search.is_won(self.game.kept(state, option))
        if state.at is At.OPEN:
            return 2 * self._pays_rivals(state, option) + bool(self._bid(state, option))
        if state.at in (At.SELL, At.BUY):
            return self._keenness_to_trade(state) * float(option)
        return 0

    def _keenness_to_trade(self, state: State) -> bool:
        """A rival takes a card that the hero wants, and does not give up a bid for it to sell."""
        is_wanted = self.game.spaces[state.space] in self._lacking(state)
        if state.at is At.BUY:
            return self.wins or is_wanted
        bids = chip_bits.chip_count(chip_bits.cell_at(state.board, state.space), state.seat)
        return self.wins and not (is_wanted and bids)


def _habits(model: Line, played: Sequence[Beat]) -> list[tuple[Any, ...]]:
    """What the hero does in the model, and has not yet done in this line."""

    def deeds(beats: Sequence[Beat]) -> Counter[tuple[Any, ...]]:
        mine = (beat for beat in beats if beat.player == model.hero and beat.choice)
        return Counter((beat.kind, beat.player, beat.space, beat.choice) for beat in mine)

    return list(deeds(model.beats) - deeds(played))


def _place(move: tuple[Any, ...], habits: Sequence[tuple[Any, ...]]) -> int:
    return habits.index(move) if move in habits else len(habits)
