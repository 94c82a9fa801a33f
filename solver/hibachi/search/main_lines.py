"""Single lines of play, chosen to be worth reading.

The side that wins makes the plainest choice that keeps the win. The side that loses makes the
choice that a person would try. Only the first of these is checked by the search.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.hibachi.components import HEAD_CHEF, MISS
from rules.hibachi.steps import Outcome
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import size_of
from solver.hibachi.search.forcing import Search
from solver.hibachi.search.goals import winning_meals
from solver.hibachi.search.moves import is_over
from solver.hibachi.search.state import AT_BONUS_THROW, At, State

_Win = tuple[Counter[str], Counter[str]]  # the cards that it takes, and those still lacked


class Turn(NamedTuple):
    state: State  # at the decision
    choice: Any
    is_plainest: bool = True  # if not, every plainer choice loses

    @property
    def moment(self) -> tuple[int, ...]:
        return moment(self.state)


def moment(state: State) -> tuple[int, ...]:
    """What a decision shares with the same one in a neighbouring line."""
    return state.at, state.seat, state.space, state.turn, state.price * (state.at is At.BUY)


class Player:
    """Plays both sides of one search's round."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.game = search.round
        self._goals: dict[object, list[Counter[str]]] = {}

    def play_out(
        self, state: State, hero_wins: bool, habits: Mapping[tuple[int, ...], Any] | None = None
    ) -> list[Turn]:
        """A line to the end. The winner keeps to `habits`, by `moment`, where they still win."""
        game, turns = self.game, []
        while not is_over(state := game.settled(state)):
            if game.is_heros(state) == hero_wins:
                turns.append(self._winning_turn(state, hero_wins, habits or {}))
            else:
                turns.append(Turn(state, self.boldest(state)[0]))
            state = game.after(state, turns[-1].choice)
        return turns

    def _winning_turn(
        self, state: State, hero_wins: bool, habits: Mapping[tuple[int, ...], Any]
    ) -> Turn:
        options = self._plainest(state)
        habit = habits.get(moment(state), options[0])
        if habits and state.at is At.BUY and moment(state) not in habits:
            # At a new price, the winner buys only where they bought before.
            habit = any(buys for at, buys in habits.items() if at[:3] == moment(state)[:3])
        for choice in (
            (habit, *options) if habit in options and state.at is not At.OPEN else options
        ):
            if len(options) == 1 or self.search.is_won(self.game.after(state, choice)) == hero_wins:
                return Turn(state, choice, choice == options[0])
        raise AssertionError("the search has a result that none of the choices keeps")

    def _plainest(self, state: State) -> Sequence[Any]:
        game = self.game
        options = game.options(state)
        match state.at:
            case At.CHIP | At.AIM | At.THROW if game.hero in game.throwers[state.turn + 1 :]:
                # With so much still to come, each wrong guess would be a long search.
                likeliest = self.search.likeliest_throws(state)
                if state.at is not At.THROW:
                    likeliest = [throw[state.at is At.AIM] for throw in likeliest]
                return sorted(options, key=likeliest.index)
            case At.AIM:
                return sorted(options, key=lambda aim: game.aims[aim] != (Outcome(MISS),))
            case At.THROW:
                return sorted(options, key=lambda outcome: outcome not in (None, Outcome(MISS)))
            case At.REVEAL:
                return options[::-1]
            case At.OPEN if game.is_heros(state):
                lacking = self.nearest_win(state, game.hero)[1]
                return sorted(self.boldest(state), key=lambda bowl: bowl not in lacking)
            case At.KEEP | At.BUY if game.is_heros(state):
                return self.boldest(state)
        return options

    def boldest(self, state: State) -> list[Any]:
        """The legal choices, from the one that looks best for whoever decides."""
        options = self.game.options(state)
        if len(options) == 1:
            return list(options)
        needed, lacking = self.nearest_win(state, self.game.hero)
        return sorted(options, key=lambda choice: -self._appeal(state, choice, needed, lacking))

    def _appeal(
        self, state: State, choice: Any, needed: Counter[str], lacking: Counter[str]
    ) -> float:
        game, is_hero = self.game, state.seat == self.game.hero
        match state.at:
            case At.CHIP:
                return (
                    0
                    if choice is None
                    else 1 / choice
                    if choice > state.money[game.hero]
                    else choice
                )
            case At.AIM:
                return min(self._worth(state, outcome, lacking) for outcome in game.aims[choice])
            case At.OUTCOME:
                return -self._worth(state, choice, lacking)
            case At.THROW:
                return -1 if choice is None else self._threat(state, choice, lacking)
            case At.KEEP:
                return choice in lacking
            case At.DRAW:
                return choice not in lacking
            case At.OPEN:
                spare = state.held[game.index[choice]][game.hero] - needed[choice]
                if game.is_heros(state) and spare > 0:
                    return 1 + spare
                return choice in lacking
            case At.SELL:
                spare = state.held[state.space][game.hero] - needed[game.spaces[state.space]]
                is_worth_it = is_hero and choice <= spare and self._is_short(state, lacking)
                return int(choice if is_worth_it else -choice)
            case At.BUY:
                own = () if is_hero else self.nearest_win(state, state.seat)[1]
                return int(choice if game.spaces[state.space] in (*lacking, *own) else -choice)
            case At.COOK:
                return size_of(choice)
        return 0

    def _is_short(self, state: State, lacking: Counter[str]) -> bool:
        """Whether the hero's chips in the bowls that they need come to more than their money."""
        hero, index = self.game.hero, self.game.index
        bids = (
            chip_bits.known(chip_bits.cell_at(state.board, index[card]), hero) for card in lacking
        )
        return sum(chip_bits.TOTAL[bid] for bid in bids) > state.money[hero]

    def _worth(self, state: State, outcome: Outcome, lacking: Counter[str]) -> int:
        """How good a landing looks for the hero."""
        cell = chip_bits.cell_at(state.board, self.game.index[outcome.landing])
        if lacking[outcome.landing] > chip_bits.chip_count(cell, self.game.hero):
            return 3
        return 2 if outcome.landing == HEAD_CHEF else outcome.landing in lacking

    def _threat(self, state: State, outcome: Outcome, lacking: Counter[str]) -> int:
        if outcome.landing in lacking:
            return 3
        if self.game.index[outcome.landing] == AT_BONUS_THROW and state.space != AT_BONUS_THROW:
            return 1
        return 2 if outcome.landing == HEAD_CHEF else 0

    def nearest_win(self, state: State, seat: int) -> _Win:
        """The cards of the win that a seat looks closest to, and those of them that they lack."""
        return next(iter(self.wins_by_distance(state, seat)), (Counter(), Counter()))

    def wins_by_distance(self, state: State, seat: int) -> list[_Win]:
        game = self.game
        fresh = (state.fresh,) if state.fresh and seat == game.hero else ()
        if (seat, fresh) not in self._goals:
            goals = winning_meals(game, seat, fresh)
            self._goals[seat, fresh] = [Counter(goal.cards) for goal in goals]
        wins: list[tuple[float, _Win]] = []
        for cards in self._goals[seat, fresh]:
            lacking: Counter[str] = Counter()
            distance = 0.0
            for card, count in cards.items():
                bowl = game.index[card]
                if (short := count - state.held[bowl][seat]) > 0:
                    lacking[card] = short
                    chips = chip_bits.chip_count(chip_bits.cell_at(state.board, bowl), seat)
                    distance += short + (short > chips) / 2 + 2 * (short > state.stock[bowl])
            wins.append((distance, (cards, lacking)))
        return [win for _, win in sorted(wins, key=lambda each: each[0])]
