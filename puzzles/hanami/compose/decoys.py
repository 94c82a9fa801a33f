"""Giving a unique position wrong answers that look as good as the right one.

A position fresh from shaping gives itself away: its spare tiles are dull, an ability is there only
to be used, and the other parks are no contest. Each change here is kept if the idea can be shaped
into the one solution again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from puzzles.hanami.actions import is_idle_swap, tile_of
from puzzles.hanami.compose.draft import parks_beside, unplayed
from puzzles.hanami.compose.edits import with_hand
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
from rules.hanami.tiles import TYPED, Kind, Tile
from solver.hanami.played_turn import margin, turns_of
from solver.hanami.search.replay import ability_uses, wins

_ABILITIES_OFFERED = 8
_TILES_OFFERED = 14
_MARGINS_OFFERED = 2
_ENDINGS_OFFERED = 10
_ANOTHER_BOAT = 0.1  # what each boat in the hand leaves of the odds of one more
# No easy solution uses an ability, so one that was always shown there would tell the other way.
_CHANCE_OF_AN_ABILITY = dict(zip(Difficulty, (0.15, 0.85, 1, 1), strict=True))
# By grade, the odds that a spare tile is of each kind. They follow how often solutions use it.
_ODDS = {
    Kind.COPY: (0.6, 1.2, 10, 10),
    Kind.MOVE: (0.2, 0.4, 1.8, 1.8),
    Kind.COVER: (0.4, 3, 24, 24),
    Kind.DRAW: (0.2, 0.7, 15, 15),
    Kind.BOAT: (0.5, 0.6, 30, 30),
    Kind.CAT: (2, 1.5, 1.5, 1.5),
    **dict.fromkeys(sorted(TYPED), (1, 0.6, 0.03, 0.03)),
}


@dataclass
class Decoys:
    """`reshaped` gives a changed position with the idea as its one solution again, or None."""

    position: Position
    idea: Idea
    difficulty: Difficulty
    reshaped: Callable[[Position], Position | None]
    random: Random

    def added(self) -> Position:
        """The position with as many decoys as it can bear."""
        self._even_out_parks()
        self._exchange_spare_tiles()
        self._add_ability()
        self._add_wrong_ending()
        return self.position

    def _keeps(self, changed: Position | None) -> bool:
        shaped = changed and self.reshaped(changed)
        self.position = shaped or self.position
        return bool(shaped)

    def _add_ability(self) -> None:
        hero, random = self.position.to_move, self.random
        if self.position.abilities or random.random() > _CHANCE_OF_AN_ABILITY[self.difficulty]:
            return
        for ability in random.sample(RECIPE_ABILITIES, _ABILITIES_OFFERED):
            changed = replace(self.position, abilities={hero: ability})
            if ability_can_matter(changed) and self._keeps(changed):
                return

    def _exchange_spare_tiles(self) -> None:
        hero, random = self.position.to_move, self.random
        needed = Counter(filter(None, map(tile_of, self.idea.actions)))
        spare = list((Counter(filter(None, self.position.hands[hero])) - needed).elements())
        column = list(Difficulty).index(self.difficulty)
        odds = {kind: row[column] for kind, row in _ODDS.items()}
        if any(tile.fast and tile.kind is Kind.CAT for tile in needed):
            del odds[Kind.DRAW]  # it could always take that tile's place
        offers, refused = 0, set()
        # Kinds are drawn by their odds, each as often as the hand has room for it.
        while spare and offers < _TILES_OFFERED and odds:
            settled = Counter(filter(None, self.position.hands[hero])) - Counter(spare)
            boats = sum(tile.kind is Kind.BOAT for tile in settled)
            weights = [
                it * (_ANOTHER_BOAT**boats if k is Kind.BOAT else 1) for k, it in odds.items()
            ]
            [kind] = random.choices(list(odds), weights)
            if held := next((tile for tile in spare if tile.kind is kind), None):
                spare.remove(held)
                continue
            dullest = min(spare, key=lambda tile: _ODDS[tile.kind][column])
            options = list(self._hands_with(kind, dullest))
            offers += bool(options)
            if not options:
                del odds[kind]
                continue
            # A weak tile is kept more easily, so it is offered only once a strong one has failed.
            choose = min if kind in refused else max
            offer = choose(random.choices(options, k=2), key=_strength_in_hand)
            if self._keeps(self._without_stand_ins(offer)):
                spare.remove(dullest)
            else:
                refused.add(kind)
                odds[kind] *= 0.7

    def _hands_with(self, kind: Kind, spare: Tile) -> Iterator[Position]:
        """The positions in which a tile of this kind is held in place of a spare one.

        It comes from the pile, or from a part of the board where it does not count.
        """
        position, hero = self.position, self.position.to_move
        hand = [tile for tile in position.hands[hero] if tile]
        hand.remove(spare)
        for tile in position.piles[hero]:
            if tile.kind is kind:
                yield with_hand(position, [*hand, tile])
        for space in self._far(position.tiles):
            placed = position.tiles[space]
            if placed.owner == hero and placed.tile.kind is kind:
                boards = (
                    replace(position, tiles=it) for it in self._without(position, space, spare)
                )
                if changed := next(filter(turn_order, boards), None):
                    yield with_hand(changed, [*hand, placed.tile])

    def _without_stand_ins(self, position: Position) -> Position | None:
        """The position without the far tiles that a spare move tile could bring in for a win."""
        hero, actions = position.to_move, self.idea.actions
        hand = [tile for tile in position.hands[hero] if tile]
        slow = [it for it in actions if isinstance(it, steps.Place) and not it.tile.fast]
        if not slow or all(tile.kind is not Kind.MOVE for tile in hand):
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
                goal = random.choice(margins) + random.choice((-1, 0, 1, 2, 3))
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


def _strength_in_hand(position: Position) -> int:
    return sum(tile.strength for tile in position.hands[position.to_move] if tile)


def _contests(position: Position, park: Space) -> list[Contest]:
    around = contest.touching(position.board, position.tiles, park)
    return [contest.contest(park, t, around, position.players) for t in position.tokens[park]]


def ability_can_matter(position: Position) -> bool:
    """Whether the hero's ability has a use that changes the standings or a park in play."""
    near = {at for park in position.tokens for at in (park, *position.board.neighbours[park])}
    uses = (use for use in ability_uses(position) if not is_idle_swap(use))
    return any(not spaces_of(use) or near.intersection(spaces_of(use)) for use in uses)
