"""Where each space goes in a picture: the whole board, or panels cut out around the parks."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from rules.drawing.svg import XY
from rules.hanami.board import Board, Space, coordinates
from rules.hanami.model import Position
from rules.hanami.views.picture.focus import around_park, far_spaces

RADIUS = 34  # of a hex, from its centre to a corner
HEX_HEIGHT = RADIUS * sqrt(3)
CAPTION = 26  # the height of the line above the far spaces

LEAST_TEXT = 13.5  # the size of a space's name
WIDEST = 320 * LEAST_TEXT / 7  # at which a name has 7 points on a page 320 points wide

_MARGIN = 5
_GAP = 16
_FAR_PITCH = 2 * RADIUS + 3
_WORTH_SPLITTING = 1.2  # more panels must fit the room, or make the hexes this much larger

Region = frozenset[Space]  # the spaces that one panel shows


class Spot(NamedTuple):
    """The centre of a space in a picture."""

    space: Space
    x: float
    y: float
    faded: bool = False


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Sheet:
    """The layout of a picture. A space between two parks may appear in the panels of both."""

    width: float
    height: float
    spots: tuple[Spot, ...]
    panels: tuple[Box, ...]
    far_top: float | None = None  # where the row of single far spaces begins

    def scale_in(self, room: XY) -> float:
        return min(1, room[0] / self.width, room[1] / self.height)

    def merit(self, room: XY) -> float:
        """Its scale in the room, halved if it is too wide for that and for the smallest page."""
        return self.scale_in(room) / (1 if self.width <= max(WIDEST, room[0]) else 2)


@lru_cache(maxsize=20_000)
def centre(space: Space) -> XY:
    column, row = coordinates(space)
    return 1.5 * RADIUS * column, HEX_HEIGHT * (row + column % 2 / 2)


def whole_sheet(board: Board) -> Sheet:
    everything = frozenset(board.terrain)
    return _packed([everything], (), everything, float("inf"))


def focused_sheet(position: Position, room: XY) -> Sheet:
    """Return a layout of each park with tokens, and all else that can matter in this turn."""
    needs = {park: around_park(position, park) for park in position.tokens}
    return cut_sheet(
        position.board, needs, far_spaces(position, set().union(*needs.values())), room
    )


def cut_sheet(
    board: Board,
    needs: Mapping[Space, set[Space]],
    far: set[Space],
    room: XY,
    most_context: int = 2,
) -> Sheet:
    """Return a layout of the spaces that each park needs, as large as `room` allows.

    Up to `most_context` columns or rows of faded spaces are added on each side.
    """
    if not needs:
        return whole_sheet(board)
    relevant = far.union(*needs.values())
    # What touches a panel is not "elsewhere".
    needs = {
        park: need | {space for space in far if not need.isdisjoint(board.neighbours[space])}
        for park, need in needs.items()
    }

    def laid_out(regions: Sequence[Region], across: int = 0, down: int = 0) -> Sheet:
        return _best_packing(_with_context(board, regions, across, down), relevant, room)

    options = [
        [frozenset().union(*(needs[park] for park in group)) for group in groups]
        for groups in _groupings(sorted(needs, key=coordinates))
    ]
    scales = [laid_out(regions).merit(room) for regions in options]
    if max(scales) < 1 and len(options[-1]) < len(needs):  # as a last resort, a panel to a park
        options.append([frozenset(needs[park]) for park in sorted(needs, key=coordinates)])
        scales.append(laid_out(options[-1]).merit(room))
    enough = 1 if max(scales) == 1 else max(scales) / _WORTH_SPLITTING
    chosen = next(i for i, scale in enumerate(scales) if scale >= enough)
    regions, context = options[chosen], (0, 0)
    for more in ((1, 0), (0, 1)) * most_context:
        wider = context[0] + more[0], context[1] + more[1]
        if laid_out(regions, *wider).merit(room) >= scales[chosen]:
            context = wider
    return laid_out(regions, *context)


def _groupings(parks: Sequence[Space]) -> Iterator[list[set[Space]]]:
    """Yield the parks as one group, then split at ever smaller gaps, never at a shared tile."""
    import networkx

    count = 0
    for reach in (float("inf"), 8, 6, 5, 4, 3, 2):
        links = [pair for pair in product(parks, parks) if _distance(*pair) <= reach]
        groups: list[set[Space]] = list(networkx.connected_components(networkx.Graph(links)))
        if len(groups) > count:
            count = len(groups)
            yield sorted(groups, key=lambda group: min(map(coordinates, group)))


def _distance(first: Space, second: Space) -> int:
    (column, row), (other_column, other_row) = coordinates(first), coordinates(second)
    across = column - other_column
    slant = (row - column // 2) - (other_row - other_column // 2)
    return max(abs(across), abs(slant), abs(across + slant))


def _with_context(board: Board, regions: Sequence[Region], across: int, down: int) -> list[Region]:
    """Return each region filled out to a rectangle, with spaces that no other panel has."""
    taken = {space for region in regions for space in region}
    filled = []
    for region in regions:
        left, top, right, bottom = _extent(region)
        reach_x, reach_y = across * 1.5 * RADIUS + 1, down * HEX_HEIGHT / 2 + 1
        extra = {
            space
            for space in board.terrain.keys() - taken
            for x, y in [centre(space)]
            if left - reach_x < x < right + reach_x and top - reach_y < y < bottom + reach_y
        }
        taken |= extra
        filled.append(region | extra)
    return filled


def _extent(spaces: Iterable[Space]) -> tuple[float, float, float, float]:
    xs, ys = zip(*map(centre, spaces), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _best_packing(regions: Sequence[Region], relevant: Collection[Space], room: XY) -> Sheet:
    far = sorted(set(relevant).difference(*regions), key=coordinates)
    stretches = (1, 1.15, 1.3, 1.5, 1.8, 2.2) if len(regions) > 1 or far else (1,)
    sheets = (_packed(regions, far, relevant, room[0] * stretch) for stretch in stretches)
    return max(sheets, key=lambda sheet: sheet.merit(room))


def _packed(
    regions: Sequence[Region], far: Sequence[Space], relevant: Collection[Space], limit: float
) -> Sheet:
    """Return the panels in centred rows no wider than `limit`, with the far spaces under them."""
    rows: list[list[tuple[Region, Box]]] = [[]]
    for region in regions:
        box = _box_around(region)
        if rows[-1] and sum(b.width + _GAP for _, b in rows[-1]) + box.width > limit:
            rows.append([])
        rows[-1].append((region, box))
    widths = [sum(box.width + _GAP for _, box in row) - _GAP for row in rows]
    width = max(*widths, min(limit, len(far) * _FAR_PITCH))
    spots: list[Spot] = []
    panels = []
    top = 0.0
    for row, row_width in zip(rows, widths, strict=True):
        left, height = (width - row_width) / 2, max(box.height for _, box in row)
        for region, box in row:
            panels.append(Box(left, top, box.width, height))
            across, down = left - box.x, top + (height - box.height) / 2 - box.y
            for space in sorted(region, key=coordinates):
                x, y = centre(space)
                spots.append(Spot(space, x + across, y + down, space not in relevant))
            left += box.width + _GAP
        top += height + _GAP
    if not far:
        return Sheet(width, top - _GAP, tuple(spots), tuple(panels))
    top -= _GAP / 2
    spots += _far_spots(far, width, top + CAPTION)
    return Sheet(width, spots[-1].y + HEX_HEIGHT / 2 + 2, tuple(spots), tuple(panels), top)


def _box_around(region: Region) -> Box:
    left, top, right, bottom = _extent(region)
    side, end = RADIUS + _MARGIN, HEX_HEIGHT / 2 + _MARGIN
    return Box(left - side, top - end, right - left + 2 * side, bottom - top + 2 * end)


def _far_spots(far: Sequence[Space], width: float, top: float) -> Iterator[Spot]:
    per_row = max(1, int(width // _FAR_PITCH))
    for index, space in enumerate(far):
        row, place = divmod(index, per_row)
        in_row = min(per_row, len(far) - row * per_row)
        x = width / 2 + (place - (in_row - 1) / 2) * _FAR_PITCH
        yield Spot(space, x, top + (row + 0.5) * (HEX_HEIGHT + 3))
