"""Whether the hero can force the win: the search through the throws and the action spaces.

The opponent chooses each hidden thing when it is first shown, so this is a game in which both
sides see the same state. `moves` plays it exactly, and any of its states can be asked about. The
search prunes it in these ways, and `bowls` takes over once the actions are done.

- Results are kept by state, without the chips that nothing can reveal or knock any more, and
  without the unseen values of a player who has nothing left to throw or reveal. A key also leaves
  out whatever cannot have changed yet, such as money and the market.
  Of the chips on `miss`, it keeps only how many of each player's can earn a chili.
- The hero has lost if their aims cannot get chips to the cards that they lack; see `bounds`.
- Before trying each landing of a rival's throw, the search leaves the chip *loose*: the opponent
  may add it to any space that it could have landed on, as that space is revealed. That only hides
  things from the hero and puts off the opponent's choice, so a win then is a win for every landing.
  A loss then proves nothing, so with loose chips the hero need not try every throw.
  A loose chip may be added to `miss` as the chilies are earned. One that is never added is out.
- Before trying each value of a face-down chip, it lets rivals show a value more than once; see
  `reveals`. Again a win is a true win, and a loss proves nothing.
- A card or a recipe never hurts the hero, so a win without the draw is a win with any.
- The move that last decided a throw is tried first. That changes only the speed.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from operator import add, le
from typing import Any

from rules.errors import BadInput
from rules.hibachi.components import BOWLS, CHIP_VALUES, RECIPE_CARDS
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.search import chip_bits, reveals
from solver.hibachi.search.bounds import Bounds
from solver.hibachi.search.bowls import Bowls
from solver.hibachi.search.chip_bits import CELL_BITS, cell_at, with_cell
from solver.hibachi.search.context import next_action
from solver.hibachi.search.goals import Cooks
from solver.hibachi.search.moves import Round
from solver.hibachi.search.reveals import REUSE, after_showing
from solver.hibachi.search.state import (
    AT_BONUS_THROW,
    AT_HEAD_CHEF,
    AT_MISS,
    NO_HANDICAP,
    NOBODY,
    At,
    Handicap,
    State,
)

_CHECK_EVERY = 256
_MOST_RESULTS = 500_000  # then all are forgotten, which bounds the memory
_THROWS_TRIED_WHEN_LOOSE = 2
_IN_BOWLS = (At.OPEN, At.REVEAL, At.SELL, At.BUY)
_ACTIONS_END = AT_HEAD_CHEF + 1
# By action space: the bits of the board that are revealed from there on.
_TO_REVEAL = {
    space: chip_bits.IN_BOWLS | (1 << _ACTIONS_END * CELL_BITS) - (1 << space * CELL_BITS)
    for space in range(BOWLS, _ACTIONS_END)
}


class Search:
    """Questions about one position, which share what has been worked out.

    Assumes the hero throws next, except in `is_won` and `wins_from`.
    """

    def __init__(
        self, position: Position, budget: Budget | None = None, handicap: Handicap = NO_HANDICAP
    ) -> None:
        self.round = Round(position, handicap)
        self.budget = budget or Budget()
        self.work = 0  # how many results have been worked out
        self._results: dict[object, bool] = {}
        self._bowls: dict[Cooks, Bowls] = {}
        self._orders: dict[tuple[int, int], list[Any]] = {}
        self._earnings = cache(self._ways_to_earn)

    @property
    def chips(self) -> tuple[int, ...]:
        """The values that the hero can throw. Raises `BadInput` if they are not about to."""
        return tuple(filter(None, self.round.options(self.round.opening)))

    def wins(self, chip: int, outcome: Outcome | str) -> bool:
        """Whether the hero forces the win once one of `chips` has ended so, or on that space."""
        return self.is_won(self.after_throw(chip, outcome))

    def always_wins(self, chip: int, outcomes: Iterable[Outcome]) -> bool:
        """Whether the hero forces the win with this chip after every one of an aim's outcomes."""
        return all(self.wins(chip, outcome) for outcome in outcomes)

    def after_throw(self, chip: int, outcome: Outcome | str) -> State:
        if chip not in self.chips:
            raise BadInput(f"{self.round.players[self.round.hero]} has no {chip} chip to throw")
        outcome = Outcome(outcome) if isinstance(outcome, str) else outcome
        return self.round.thrown(self.round.opening, chip, outcome)

    def wins_from(self, position: Position) -> bool:
        """Whether this hero, with this handicap, forces the win from any phase of a round."""
        position = replace(position, hero=self.round.players[self.round.hero])
        search = Search(position, self.budget, self.round.handicap)
        return search.is_won(search.round.start)

    def winning_landings(self) -> dict[int, tuple[str, ...]]:
        """For each chip that has any, the landings that force the win with no knock."""
        landings = self.round.position.components.landings
        found = {chip: tuple(s for s in landings if self.wins(chip, s)) for chip in self.chips}
        return {chip: spaces for chip, spaces in found.items() if spaces}

    def is_won(self, state: State) -> bool:
        """Whether the hero forces the win from any state of `round`."""
        game, at = self.round, state.at
        if at is At.REVEAL and state.space >= BOWLS:
            return self._from_action(state)
        if at in _IN_BOWLS:
            return self._from_bowls(state)
        if (further := game.advanced(state)) is not None:
            return self.is_won(further)
        if at is At.CHIP or at is At.THROW:
            return self._from_throw(state)
        if at is At.WON or at is At.LOST:
            return at is At.WON
        if at is At.DRAW:
            return self._every_draw_wins(state)
        if at is At.RECIPE and self.is_won(next_action(state)):
            return True
        results = (self.is_won(game.after(state, choice)) for choice in game.options(state))
        return any(results) if game.is_heros(state) else all(results)

    def likeliest_throws(self, state: State) -> list[Any]:
        """The chips and aims, or rival outcomes, that have decided this turn; the latest first."""
        game, key = self.round, (state.turn, state.seat)
        if key not in self._orders:
            urgency = self._bounds.urgency
            if state.seat == game.hero:
                aims = sorted(game.aims, key=lambda aim: -min(map(urgency, game.aims[aim])))
                self._orders[key] = [(chip, aim) for aim in aims for chip in CHIP_VALUES[::-1]]
            else:
                self._orders[key] = sorted(game.options(state), key=lambda each: -urgency(each))
        return self._orders[key]

    def _tick(self) -> None:
        if not self.work % _CHECK_EVERY:
            self.budget.check()
        self.work += 1
        if not self.work % _MOST_RESULTS:
            self._results.clear()
            for bowls in self._bowls.values():
                bowls.forget()

    @cached_property
    def _plain(self) -> frozenset[Outcome]:
        """The rival outcomes that a loose chip may stand for: those that no knock is part of.

        They neither knock, nor leave a face-down chip where one can be knocked.
        """
        game = self.round
        return frozenset(
            outcome
            for outcome in game.rival_outcomes
            if not outcome.knocks
            and not cell_at(game.knockable, game.index[outcome.landing]) & chip_bits.ANY_FACE_DOWN
        )

    @cached_property
    def _open_to_loose(self) -> int:
        """A bit for each space to which a loose chip may be added."""
        return sum(1 << self.round.index[outcome.landing] for outcome in self._plain)

    @cached_property
    def _outcomes(self) -> dict[str, tuple[Outcome, ...]]:
        """Each aim's outcomes, with the one that last beat it first."""
        return dict(self.round.aims)

    @cached_property
    def _bounds(self) -> Bounds:
        return Bounds(self.round)

    def _from_throw(self, state: State) -> bool:
        board = state.board & (_TO_REVEAL[AT_BONUS_THROW] | self.round.knockable)
        misses = self.round.chilies.misses(state.board)
        key = (board, misses, state.unseen, state.loose, state.turn, state.seat, state.returnable)
        result = self._results.get(key)
        if result is None:
            self._tick()
            throw = self._heros_throw if state.at is At.CHIP else self._rivals_throw
            result = self._results[key] = not self._bounds.is_lost(state) and throw(state)
        return result

    def _heros_throw(self, state: State) -> bool:
        game = self.round
        chips = game.options(state)
        if None in chips and self.is_won(next_action(state)):
            return True
        order = self.likeliest_throws(state)
        throws = [throw for throw in order if throw[0] in chips]
        if state.loose and self._bounds.throws_left[state.turn] > 1:
            del throws[_THROWS_TRIED_WHEN_LOOSE:]
        for chip, aim in throws:
            outcomes = self._outcomes[aim]
            losing = (each for each in outcomes if not self.is_won(game.thrown(state, chip, each)))
            if (outcome := next(losing, None)) is None:
                _to_front(order, (chip, aim))
                return True
            if outcome is not outcomes[0]:
                self._outcomes[aim] = (outcome, *(each for each in outcomes if each is not outcome))
        return False

    def _rivals_throw(self, state: State) -> bool:
        order = self.likeliest_throws(state)
        is_bonus = state.space == AT_BONUS_THROW
        plain = [outcome for outcome in order if outcome in self._plain]
        if len(plain) < 2 or (is_bonus and self.round.returning):
            return self._every_throw_wins(state, order[:])
        # The likeliest refutation comes before the loose chip, and the other landings after it.
        likeliest = [] if state.loose else [plain.pop(0)]
        if not self._every_throw_wins(
            state, likeliest + [o for o in order if o not in self._plain]
        ):
            return False
        loose = state._replace(
            loose=state.loose + (chip_bits.FACE_DOWN << chip_bits.place(0, state.seat))
        )
        loose = next_action(loose) if is_bonus else loose._replace(at=At.TURN, turn=state.turn + 1)
        return self.is_won(loose) or (not state.loose and self._every_throw_wins(state, plain))

    def _every_throw_wins(self, state: State, outcomes: list[Outcome | None]) -> bool:
        for outcome in outcomes:
            if not self.is_won(self.round.after(state, outcome)):
                _to_front(self.likeliest_throws(state), outcome)
                return False
        return True

    def _from_action(self, state: State) -> bool:
        board, space, loose = state.board, state.space, state.loose
        while not (cell_at(board, space) or (loose and self._open_to_loose >> space & 1)):
            space += 1
            if space == _ACTIONS_END:
                return self._from_bowls(state._replace(at=At.OPEN))
        if space == AT_BONUS_THROW:
            return self._every_reveal_wins(state)
        board &= _TO_REVEAL[space]
        unseen = state.unseen & (chip_bits.owners_on_board(board | loose) | REUSE)
        bonus = state.bonus_chip and (state.bonus_chip, state.returnable)
        misses = self.round.chilies.misses(state.board)
        key = (space, board, misses, unseen, loose, state.held, self._cooks(state), bonus)
        result = self._results.get(key)
        if result is None:
            self._tick()
            result = self._results[key] = self._every_reveal_wins(state._replace(space=space))
        return result

    def _every_reveal_wins(self, state: State) -> bool:
        game, space, unseen = self.round, state.space, state.unseen
        lying, loose = cell_at(state.board, space), state.loose * (self._open_to_loose >> space & 1)
        owners = chip_bits.owners_of_face_down(lying | loose)
        later = with_cell(state.board & _TO_REVEAL[space], space, 0) | state.loose
        is_bonus = space == AT_BONUS_THROW
        limits_later = unseen < REUSE and owners & (
            -1 if is_bonus else chip_bits.owners_on_board(later)
        )
        if limits_later and self._from_action(state._replace(unseen=unseen | REUSE)):
            return True
        exact = bool(limits_later) or (is_bonus and game.returning)
        bonus, order = game.bonus_at(state, space), game.orders[state.chef]
        for cell, added in reveals.of_action(lying, unseen & owners, loose, bonus, order, exact):
            seen = state._replace(unseen=after_showing(unseen, cell), loose=state.loose - added)
            if not self.is_won(game.revealed(seen, cell)):
                return False
        return True

    def _every_draw_wins(self, state: State) -> bool:
        """Whether the hero wins, as they do unless the whole draw can be cards that lose."""
        game, draw = self.round, self.round.draw(state.draw)
        if any(self.is_won(game.kept(state, card)) for card in (None, *draw.sure, *state.drawn)):
            return True
        lacking = draw.more - len(state.drawn)
        for card, count in (Counter(draw.pool) - Counter(state.drawn)).items():
            lacking -= 0 if self.is_won(game.kept(state, card)) else count
            if lacking <= 0:
                return False
        return True

    def _cooks(self, state: State, wilds: tuple[int, ...] = ()) -> Cooks:
        holder = state.secret_card
        cards = self.round.secret_cards(state, holder) if holder != NOBODY else frozenset()
        return Cooks(state.chef, state.fresh, state.secret_recipe, holder, cards, wilds)

    def _from_bowls(self, state: State) -> bool:
        misses = self.round.chilies.misses(state.board)
        for wilds, missed in self._earnings(misses, state.loose, state.chef):
            cooks = self._cooks(state, wilds)
            if cooks not in self._bowls:
                self._bowls[cooks] = Bowls(self.round, cooks, self._open_to_loose, self._tick)
            rest = state._replace(loose=state.loose - missed) if missed else state
            if not self._bowls[cooks].wins_from(rest):
                return False
        return True

    def _ways_to_earn(
        self, misses: tuple[int, ...], loose: int, chef: int
    ) -> list[tuple[tuple[int, ...], int]]:
        """The wilds that can come of these misses, each with the loose chips that miss for them.

        More misses need not serve the opponent, since one rival can take the chili that another
        needs. But of two ways to the same wilds, one that leaves more chips loose is enough.
        """
        game = self.round
        loose *= bool(game.chilies.supply) & self._open_to_loose >> AT_MISS
        order = game.orders[chef]
        cooking = order[: order.index(game.hero) + 1]  # the others' wilds come too late
        found: list[tuple[tuple[int, ...], tuple[int, ...]]] = []
        for added in product(*(range(chip_bits.face_down(loose, s) + 1) for s in game.seats)):
            chilies = game.chilies.after(tuple(map(add, misses, added)), chef)
            wilds = tuple(
                min(game.chilies.as_wilds(seat, count), RECIPE_CARDS * game.to_cook[seat])
                * (seat in cooking)
                for seat, count in enumerate(chilies)
            )
            if not any(same == wilds and all(map(le, fewer, added)) for same, fewer in found):
                found.append((wilds, added))
        return [(wilds, chip_bits.face_down_cell(added)) for wilds, added in found]


def _to_front(order: list[Any], move: Any) -> None:
    order.insert(0, order.pop(order.index(move)))


def winning_landings(
    position: Position, budget: Budget | None = None
) -> dict[int, tuple[str, ...]]:
    """For each of the hero's chips that has any, the landings that force the win with no knock."""
    return Search(position, budget).winning_landings()
