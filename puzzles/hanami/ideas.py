"""Sketching the turn that is to become a puzzle's solution."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from puzzles.hanami.draft import Draft, tile_of
from puzzles.hanami.lines import TRICK_TILES, Line, spaces_of
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import choices, contest, placing
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import HAND_SIZE, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind, Tile
from solver.hanami.answer import Solution

T = TypeVar("T")

ABILITY = "ability"
LATE_COPY = "late-copy"
_MOST_GAPS = 3
_LARGEST_PLANNED_PILE = 3


@dataclass(frozen=True)
class Idea:
    actions: tuple[Action, ...]
    drawn_at: Space | None = None  # for a plan: where the drawn tile goes, whatever it is

    def solution(self, position: Position) -> Solution:
        if self.drawn_at is None:
            return Solution(self.actions)
        pile = position.piles[position.to_move]
        return Solution(self.actions, {tile: (steps.Place(tile, self.drawn_at),) for tile in pile})


class _Misfit(Exception):
    """The position has no room for the tools asked for."""


def sketch(draft: Draft, tools: Sequence[str], random: Random) -> tuple[Idea, Line] | None:
    """A random turn that closes a park or two using these tools, with its outcome."""
    with suppress(_Misfit, IllegalAction):
        return _Sketch(draft.reached, tools, random).finish()
    return None


class _Sketch:
    def __init__(self, position: Position, tools: Sequence[str], random: Random) -> None:
        self.position, self.tools, self.random = position, tools, random
        self.board = position.board
        self.state = State(position)
        self.actions: list[Action] = []
        self.parks = [self.pick([p for p in position.tokens if len(self.gaps([p])) <= _MOST_GAPS])]
        if random.random() < 0.4:
            others = [p for p in position.tokens if len(self.gaps([*self.parks, p])) <= _MOST_GAPS]
            self.parks.append(self.pick(others))
        self.near = [space for park in self.parks for space in self.board.neighbours[park]]

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise _Misfit
        return self.random.choice(options)

    def gaps(self, parks: Sequence[Space]) -> list[Space]:
        gaps = (gap for park in parks for gap in contest.gaps(self.board, self.state.tiles, park))
        return list(dict.fromkeys(gaps))

    def held(self, *kinds: Kind) -> list[Tile]:
        return [tile for tile in self.state.hands[self.state.mover] if tile and tile.kind in kinds]

    def do(self, action: Action) -> None:
        self.state.apply(action)
        self.actions.append(action)

    def finish(self) -> tuple[Idea, Line]:
        tools = self.tools
        if ABILITY in tools:
            self.use_ability()
        gaps = self.gaps(self.parks)
        self.random.shuffle(gaps)
        if Kind.DRAW in tools:
            return self.plan(gaps)
        slow = self.pick(gaps) if {Kind.MOVE, Kind.COPY, LATE_COPY}.intersection(tools) else None
        for gap in gaps:
            if gap != slow:
                self.fill(gap, fast=slow is not None or gap != gaps[-1])
        for _ in range(tools.count(Kind.BOAT)):
            water = [space for space in self.state.empty_water() if space in self.near]
            self.do(steps.Place(self.pick(self.held(Kind.BOAT)), self.pick(water)))
        if Kind.COVER in tools:
            self.do(steps.Place(self.pick(self.held(Kind.COVER)), self.pick(self.own(self.near))))
        if slow:
            self.move(slow) if Kind.MOVE in tools else self.copy(slow)
        contests = tuple(self.state.finish_turn())
        actions = tuple(self.actions)
        return Idea(actions), Line(self.position, actions, self.state, contests)

    def own(self, spaces: Sequence[Space]) -> list[Space]:
        tiles, mover = self.state.tiles, self.state.mover
        return [space for space in spaces if space in tiles and tiles[space].owner == mover]

    def use_ability(self) -> None:
        uses = choices.Choices()
        choices.add_ability_uses(uses, self.state)
        near = {*self.parks, *self.near}
        for _ in range(20):
            use = self.pick(uses)
            idle = isinstance(use, steps.SwapTokens) and use.first == use.second
            if not idle and (not spaces_of(use) or near.intersection(spaces_of(use))):
                self.do(use)
                return
        raise _Misfit

    def fill(self, gap: Space, fast: bool) -> None:
        """The last gap usually takes the turn's one slow tile."""
        tiles = self.held(*(kind for kind in Kind if kind not in (*TRICK_TILES, Kind.BOAT)))
        tiles += self.held(Kind.DRAW) * fast
        self.do(steps.Place(self.pick([tile for tile in tiles if tile.fast or not fast]), gap))

    def copy(self, gap: Space) -> None:
        filled = self.state.fresh if LATE_COPY in self.tools else self.state.tiles
        faced = self.pick([space for space in self.board.neighbours[gap] if space in filled])
        self.do(steps.Place(self.pick(self.held(Kind.COPY)), gap, faced))

    def move(self, gap: Space) -> None:
        tiles = self.state.tiles
        movable = [space for space in self.own(list(tiles)) if placing.can_be_moved(tiles[space])]
        # A weak tile could be swapped for many others, which would spoil uniqueness.
        source = self.pick([s for s in movable if s in self.near or tiles[s].tile.strength > 3])
        aimed = tiles[source].facing is not None
        self.do(steps.Move(source, gap, self.pick(self.board.neighbours[gap]) if aimed else None))

    def plan(self, gaps: list[Space]) -> tuple[Idea, Line]:
        if len(gaps) != 2:
            raise _Misfit
        self.do(steps.Place(self.pick(self.held(Kind.DRAW)), gaps[0]))
        idea = Idea(tuple(self.actions), gaps[1])
        self.fill(gaps[1], fast=False)
        contests = tuple(self.state.finish_turn())
        return idea, Line(self.position, tuple(self.actions), self.state, contests)


def with_hand_for(draft: Draft, idea: Idea, random: Random) -> Draft | None:
    """The idea's tiles, and decoys. For a plan the pile keeps the best plain tiles."""
    hand = [tile for action in idea.actions if (tile := tile_of(action))]
    others = replace(draft, hand=tuple(hand)).unplayed(draft.hero)
    random.shuffle(others)
    room = HAND_SIZE - len(hand)
    if idea.drawn_at:
        others.sort(key=lambda tile: (tile.kind not in (*TRICK_TILES, Kind.BOAT), tile.strength))
        if not 2 <= len(others) - room <= _LARGEST_PLANNED_PILE:
            return None
    elif random.random() < 0.6:
        others.sort(key=lambda tile: tile.kind in (Kind.MOVE, Kind.DRAW))  # they open too many wins
    return replace(draft, hand=(*hand, *others[:room])) if room >= 0 else None
