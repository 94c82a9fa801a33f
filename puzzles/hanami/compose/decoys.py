"""Giving a unique position wrong answers that look as good as the right one.

A position fresh from shaping has no spare tiles yet, an ability is there only to be used, and the
other parks are no contest. Each change here is kept if the idea can be shaped into the one solution
again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from puzzles.hanami.actions import is_idle_swap
from puzzles.hanami.compose.draft import parks_beside, unplayed
from puzzles.hanami.compose.edits import with_hand, without_tiles
from puzzles.hanami.compose.ideas import Idea
from puzzles.hanami.compose.proof_game import turn_order
from puzzles.hanami.compose.tightening import with_margin
from puzzles.hanami.grade.temptation import has_wrong_ending
from puzzles.hanami.grade.themes import RECIPE_ABILITIES
from puzzles.puzzle import Difficulty
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.engine.contest import Contest
from rules.hanami.model import Placed, Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import NUMBERED, TYPED, Kind, Tile
from solver.hanami.played_turn import margin, turns_of
from solver.hanami.search.partial_turn import MOVE_TILE
from solver.hanami.search.replay import ability_uses, wins

_ABILITIES_OFFERED = 8
# How often a kind may fail. A move or a copy that has failed once seldom does better.
_REFUSALS = {**dict.fromkeys(Kind, 3), Kind.MOVE: 1, Kind.COPY: 2, Kind.DRAW: 2}
_LUCK_IN_AN_OFFER = 8  # against its strength
_MARGINS_OFFERED = 3
_ENDINGS_OFFERED = 10
_ANOTHER_BOAT = 0.25  # what each boat in the hand leaves of the odds of one more
# No easy solution uses an ability, so one that was always shown there would tell the other way.
_CHANCE_OF_AN_ABILITY = dict(zip(Difficulty, (0.15, 0.85, 1, 1), strict=True))
# By grade, the odds that a spare tile is of each kind. They follow how often solutions use it.
_ODDS = {
    Kind.COPY: (0.25, 0.7, 30, 30),
    Kind.MOVE: (0.15, 0.5, 4, 4),
    Kind.COVER: (0, 0.5, 30, 30),
    Kind.DRAW: (0.08, 0.3, 60, 60),
    Kind.BOAT: (1.4, 1.4, 20, 20),
    Kind.CAT: (2, 1.5, 3, 3),
    **dict.fromkeys(sorted(TYPED), (0.7, 0.5, 0.25, 0.25)),
}


class _Offer(NamedTuple):
    tile: Tile
    in_place_of: Tile
    position: Position


@dataclass
class Decoys:
    """`reshaped` gives a changed position with the idea as its one solution again, or None.

    It is told which tiles of the hand to leave out.
    """

    position: Position
    idea: Idea
    difficulty: Difficulty
    reshaped: Callable[[Position, Sequence[Tile]], Position | None]
    random: Random

    def __post_init__(self) -> None:
        self.untried = self.idea.spare_tiles(self.position)  # shaping has left these out so far
        self.refusals = Counter[Kind]()
        self.refused: set[Tile] = set()

    def added(self, required: Sequence[Kind]) -> Position | None:
        """The position with as many decoys as it can bear, or None if it can bear no full hand.

        That hand is to have a spare tile of one of the `required` kinds, if any are given.
        """
        if self.untried:
            offers = (offer for kind in _ODDS for offer in self._offers(kind))
            if len(list(islice(offers, len(self.untried)))) < len(self.untried):
                return None
            if required and not self._adds_tile(required):
                return None
        self._even_out_parks()
        while self.untried:
            if not self._adds_tile(list(_ODDS)):
                return None
        self._add_ability()
        self._add_wrong_ending()
        return self.position

    def _keeps(self, changed: Position | None, in_place_of: Tile | None = None) -> bool:
        untried = self.untried.copy()
        if in_place_of:
            untried.remove(in_place_of)
        if shaped := changed and self.reshaped(changed, untried):
            self.position, self.untried = shaped, untried
        return bool(shaped)

    def _add_ability(self) -> None:
        hero, random = self.position.to_move, self.random
        if self.position.abilities or random.random() > _CHANCE_OF_AN_ABILITY[self.difficulty]:
            return
        for ability in random.sample(RECIPE_ABILITIES, _ABILITIES_OFFERED):
            changed = replace(self.position, abilities={hero: ability})
            if ability_can_matter(changed) and self._keeps(changed):
                return

    def _adds_tile(self, kinds: Sequence[Kind]) -> bool:
        """Offer tiles of these kinds, by their odds, until one is kept. Return whether one was."""
        column = list(Difficulty).index(self.difficulty)
        odds = {kind: row[column] for kind, row in _ODDS.items()}
        odds[Kind.BOAT] *= _ANOTHER_BOAT ** sum(tile.kind is Kind.BOAT for tile in self._settled())
        while kinds := [it for it in kinds if odds[it] and self.refusals[it] < _REFUSALS[it]]:
            [kind] = self.random.choices(kinds, [odds[kind] for kind in kinds])
            offer = max(self._offers(kind), key=lambda it: self._appeal(it.tile), default=None)
            if not offer:
                self.refusals[kind] = _REFUSALS[kind]
            elif self._keeps(self._without_stand_ins(offer), offer.in_place_of):
                return True
            else:
                self.refusals[kind] += 1
                self.refused.add(offer.tile)
        return False

    def _appeal(self, tile: Tile) -> tuple[bool, bool, float]:
        """A new tile comes first, and then a fast one, since solutions use many of those.

        A weak tile is kept more easily, so it is preferred only once a strong one has failed.
        """
        is_new = tile not in (*self._settled(), *self.refused)
        strength = -tile.strength if self.refusals[tile.kind] else tile.strength
        return is_new, tile.fast, strength + _LUCK_IN_AN_OFFER * self.random.random()

    def _settled(self) -> tuple[Tile, ...]:
        """The hand, without the tiles that are not yet known to be harmless."""
        hand = without_tiles(self.position, self.untried).hands[self.position.to_move]
        return tuple(filter(None, hand))

    def _offers(self, kind: Kind) -> Iterator[_Offer]:
        """The ways to hold one more tile of this kind, leaving out any that plainly wins too."""
        spare = next((tile for tile in self.untried if tile.kind is kind), self.untried[0])
        ways = [(spare, self.position)] if spare.kind is kind else []
        stands_in = cache(self._stands_in)
        for tile, position in chain(ways, self._hands_with(kind, spare)):
            if not stands_in(tile):
                yield _Offer(tile, spare, position)

    def _stands_in(self, tile: Tile) -> bool:
        """Whether a tile wins in place of one of the idea's, which edits would seldom mend."""
        position, actions = self.position, self.idea.actions
        if tile.kind not in (*NUMBERED, Kind.DRAW):
            return False  # it is not placed in the same way, so the search has to tell
        position = replace(position, hands={position.to_move: (*self._settled(), tile)})
        return any(
            wins(position, [*actions[:index], replace(action, tile=tile), *actions[index + 1 :]])
            for index, action in enumerate(actions)
            if isinstance(action, steps.Place | steps.Dango | steps.Taiyaki)
            if action.tile != tile
        )

    def _hands_with(self, kind: Kind, spare: Tile) -> Iterator[tuple[Tile, Position]]:
        """Each tile of this kind, with the position in which it is held in place of a spare one.

        It comes from the pile, or from a part of the board where it does not count.
        """
        position, hero = self.position, self.position.to_move
        hand = [tile for tile in position.hands[hero] if tile]
        hand.remove(spare)
        for tile in position.piles[hero]:
            if tile.kind is kind:
                yield tile, with_hand(position, [*hand, tile])
        for space in self._far(position.tiles):
            placed = position.tiles[space]
            if placed.owner == hero and placed.tile.kind is kind:
                boards = (
                    replace(position, tiles=it) for it in self._without(position, space, spare)
                )
                if changed := next(filter(turn_order, boards), None):
                    yield placed.tile, with_hand(changed, [*hand, placed.tile])

    def _without_stand_ins(self, offer: _Offer) -> Position | None:
        """The offer's position, less the far tiles that a spare move tile could bring in to win."""
        position = offer.position
        hero, actions = position.to_move, self.idea.actions
        hand = [tile for tile in position.hands[hero] if tile]
        slow = [it for it in actions if isinstance(it, steps.Place) and not it.tile.fast]
        if not slow or MOVE_TILE not in (*self._settled(), offer.tile):
            return position
        rest = [action for action in actions if action is not slow[0]]

        def stands_in(changed: Position, space: Space) -> bool:
            index = actions.index(slow[0])
            return wins(changed, [*rest[:index], steps.Move(space, slow[0].space), *rest[index:]])

        for space in self._far(position.tiles):
            if position.tiles[space].owner == hero and stands_in(position, space):
                boards = (replace(position, tiles=it) for it in self._without(position, space))
                safe = (it for it in boards if turn_order(it) and not stands_in(it, space))
                if not (changed := next(safe, None)):
                    return None
                position = with_hand(changed, hand)
        return position

    def _without(
        self, position: Position, space: Space, *spare: Tile
    ) -> Iterator[dict[Space, Placed]]:
        """The tiles with the one on `space` lifted, and with land refilled in each way."""
        hero, tiles = position.to_move, dict(position.tiles)
        lifted = tiles.pop(space)
        for boat in (tile for tile in spare if tile.kind is Kind.BOAT):
            water = self._far(at for at in position.board.water if at not in tiles)
            tiles.update({self.random.choice(water): Placed(hero, boat)} if water else {})
        if lifted.under:
            yield tiles | {space: Placed(hero, lifted.under)}
        elif lifted.tile.kind is Kind.BOAT:
            yield tiles
        else:
            stock = [Placed(hero, tile) for tile in (*spare, *position.piles[hero])]
            for rival in (player for player in position.players if player != hero):
                stock += [Placed(rival, tile) for tile in unplayed(position.tile_set, tiles, rival)]
            yield from (tiles | {space: it} for it in stock if it.tile.kind in (*TYPED, Kind.CAT))

    def _used(self) -> set[Space]:
        return {space for action in self.idea.actions for space in spaces_of(action)}

    def _far(self, spaces: Iterable[Space]) -> list[Space]:
        position, used = self.position, self._used()
        beside, live = parks_beside(position.board), position.tokens.keys()
        return [at for at in spaces if at not in used and live.isdisjoint(beside[at])]

    def _even_out_parks(self) -> None:
        """Leave the hero about as far behind at the other parks as at those of the solution."""
        position, hero, random = self.position, self.position.to_move, self.random
        margins = [margin(c.totals, hero) for at in self._closed() for c in _contests(position, at)]
        fixed, others = self._other_parks()
        for park in others:
            for _ in range(_MARGINS_OFFERED):
                result = random.choice(_contests(self.position, park))
                goal = random.choice(margins) + random.choice((1, 2))
                tiles = with_margin(self.position, fixed, result, goal, random)
                if tiles and (
                    tiles == self.position.tiles or self._keeps(replace(self.position, tiles=tiles))
                ):
                    break

    def _add_wrong_ending(self) -> None:
        """If no wrong turn ends the game yet, let a plain tile tie a token at another park."""
        for _ in range(_ENDINGS_OFFERED):
            position, random = self.position, self.random
            if has_wrong_ending(position, self.idea.solution(position)):
                return
            fixed, others = self._other_parks()
            hand = [
                t for t in position.hands[position.to_move] if t and t.kind in (*TYPED, Kind.CAT)
            ]
            if others and hand:
                result = random.choice(_contests(position, random.choice(others)))
                added = contest.own_strength(
                    Placed(position.to_move, random.choice(hand)), result.token
                )
                tiles = with_margin(position, fixed, result, -added, random)
                self._keeps(replace(position, tiles=tiles) if tiles else None)

    def _closed(self) -> list[Space]:
        return turns_of(self.position, self.idea.solution(self.position))[0].parks

    def _other_parks(self) -> tuple[set[Space], list[Space]]:
        """The spaces that the solution rests on, and the parks that it leaves open."""
        closed, position = self._closed(), self.position
        fixed = self._used().union(*(position.board.neighbours[park] for park in closed))
        return fixed, [park for park in position.tokens if park not in closed]


def _contests(position: Position, park: Space) -> list[Contest]:
    around = contest.touching(position.board, position.tiles, park)
    return [contest.contest(park, t, around, position.players) for t in position.tokens[park]]


def ability_can_matter(position: Position) -> bool:
    """Whether the hero's ability has a use that changes the standings or a park in play."""
    near = {at for park in position.tokens for at in (park, *position.board.neighbours[park])}
    uses = (use for use in ability_uses(position) if not is_idle_swap(use))
    return any(not spaces_of(use) or near.intersection(spaces_of(use)) for use in uses)
