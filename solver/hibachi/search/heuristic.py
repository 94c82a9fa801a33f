"""Ranks the choices at a decision as a person would, without searching."""

from collections import Counter
from typing import Any

from rules.hibachi.components import HEAD_CHEF, MISS
from rules.hibachi.steps import Outcome
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import size_of
from solver.hibachi.search.goals import winning_meals, with_wilds
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import AT_BONUS_THROW, At, State

_Win = tuple[Counter[str], Counter[str]]  # the cards that it takes, and those still lacked


class Heuristic:
    def __init__(self, game: Round) -> None:
        self.game = game
        self._goals: dict[object, list[Counter[str]]] = {}

    def ranked(self, state: State) -> list[Any]:
        """The legal choices, from the one that looks best for whoever decides."""
        options = self.game.options(state)
        if len(options) == 1:
            return list(options)
        needed, lacking = self._nearest_win(state, self.game.hero)
        return sorted(options, key=lambda choice: -self._appeal(state, choice, needed, lacking))

    def _appeal(
        self, state: State, choice: Any, needed: Counter[str], lacking: Counter[str]
    ) -> float:
        game, is_hero = self.game, state.seat == self.game.hero
        match state.at:
            case At.CHIP if choice:
                return float(1 / choice if choice > state.money[game.hero] else choice)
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
                own = () if is_hero else self._nearest_win(state, state.seat)[1]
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
        if outcome.landing == MISS and self.game.chilies.supply:
            return 2
        return 2 if outcome.landing == HEAD_CHEF else outcome.landing in lacking

    def _threat(self, state: State, outcome: Outcome, lacking: Counter[str]) -> int:
        if outcome.landing in lacking:
            return 3
        if self.game.index[outcome.landing] == AT_BONUS_THROW and state.space != AT_BONUS_THROW:
            return 1
        return 2 if outcome.landing == HEAD_CHEF else 0

    def _nearest_win(self, state: State, seat: int) -> _Win:
        """The cards of the win that a seat looks closest to, and those of them that they lack."""
        game = self.game
        fresh = (state.fresh,) if state.fresh and seat == game.hero else ()
        wilds = game.chilies.wilds(state, seat)
        if (seat, fresh, wilds) not in self._goals:
            goals = with_wilds(game, winning_meals(game, seat, fresh), wilds)
            self._goals[seat, fresh, wilds] = [Counter(goal.cards) for goal in goals]
        wins: list[tuple[float, _Win]] = []
        for cards in self._goals[seat, fresh, wilds]:
            lacking: Counter[str] = Counter()
            distance = 0.0
            for card, count in cards.items():
                bowl = game.index[card]
                if (short := count - state.held[bowl][seat]) > 0:
                    lacking[card] = short
                    chips = chip_bits.chip_count(chip_bits.cell_at(state.board, bowl), seat)
                    distance += short + (short > chips) / 2 + 2 * (short > state.stock[bowl])
            wins.append((distance, (cards, lacking)))
        return min(wins, key=lambda each: each[0])[1] if wins else (Counter(), Counter())
