"""Groups of parks that share a space, and each group's possible results with what they cost.

Parks that share no space that the mover can change are independent, but for the tiles and the
ability that they use up. So a group's results are worked out once, whatever else a turn closes.
Like `bounds`, on which they rest, they can only be too many.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.steps import Place
from rules.hanami.tiles import Kind, Tile, Token
from solver.hanami.search.ability_uses import Uses
from solver.hanami.search.bounds import Bounds, Way
from solver.hanami.search.park_results import (
    PARK_BITS,
    Slot,
    SlotKind,
    Stock,
    changes,
    seat_weight,
    tally,
)
from solver.hanami.search.partial_turn import COPY_TILE, MOVE_TILE, ParkView, PartialTurn
from solver.hanami.search.special_tiles import aims_from
from solver.hanami.search.targets import Gaps, Target, Unions

NORMAL = Tile(Kind.CAT)  # in a cost, it stands for any plain tile that is not fast
_ONE_PARK = (1 << PARK_BITS) - 1

Tokens = tuple[tuple[Token, ...], ...]  # for each park of a group
SwapEnds = tuple[tuple[Token, Token], ...]  # at each end of a swap, what leaves and what comes


class Cost(NamedTuple):
    """What a result uses up."""

    tiles: Stock = ()
    swap: SwapEnds = ()


Results = frozenset[tuple[int, Cost]]  # each tally, with each least cost that gives it


class Group(NamedTuple):
    target: Target
    spaces: frozenset[Space]  # those that count at its parks, and that the mover could change
    results: Results


def groups(uses: Uses, unions: Unions) -> Iterator[Group]:
    """Each connected set of parks that one turn could close."""
    node = uses.bounds.node
    spaces = {park: _changeable(node, park) for parks in unions.parks.values() for park in parks}
    sharing: dict[Space, list[Gaps]] = {}
    for park, changeable in spaces.items():
        for space in changeable:
            sharing.setdefault(space, []).append(node.context.gaps[park])
    waiting, seen = list(unions.parks), set(unions.parks)
    while waiting:
        target = unions.target(waiting.pop())
        group_spaces = frozenset().union(*map(spaces.__getitem__, target.parks))
        for gaps in {gaps for space in group_spaces for gaps in sharing[space]}:
            if (wider := target.gaps | gaps) not in seen and len(wider) <= unions.capacity:
                seen.add(wider)
                waiting.append(wider)
        ways = frozenset(_ways(uses.bounds, target))
        yield Group(target, group_spaces, _results(ways, tuple(_swaps(uses, target.parks))))


def _changeable(node: PartialTurn, park: Space) -> frozenset[Space]:
    """The spaces that count at a park, or that a copy could make count, and that can change."""
    view, context = node.view(park), node.context
    spaces = {*view.slots, *view.own_copies}
    if COPY_TILE in node.stock:
        spaces.update(near for gap in context.gaps[park] for near in context.board.neighbours[gap])
    takes_own = MOVE_TILE in node.stock or node.holding(Kind.COVER)
    return frozenset(
        space
        for space in spaces - context.board.parks.keys()
        if not (placed := node.at(space)) or (takes_own and placed.owner == context.mover)
    )


def _ways(bounds: Bounds, target: Target) -> Iterator[tuple[Stock, Way]]:
    """How a group's strengths may change, each with the stock against which its cost is taken.

    Without a move there are few enough ways to aim or cover a copy for each to be exact.
    """
    root = bounds.node
    if bounds.moves:
        yield from ((way.stock, way) for way in bounds.ways(*_joint_view(root, target.parks)))
        return
    nodes = [root]
    for gap in target.needed if COPY_TILE in root.stock else ():
        nodes += [root.after(Place(COPY_TILE, gap, aims[0])) for aims in aims_from(root, gap)]
    while nodes:
        view, _ = _joint_view(node := nodes.pop(), target.parks)
        yield root.stock, Way(view.strengths, tuple(sorted(view.slots.values())), node.stock)
        if cover := node.holding(Kind.COVER):
            nodes += [node.after(Place(cover, space)) for space in view.own_copies]


def _joint_view(
    node: PartialTurn, parks: tuple[Space, ...]
) -> tuple[ParkView, Mapping[Space, int]]:
    """The parks as one, with their strengths side by side; and the weight of each space by them."""
    strengths, weights = 0, Counter[Space]()
    slots: dict[Space, Slot] = {}
    copies: dict[Space, None] = {}
    for index, park in enumerate(parks):
        view, shift = node.view(park), index * PARK_BITS
        strengths += view.strengths << shift
        copies |= dict.fromkeys(view.own_copies)
        weights.update(dict.fromkeys(node.context.board.neighbours[park], seat_weight(0) << shift))
        for space, slot in view.slots.items():
            other = slots.get(space, slot._replace(weight=0))
            kind = SlotKind.GAP if other.kind is SlotKind.GAP else slot.kind
            slots[space] = slot._replace(kind=kind, weight=other.weight + (slot.weight << shift))
    return ParkView(strengths, slots, (), frozenset(), tuple(copies)), weights


def _swaps(uses: Uses, parks: tuple[Space, ...]) -> Iterator[tuple[Tokens, SwapEnds]]:
    """The parks' tokens as they are, and after each swap with one or both of its ends here."""
    ends = [swap for park in parks for swap in uses.swaps_at(park)]
    pairs = (
        (one, other)
        for one, other in combinations(ends, 2)
        if (one.out, one.into) == (other.into, other.out)
    )
    for swaps in ((), *zip(ends), *pairs):
        tokens = {park: uses.root.tokens(park) for park in parks}
        for park, out, into in swaps:
            tokens[park] = tuple(into if token == out else token for token in tokens[park])
        yield tuple(tokens.values()), tuple(sorted((swap.out, swap.into) for swap in swaps))


@lru_cache(maxsize=1 << 12)
def _results(
    ways: frozenset[tuple[Stock, Way]], swaps: tuple[tuple[Tokens, SwapEnds], ...]
) -> Results:
    spent: dict[int, set[Stock]] = {}
    for stock, way in ways:
        for gain, left in _fillings(way.slots, way.stock):
            spent.setdefault(way.strengths + gain, set()).add(_spent(stock, left))
    # Most strengths decide the same: at each park, each type goes to the same player.
    count, types = len(swaps[0][0]), tuple(Token)
    alike: dict[tuple[tuple[int, ...], ...], tuple[list[int], set[Stock]]] = {}
    for joint, stocks in spent.items():
        by_park = [joint >> index * PARK_BITS & _ONE_PARK for index in range(count)]
        key = tuple([tuple([tally(each, (token,)) for token in types]) for each in by_park])
        alike.setdefault(key, (by_park, set()))[1].update(stocks)
    found: dict[tuple[int, SwapEnds], set[Stock]] = {}
    for by_park, stocks in alike.values():
        for tokens, ends in swaps:
            found.setdefault((sum(map(tally, by_park, tokens)), ends), set()).update(stocks)
    return frozenset(
        (total, Cost(stock, ends))
        for (total, ends), stocks in found.items()
        for stock in _least(frozenset(stocks))
    )


@lru_cache(maxsize=1 << 12)
def _fillings(slots: tuple[Slot, ...], stock: Stock) -> frozenset[tuple[int, Stock]]:
    """Each gain in strengths that the slots can give, with the stock that it leaves."""
    if not slots:
        return frozenset({(0, stock)})
    return frozenset(
        (gain + more, last)
        for gain, left in changes(slots[0], stock)
        for more, last in _fillings(slots[1:], left)
    )


@lru_cache(maxsize=1 << 12)
def _spent(stock: Stock, left: Stock) -> Stock:
    gone = Counter(stock) - Counter(left)
    fast = [tile for tile in gone.elements() if tile.fast]
    return tuple(sorted(fast + [NORMAL] * (len(fast) < gone.total())))


@lru_cache(maxsize=1 << 12)
def _least(stocks: frozenset[Stock]) -> list[Stock]:
    return [one for one in stocks if not any(Counter(other) < Counter(one) for other in stocks)]
