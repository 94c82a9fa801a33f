"""Learns a policy for Z3 from the search's results, and repairs it where Z3 finds a flaw.

The tables are learnt from examples, so they are far shorter than the strategy's lines, and cover
the moves that the search prunes as well as those that it tries. They may be wrong wherever no
example has been. Only Z3's proof says that they are right.

Every line starts with one of the openings, or, if there are none, at any moment of the round.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from rules.hibachi.components import CHIP_VALUES
from solver.hibachi.policy import Choice, Kind, Line, Meal, Opening, Policy, Side
from solver.hibachi.search.decision_lists import Table
from solver.hibachi.search.facts import Facts, facts_of
from solver.hibachi.search.forcing import Search
from solver.hibachi.search.heuristic import Heuristic
from solver.hibachi.search.moves import Round, is_over
from solver.hibachi.search.state import At, State

_GREED = 0.6  # how often, in a playout, the free side makes the choice that looks best
_PASSES = 6
_PLAYOUTS = 12  # in each pass of training


class PolicyLearner:
    """The policy of one side, for openings that the search gives to that side."""

    def __init__(self, search: Search, side: Side, openings: Sequence[Opening]) -> None:
        self._search, self._game, self._heuristic = search, search.round, Heuristic(search.round)
        self._side, self._openings = side, tuple(openings)
        self._is_hero = side is Side.HERO
        self._tables = {kind: Table(choices) for kind, choices in _fallbacks(self._game).items()}
        self._examples: dict[State, tuple[Facts, list[Choice]]] = {}  # with the right choices
        self._stale: set[Kind] = set()
        self._random = Random(0)
        starts = [self._start(opening) for opening in openings] or [self._game.start]
        self._train(starts * -(-_PLAYOUTS // len(starts)))

    def policy(self) -> Policy:
        tables = {kind: table.entries for kind, table in self._tables.items()}
        return Policy(self._side, self._openings, tables)

    def repair(self, line: Line) -> bool:
        """Learn from a flaw. False if the search sees no mistake in it: the engines disagree."""
        game, moves = self._game, defaultdict[object, deque[Choice]](deque)
        for move in line:
            moves[move[:3]].append(move.choice)
        state, path = game.settled(game.start), list[State]()
        while not (self._stale or is_over(state)):
            waiting, options = moves[game.move(state, None)[:3]], game.options(state)
            choice = waiting.popleft() if waiting else options[0]
            if state.at is not At.COOK and choice not in options:
                return False
            if path or not self._openings or state.at not in (At.CHIP, At.AIM):
                path.append(state)
                if game.is_heros(state) == self._is_hero and not self._choice(state)[1]:
                    break
            elif state.at is At.AIM and (state.chip, choice) not in self._openings:
                return False
            state = game.settled(game.after(state, choice))
        if not self._stale:
            return False
        self._train([state, *self._random.choices(path, k=_PLAYOUTS)])
        return True

    def _start(self, opening: Opening) -> State:
        game = self._game
        return game.after(game.after(game.opening, opening.chip), opening.aim)

    def _train(self, starts: Iterable[State]) -> None:
        """Play lines against a random free side, until the tables make no mistake in them."""
        for _ in range(_PASSES):
            self._learn()
            for state in starts:
                self._playout(state)
            if not self._stale:
                return
        self._learn()

    def _learn(self) -> None:
        while self._stale:
            self._search.budget.check()
            self._tables[self._stale.pop()].learn()

    def _playout(self, state: State) -> None:
        game, random = self._game, self._random
        while not is_over(state := game.settled(state)):
            if game.is_heros(state) == self._is_hero:
                choice = self._choice(state)[0]
            elif random.random() < _GREED:
                choice = self._heuristic.ranked(state)[0]
            else:
                choice = random.choice(game.options(state))
            state = game.after(state, choice)

    def _choice(self, state: State) -> tuple[Choice, bool]:
        """A choice that keeps the result, and whether it is the table's."""
        game, options = self._game, self._game.options(state)
        if len(options) == 1:
            return options[0], True
        kind = Kind[state.at.name]
        if state not in self._examples:
            facts, right = facts_of(game, state), list(self._right_choices(state, options))
            self._examples[state] = facts, right
            if len(right) < len(options):
                self._tables[kind].add(facts, right, [c for c in options if c not in right])
        facts, right = self._examples[state]
        choice = self._tables[kind].choice(facts, options)
        if choice in right:
            return choice, True
        self._stale.add(kind)
        return right[0], False

    def _right_choices(self, state: State, options: Sequence[Any]) -> Iterator[Choice]:
        is_won, after = self._search.is_won, self._game.after
        return (choice for choice in options if is_won(after(state, choice)) == self._is_hero)


def _fallbacks(game: Round) -> dict[Kind, Sequence[Choice]]:
    """For each kind of decision, choices of which one is always legal."""
    return {
        Kind.CHIP: (None, *CHIP_VALUES),
        Kind.AIM: list(game.aims)[:1],
        Kind.OUTCOME: [outcomes[0] for outcomes in game.aims.values()],
        Kind.THROW: (game.rival_outcomes[0], None),
        Kind.REVEAL: CHIP_VALUES[::-1],
        Kind.DRAW: game.ingredients,
        Kind.KEEP: game.ingredients,
        Kind.RECIPE: game.recipes[:1],
        Kind.OPEN: game.ingredients,
        Kind.SELL: (0,),
        Kind.BUY: (False,),
        Kind.COOK: (Meal(),),
    }
