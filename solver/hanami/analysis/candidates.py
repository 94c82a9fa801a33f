"""The mover's turns, built one action at a time."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from heapq import nlargest
from typing import NamedTuple

from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import choices, ending
from rules.hanami.engine.contest import Contest, gaps, own_strength
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action, spaces_of
from rules.hanami.tiles import Kind, Tile
from solver.hanami.analysis.hands import next_player, tiles_played
from solver.hanami.analysis.reach import deciding_spaces, inert_spaces
from solver.hanami.search.bounds import land_capacity
from solver.hanami.search.replay import ability_uses, pile_of, sure_draws

Actions = tuple[Action, ...]

_UNPRINTED_STRENGTH = 3  # what it is worth to keep the move tile or the copy
_SHARES = 60  # a whole number for each gap of a park, however many of the six it has


class Merit(NamedTuple):
    """What orders equally safe turns. Less is better."""

    minus_taken: int
    given: int  # the tokens that go to other players
    uses_ability: bool
    strength_spent: int
    size: int
    minus_influence: int  # the strength added for tokens that stay in the parks


@dataclass(slots=True, eq=False)
class Candidate:
    """Some first actions, and the state if the turn ended there, even with no tile placed."""

    actions: Actions
    is_turn: bool  # it may end there
    after: State
    contests: list[Contest]
    merit: Merit
    fills: int  # how many more land spaces the turn could fill
    can_go_on: bool


class Candidates:
    """Builds each set of actions once, and one of those that differ only in inert spaces."""

    def __init__(self, position: Position, may_pass: bool) -> None:
        self.may_pass = may_pass
        self.mover = mover = position.to_move
        self.draws = sure_draws(pile_of(position))
        self.start = State(replace(position, piles={**position.piles, mover: self.draws}))
        self.inert = inert_spaces(position, (mover, next_player(position)))
        self.uses = [(use, spaces_of(use)) for use in filter(_has_effect, ability_uses(position))]
        self.has_bicycle = position.abilities.get(mover) is Ability.BICYCLE
        self.has_dango = position.abilities.get(mover) is Ability.DANGO
        self.built: set[frozenset[Action]] = set()

    def empty(self) -> Candidate:
        return self._candidate((), self.start)

    def extended(self, parent: Candidate, spaces: Collection[Space] | None) -> Iterator[Candidate]:
        """The new candidates with one more action that touches these spaces, or any space."""
        if not parent.can_go_on:
            return
        actions, state = parent.actions, self._state_after(parent.actions)
        assert state is not None
        kinds: set[Hashable] = set()

        def is_new(action: Action, named: tuple[Space, ...]) -> bool:
            touches = spaces is None or not named or named[0] in spaces or named[-1] in spaces
            if not touches and not self._brings_a_tile(action):
                return False
            if (kind := self._kind(action, named, state)) in kinds:
                return False
            kinds.add(kind)
            before = len(self.built)
            self.built.add(frozenset((*actions, action)))
            return len(self.built) > before

        placements = choices.placements(state)
        for action in placements:
            if is_new(action, spaces_of(action)):
                (child := state.copy()).apply(action)
                yield self._candidate((*actions, action), child)
        if self.may_pass and not (placements or state.fresh) and is_new(steps.Pass(), ()):
            (child := state.copy()).apply(steps.Pass())
            yield self._candidate((*actions, steps.Pass()), child)
        for use, named in self.uses if not parent.merit.uses_ability else ():
            if is_new(use, named) and (used := self._state_after((use, *actions))):
                yield self._candidate((use, *actions), used)

    def prospects(self, candidate: Candidate) -> tuple[set[Space], int]:
        """The spaces at which more actions could change the awards, and the most tokens to gain."""
        after, fills = candidate.after, candidate.fills
        shares: Counter[Space] = Counter()
        for park, tokens in after.tokens.items() if fills else ():
            if len(empty := gaps(after.board, after.tiles, park)) <= fills:
                for space in empty:
                    shares[space] += len(tokens) * _SHARES // len(empty)
        most = len(candidate.contests) + sum(nlargest(fills, shares.values())) // _SHARES
        return deciding_spaces(after, candidate.contests).union(shares), most

    def _state_after(self, actions: Actions) -> State | None:
        state = self.start.copy()
        try:
            for action in actions:
                state.apply(action)
        except IllegalAction:
            return None
        return state

    def _brings_a_tile(self, action: Action) -> bool:
        return bool(self.draws) and type(action) is steps.Place and action.tile.kind is Kind.DRAW

    def _kind(self, action: Action, named: tuple[Space, ...], state: State) -> Hashable:
        """A key that is equal for actions whose difference cannot matter."""
        if isinstance(action, steps.Place):
            if action.space in self.inert:
                return action.tile
            if action.facing in state.board.parks:
                return action.tile, action.space
        elif isinstance(action, steps.Move) and action.source in self.inert:
            return state.tiles[action.source], action.target, action.facing
        elif isinstance(action, steps.Taiyaki) and action.space in self.inert:
            return action.ability, action.tile
        return action

    def _candidate(self, actions: Actions, state: State) -> Candidate:
        mover = self.mover
        left = [t for t in state.hands[mover] if t and (t.fast or not state.normal)]
        if any(tile.kind is Kind.DRAW for tile in left):
            left += state.piles[mover][: len(left)]
        has_ability = bool(self.uses) and mover in state.abilities
        fills = land_capacity(tuple(left)) + (has_ability and (self.has_bicycle or self.has_dango))
        after = state.copy()
        after.passes = after.passes + 1 if state.passed else 0
        contests = ending.close_turn(after)
        taken = sum(contest.winner == mover for contest in contests)
        merit = Merit(
            -taken,
            sum(contest.winner is not None for contest in contests) - taken,
            mover in self.start.abilities and mover not in state.abilities,
            sum(map(_worth_keeping, tiles_played(actions))),
            len(actions),
            -_influence(after, state.fresh),
        )
        is_turn, can_go_on = bool(state.fresh or state.passed), bool(left or has_ability)
        return Candidate(actions, is_turn, after, contests, merit, fills, can_go_on or not is_turn)


def _has_effect(use: Action) -> bool:
    """Whether an ability does anything that could not be done without it."""
    match use:
        case steps.SwapTokens():
            return use.first != use.second
        case steps.Takoyaki():
            return use.give != use.take
        case steps.Dango():
            return not use.tile.fast
        case steps.Taiyaki():
            return use.tile.kind is not Kind.BOAT
    return True


def _worth_keeping(tile: Tile) -> int:
    return tile.strength or _UNPRINTED_STRENGTH


def _influence(after: State, spaces: Collection[Space]) -> int:
    return sum(
        own_strength(after.tiles.get(space), token)
        for space in spaces
        for park in after.board.neighbours[space]
        for token in after.tokens.get(park, ())
    )
