"""Sketching the turn that is to become a puzzle's solution."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import TypeVar

from puzzles.hanami.actions import is_idle_swap, tile_of
from puzzles.hanami.compose.draft import Outline
from puzzles.hanami.compose.edits import with_hand
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.box import HanamiBox
from rules.hanami.engine import contest, placing
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import HAND_SIZE, Ability, Position
from rules.hanami.steps import Action, spaces_of
from rules.hanami.tiles import TOKENS, TYPED, Kind, Tile
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn
from solver.hanami.search.replay import ability_uses

T = TypeVar("T")

ABILITY = "ability"
LATE_COPY = "late-copy"
FAST_DRAW = "fast-draw"  # the draw tile as a way to fill a gap, whatever it brings
_KINDS = {LATE_COPY: Kind.COPY, FAST_DRAW: Kind.DRAW}
# With more gaps to fill, the tiles can nearly always be placed in more ways than one.
_ODDS_BY_GAPS = {1: 3, 2: 2}
_ODDS_OF_EVERY_PARK = 0.35  # then none is a decoy
_ODDS_OF_A_LAST_TOKEN_LEFT = 0.3
_ODDS_OF_A_FULL_PARK_LEFT = 0.25
_ODDS_OF_FEWER_GAPS = 0.18
_ODDS_OF_ONLY_SHARED_GAPS = 0.72
_ODDS_OF_LESS_WATER = 0.75
_LARGEST_PLANNED_PILE = 3


@dataclass(frozen=True)
class Idea:
    """The intended solution: its actions, or the opening of a plan."""

    actions: tuple[Action, ...]
    drawn_at: Space | None = None  # for a plan: where the drawn tile goes, whatever it is
    pile: tuple[Tile, ...] = ()  # and the tiles that it may be

    def mirrored(self) -> "Idea":
        """A plan with its two spaces exchanged."""
        [draw] = self.actions
        assert isinstance(draw, steps.Place) and self.drawn_at
        return Idea((steps.Place(draw.tile, self.drawn_at),), draw.space, self.pile)

    def spare_tiles(self, position: Position) -> list[Tile]:
        """The tiles in hand that others could replace. A plan has none, as its pile is fixed."""
        if self.drawn_at:
            return []
        held = Counter(filter(None, position.hands[position.to_move]))
        return list((held - Counter(filter(None, map(tile_of, self.actions)))).elements())

    def solution(self, position: Position) -> Solution:
        if self.drawn_at is None:
            return Solution(self.actions)
        pile = position.piles[position.to_move]
        return Solution(self.actions, {tile: (steps.Place(tile, self.drawn_at),) for tile in pile})


class _NoRoom(Exception):
    """The position has no room for the tools asked for."""


def tiles_for(
    box: HanamiBox, tools: Sequence[str], ability: Ability | None, random: Random
) -> list[Tile] | None:
    """Tiles for the hero to keep, so that an idea has these tools; None if the box lacks any."""
    tiles = box.tile_set.tiles
    kinds = Counter(_KINDS.get(tool, tool) for tool in tools if tool != ABILITY)
    if not kinds <= Counter[str](tile.kind for tile in tiles):
        return None
    kept = [
        tile
        for kind, count in kinds.items()
        for tile in random.sample([tile for tile in tiles if tile.kind == kind], count)
    ]
    cats = sorted(tile for tile in tiles if tile.kind is Kind.CAT)
    if Kind.DRAW in tools:
        by_type = ([tile for tile in tiles if tile.kind is kind] for kind in sorted(TYPED))
        seconds = [*cats[-2:-1], *map(max, filter(None, by_type))]
        return [*kept, *cats[-1:], random.choice(seconds)] if seconds else None
    if ability is Ability.DANGO:
        suited = [tile for tile in tiles if 0 < tile.strength <= box.ability_limits[ability]]
        if not suited:
            return None
        strongest = max(tile.strength for tile in suited)
        kept.append(random.choice([tile for tile in suited if tile.strength == strongest]))
    if FAST_DRAW in tools:
        return kept
    return kept + [tile for tile in cats if tile.fast][: random.choice((0, 1, 1))]


def extra_effort(tools: Sequence[str]) -> int:
    """What these tools add, as the grades count it, to the effort of filling the gaps."""
    return sum(2 if tool in (ABILITY, Kind.COVER, Kind.DRAW) else 1 for tool in tools)


def targets(
    outline: Outline,
    hand: Iterable[Tile | None],
    ability: Ability | None,
    tools: Sequence[str],
    efforts: range,
    emptying: bool | None,
) -> list[tuple[Space, ...]]:
    """The groups of parks that these tools might close within `efforts`, the likelier repeated.

    `emptying` says whether a group is to hold all of a type, if that matters.
    """
    live, gaps = outline.tokens, outline.gaps_by_park()
    ability = ability if ABILITY in tools else None
    holders = [tuple(park for park in live if token in live[park]) for token in TOKENS]
    last = [{gap for park in group for gap in gaps[park]} for group in holders]
    groups = (*holders, *combinations(live, 1), *combinations(live, 2))
    by_gaps = {frozenset(gap for park in group for gap in gaps[park]): group for group in groups}
    fillers = sum(tile.fast for tile in hand if tile and tile.kind is Kind.CAT)
    most = 1 + fillers + (Kind.DRAW in tools or ability in (Ability.DANGO, Ability.BICYCLE))
    least = 1 + (FAST_DRAW in tools)
    extra = extra_effort(tools) - (ability is Ability.DANGO)
    if ability in (Ability.TORII, Ability.FRUIT_SANDWICH):
        emptying = None
    return [
        group
        for spaces, group in by_gaps.items()
        if least <= len(spaces) < least + most and len(spaces) + extra in efforts
        if emptying in (None, any(spaces >= needed for needed in last))
        for _ in range(_ODDS_BY_GAPS.get(len(spaces), 0))
    ]


def even_odds(outline: Outline, parks: Sequence[Space]) -> float:
    """How often to sketch an idea at these parks, for each live park to be the answer as often.

    Ideas come far more easily at a park with few gaps, at a gap between two parks, or away
    from a type's last token.
    """
    gaps, live = outline.gaps_by_park(), outline.tokens
    filled = set[Space]().union(*(gaps[park] for park in parks))
    closed = [park for park in gaps if gaps[park] <= filled]
    if len(closed) == len(live):
        return _ODDS_OF_EVERY_PARK
    left = Counter(token for held in live.values() for token in held)
    last = [park for park in live if any(left[token] == 1 for token in live[park])]
    passed = [park for park in last if park not in closed]
    odds = _ODDS_OF_A_LAST_TOKEN_LEFT if 0 < len(passed) < len(last) else 1.0
    if any(len(live[park]) == len(TOKENS) for park in passed):
        odds *= _ODDS_OF_A_FULL_PARK_LEFT
    if max(len(gaps[park]) for park in closed) < max(map(len, gaps.values())):
        odds *= _ODDS_OF_FEWER_GAPS
    parks_by_gap = Counter(gap for near in gaps.values() for gap in near)
    if min(map(parks_by_gap.__getitem__, filled)) > min(parks_by_gap.values()):
        odds *= _ODDS_OF_ONLY_SHARED_GAPS
    land = {park: len(outline.board.land_around[park]) for park in live}
    if min(map(land.__getitem__, closed)) > min(land.values()):
        odds *= _ODDS_OF_LESS_WATER
    return odds


def has_twin(turn: PlayedTurn) -> bool:
    """Whether its tiles could go elsewhere and touch the same parks, which no edit would mend."""
    board, tiles = turn.position.board, turn.after.tiles
    around = [board.neighbours[park] for park in turn.parks]
    faced = {tile.faced_space for result in turn.contests for tile in result.touching}
    uses = Counter(space for action in turn.actions for space in spaces_of(action))
    placed = [
        action.space
        for action in turn.actions
        if isinstance(action, steps.Place | steps.Taiyaki | steps.Dango)
        if action.tile.kind not in (Kind.COPY, Kind.COVER)
        if uses[action.space] == 1 and action.space not in faced
    ]
    water = {at for near in around for at in near if at in board.water and at not in tiles}

    def site(space: Space) -> object:
        return space in board.water, [space in near for near in around]

    return any(
        site(here) == site(there) and tiles[here] != tiles.get(there)
        for here in placed
        for there in (*placed, *water - faced)
    )


def reaches_past_gaps(position: Position) -> bool:
    """Whether the hero can copy or slide the tiles that lie beside an empty space."""
    hero = position.to_move
    kinds = {tile.kind for tile in position.hands[hero] if tile}
    return position.abilities.get(hero) is Ability.BICYCLE or bool(kinds & {Kind.COPY, Kind.MOVE})


def sketch(
    position: Position, parks: Sequence[Space], tools: Sequence[str], typed: bool, random: Random
) -> tuple[Idea, PlayedTurn] | None:
    """A random turn that closes these parks using these tools, with its outcome.

    With `typed`, a tile of a type that lies there is played rather than a cat, if one is held.
    """
    with suppress(_NoRoom, IllegalAction):
        return _Sketch(position, parks, tools, typed, random).finish()
    return None


class _Sketch:
    """Builds a random turn one action at a time. Raises `_NoRoom` at a dead end."""

    def __init__(
        self,
        position: Position,
        parks: Sequence[Space],
        tools: Sequence[str],
        typed: bool,
        random: Random,
    ) -> None:
        self.position, self.parks, self.tools, self.random = position, parks, tools, random
        self.typed, self.board = typed, position.board
        self.state = State(position)
        self.actions: list[Action] = []
        self.near = [space for park in parks for space in self.board.neighbours[park]]

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise _NoRoom
        return self.random.choice(options)

    def gaps(self, parks: Sequence[Space]) -> list[Space]:
        gaps = (gap for park in parks for gap in contest.gaps(self.board, self.state.tiles, park))
        return list(dict.fromkeys(gaps))

    def held(self, *kinds: Kind) -> list[Tile]:
        return [tile for tile in self.state.hands[self.state.mover] if tile and tile.kind in kinds]

    def do(self, action: Action) -> None:
        self.state.apply(action)
        self.actions.append(action)

    def finish(self) -> tuple[Idea, PlayedTurn]:
        tools = self.tools
        if ABILITY in tools:
            self.use_ability()
        gaps = self.gaps(self.parks)
        self.random.shuffle(gaps)
        if Kind.DRAW in tools:
            return self.plan(gaps)
        if FAST_DRAW in tools:
            self.do(steps.Place(self.pick(self.held(Kind.DRAW)), gap := self.pick(gaps)))
            gaps.remove(gap)
        slow = self.pick(gaps) if {Kind.MOVE, Kind.COPY, LATE_COPY}.intersection(tools) else None
        for gap in gaps:
            if gap != slow:
                self.fill(gap, fast=slow is not None or gap != gaps[-1])
        for _ in range(tools.count(Kind.BOAT)):
            water = [space for space in self.state.empty_water() if space in self.near]
            self.do(steps.Place(self.pick(self.held(Kind.BOAT)), self.pick(water)))
        if Kind.COVER in tools:
            # Covering the tile just placed works so often that it would crowd out other ideas.
            fresh = self.state.fresh if self.random.random() < 0.8 else ()
            space = self.pick([space for space in self.own(self.near) if space not in fresh])
            self.do(steps.Place(self.pick(self.held(Kind.COVER)), space))
        if slow:
            self.move(slow) if Kind.MOVE in tools else self.copy(slow)
        return Idea(tuple(self.actions)), self.played()

    def played(self) -> PlayedTurn:
        contests = tuple(self.state.finish_turn())
        return PlayedTurn(self.position, tuple(self.actions), self.state, contests)

    def own(self, spaces: Sequence[Space]) -> list[Space]:
        tiles, mover = self.state.tiles, self.state.mover
        return [space for space in spaces if space in tiles and tiles[space].owner == mover]

    def use_ability(self) -> None:
        if self.state.abilities[self.state.mover] is Ability.TAKOYAKI:
            # It changes only the standings, which are still to be chosen.
            self.actions.append(steps.Takoyaki(*self.random.sample(TOKENS, 2)))
            return
        uses = ability_uses(self.position)
        near = {*self.parks, *self.near}
        for _ in range(30):
            use = self.pick(uses)
            if not is_idle_swap(use) and near.intersection(spaces_of(use)):
                self.do(use)
                return
        raise _NoRoom

    def fill(self, gap: Space, fast: bool) -> None:
        """Place a plain tile in a gap. With `fast`, only a fast one will do."""
        tiles = [tile for tile in self.held(*TYPED, Kind.CAT) if tile.fast or not fast]
        if self.typed:
            parks = (park for park in self.parks if park in self.board.neighbours[gap])
            types = {Kind(token) for park in parks for token in self.state.tokens[park]}
            tiles = [tile for tile in tiles if tile.kind in types] or tiles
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
        strong = max(
            (t.strength for t in self.position.tile_set.tiles if t.kind in TYPED), default=0
        )
        source = self.pick(
            [s for s in movable if s in self.near or tiles[s].tile.strength >= strong]
        )
        aimed = tiles[source].facing is not None and self.position.options.moved_copy == "re-aim"
        self.do(steps.Move(source, gap, self.pick(self.board.neighbours[gap]) if aimed else None))

    def plan(self, gaps: list[Space]) -> tuple[Idea, PlayedTurn]:
        if len(gaps) != 2:
            raise _NoRoom
        self.do(steps.Place(self.pick(self.held(Kind.DRAW)), gaps[0]))
        token = self.pick(self.position.tokens[self.pick(self.parks)])
        size = len(self.held(*Kind)) + 1 - HAND_SIZE
        fitting = sorted(set(self.held(Kind.CAT, Kind(token))), key=lambda t: (-t.strength, t))
        if not 2 <= size <= min(len(fitting), _LARGEST_PLANNED_PILE):
            raise _NoRoom
        idea = Idea(tuple(self.actions), gaps[1], tuple(fitting[:size]))
        self.do(steps.Place(idea.pile[-1], gaps[1]))
        return idea, self.played()


def with_hand_for(draft: Position, idea: Idea, random: Random) -> Position | None:
    """The draft with a hand of the idea's tiles and decoys, or None if they are too many."""
    hand = [tile for action in idea.actions if (tile := tile_of(action))]
    others = list(with_hand(draft, [*hand, *idea.pile]).piles[draft.to_move])
    others.sort(key=lambda tile: _versatility(tile) + 4 * random.random())
    room = HAND_SIZE - len(hand)
    return with_hand(draft, [*hand, *others[:room]]) if room >= 0 else None


def _versatility(tile: Tile) -> int:
    """Roughly how many other wins a decoy is likely to open."""
    if tile.kind in (Kind.MOVE, Kind.DRAW):
        return 4
    return 0 if tile.kind in TYPED else 2
