"""The groups of parks that one turn could surround. Parks that share a space are one group."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from rules.hanami.board import Space, Terrain
from rules.hanami.model import Position
from rules.hanami.tiles import Kind
from solver.hanami.smt.geometry import area_of


class Group(NamedTuple):
    parks: tuple[Space, ...]
    gaps: frozenset[Space]
    spaces: tuple[Space, ...]  # those that may count at its parks, and that the mover may change


class Grouping:
    """The groups for a turn that fills at most `fills` land spaces, with no tile's ability."""

    def __init__(self, position: Position, fills: int) -> None:
        self._position, self._fills, self._board = position, fills, area_of(position)
        tiles, mover = position.tiles, position.to_move
        held = {tile.kind for tile in position.hands[mover] if tile}
        own = {placed.tile.kind for placed in tiles.values() if placed.owner == mover}
        self._takes_own = bool(held & {Kind.MOVE, Kind.COVER})
        self._copies = Kind.COPY in held or (Kind.MOVE in held and Kind.COPY in own)
        gaps = {
            park: frozenset(at for at in self._board.adjacent_land(park) if at not in tiles)
            for park in self._board.parks
            if park in position.tokens
        }
        self.gaps = {park: empty for park, empty in gaps.items() if len(empty) <= fills}
        self._parks_at: dict[Space, list[Space]] = {}
        for park in self.gaps:
            for space in filter(self._may_change, self._around(park)):
                self._parks_at.setdefault(space, []).append(park)

    def kinds(self) -> list[Group]:
        """One of each set of groups that are alike in everything but their place on the board."""
        return list({self._layout(group): group for group in self._groups()}.values())

    def _groups(self) -> Iterator[Group]:
        waiting = list(dict.fromkeys(self.gaps.values()))
        seen, order = set(waiting), {park: place for place, park in enumerate(self.gaps)}
        while waiting:
            gaps = waiting.pop()
            near = {park for space in gaps for park in self._parks_at[space]}
            parks = sorted((it for it in near if self.gaps[it] <= gaps), key=order.__getitem__)
            spaces = dict.fromkeys(at for park in parks for at in self._around(park))
            yield (group := Group(tuple(parks), gaps, tuple(filter(self._may_change, spaces))))
            for park in (park for space in group.spaces for park in self._parks_at[space]):
                if len(wider := gaps | self.gaps[park]) <= self._fills and wider not in seen:
                    seen.add(wider)
                    waiting.append(wider)

    def _around(self, park: Space) -> Iterator[Space]:
        """A park's neighbours, and what a copy on one of them faces or could face."""
        for space in self._board.adjacent(park):
            yield space
            if self._copies and space in self.gaps[park]:
                yield from self._board.adjacent(space)
            elif (placed := self._position.tiles.get(space)) and placed.facing is not None:
                yield from filter(None, [self._board.ring[space][placed.facing]])

    def _may_change(self, space: Space) -> bool:
        if placed := self._position.tiles.get(space):
            return self._takes_own and placed.owner == self._position.to_move
        return self._board.terrain[space] is not Terrain.PARK

    def _layout(self, group: Group) -> Hashable:
        """All that lies on the spaces that may count, and how they touch, with no space's name."""
        position, board = self._position, self._board
        spaces = dict.fromkeys(at for park in group.parks for at in (park, *self._around(park)))
        places: dict[Space | None, int] = {space: place for place, space in enumerate(spaces)}
        return tuple(
            (
                board.terrain[space],
                position.tiles.get(space),
                frozenset(position.tokens[space] if space in group.parks else ()),
                tuple(map(places.get, board.ring[space])),
            )
            for space in spaces
        )
