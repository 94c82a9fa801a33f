"""Sketching the turn that is to become a puzzle's solution."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import TypeVar

from puzzles.hanami.draft import Draft, tile_of
from puzzles.hanami.lines import TRICK_TILES, Line, spaces_of
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import choices, contest, placing
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.scoring import score
from rules.hanami.engine.state import State
from rules.hanami.model import HAND_SIZE, TIE_SPACES, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, TYPED, Kind, Tile, Token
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


def decisive_parks(position: Position) -> list[tuple[Space, ...]]:
    """The parks and pairs of parks that could end the game in a way that the hero must fight for.

    A pair is left out if one of its parks would do alone.
    """
    gaps = {park: {*contest.gaps(position.board, position.tiles, park)} for park in position.tokens}
    near = [park for park in gaps if len(gaps[park]) <= _MOST_GAPS]
    singles = [(park,) for park in near if _could_decide(position, (park,))]
    others = [park for park in near if (park,) not in singles]
    pairs = [
        pair for pair in combinations(others, 2) if len(gaps[pair[0]] | gaps[pair[1]]) <= _MOST_GAPS
    ]
    return [*singles, *(pair for pair in pairs if _could_decide(position, pair))]


def _could_decide(position: Position, parks: tuple[Space, ...]) -> bool:
    at_stake = [token for park in parks for token in position.tokens[park]]
    staying = {
        token for park, held in position.tokens.items() if park not in parks for token in held
    }
    ties_needed = TIE_SPACES - len(position.ties) if len(staying) == len(TOKENS) else 0
    hero = position.to_move

    def wins(taker: str, tokens: Iterable[Token]) -> bool:
        counts = Counter(position.collected[taker]) + Counter(tokens)
        return score({**position.collected, taker: counts}).winners == (hero,)

    if ties_needed > len(at_stake):
        return False
    if not any(wins(hero, won) for won in combinations(at_stake, len(at_stake) - ties_needed)):
        return False
    # If the hero won whoever took the tokens, any way of closing the parks would do.
    return bool(ties_needed) or not all(wins(name, at_stake) for name in position.players)


def sketch(
    position: Position, parks: Sequence[Space], tools: Sequence[str], random: Random
) -> tuple[Idea, Line] | None:
    """A random turn that closes these parks using these tools, with its outcome."""
    with suppress(_Misfit, IllegalAction):
        return _Sketch(position, parks, tools, random).finish()
    return None


class _Sketch:
    def __init__(
        self, position: Position, parks: Sequence[Space], tools: Sequence[str], random: Random
    ) -> None:
        self.position, self.parks, self.tools, self.random = position, parks, tools, random
        self.board = position.board
        self.state = State(position)
        self.actions: list[Action] = []
        self.near = [space for park in parks for space in self.board.neighbours[park]]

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
        tiles = [tile for tile in self.held(*TYPED, Kind.CAT) if tile.fast or not fast]
        tiles = tiles or self.held(Kind.DRAW)
        # The stronger the tile, the fewer others could stand in for it.
        tile = max(self.pick(tiles), self.pick(tiles), key=lambda option: option.strength)
        self.do(steps.Place(tile, gap))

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
    else:
        others.sort(key=lambda tile: _versatility(tile) + 2 * random.random())
    return replace(draft, hand=(*hand, *others[:room])) if room >= 0 else None


def _versatility(tile: Tile) -> int:
    """Roughly how many other wins a decoy is likely to open."""
    if tile.kind in (Kind.MOVE, Kind.DRAW):
        return 4
    return 0 if tile.kind in TYPED else 2
