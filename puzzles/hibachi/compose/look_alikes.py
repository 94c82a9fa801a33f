"""Wrong aims among which the right one does not stand out.

Decoys that are all as good as can be still give the answer away, as the best of them or the most
typical. So this draws many line-ups of aims, and notes how each guess by looks would fare in each.
It then gathers a panel of line-ups over which the guesses do as well as chance, and takes any one.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from operator import add, mul
from random import Random

from puzzles.hibachi.compose.decoys import Outcomes, are_nested, lettered
from puzzles.hibachi.compose.looks import LOOKS, Glance, shape_of, shared_landings
from puzzles.hibachi.compose.shaping import PLANNED
from puzzles.hibachi.grade.difficulty import last_cards
from puzzles.hibachi.grade.skills import spaces_named
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, HEAD_CHEF, MISS, OUT
from rules.hibachi.engine.hole import lie_together
from rules.hibachi.model import Position
from rules.hibachi.steps import Knock, Outcome
from solver.budget import Budget
from solver.hibachi.search import Search

_LINE_UPS, _PANEL = 100, 12
_MOST_OUTCOMES = 3
_SURE = 60  # a guess that is sure to be right; it divides by any number of aims
_SHARES = 6  # divides by any number of outcomes
# Some positions have no balanced panel: their decoys have more of a look than the answer, or less.
# The other positions make up for that by leaning the other way, by the number of aims.
# To change one, follow the sign of that look's rows in the benchmark.
_LEANS = {
    "outcomes": {3: 20, 4: 25},
    "landings on wanted ingredients": {3: 15, 4: 28},
    "landings on your own chips": {3: 70, 4: 50},
    "landings on face-down chips": {3: 60, 4: 10},
    "rivals' chips at its landings": {3: -15, 4: -25},
    "market cards at its landings": {3: -35, 4: -20},
    "landings on cards that you hold": {3: 80, 4: 45},
    "knocks": {3: 35, 4: 0},
    "misses": {3: -10, 4: -30},
    "action spaces": {3: 0, 4: -30},
    "landings on head chef": {3: 0, 4: -25},
    "landings on a bonus": {3: 0, 4: -35},
}
_LEAN_TO_USUAL = -14  # the same, for having the shape of the other aims
_CHIP_WEIGHT = 3  # one guess at the chip stands against many at the aim

Figures = tuple[int, ...]


def with_look_alikes(
    position: Position, count: int, random: Random, budget: Budget, outshone: bool
) -> tuple[Position, str] | None:
    """The position with `count` lettered aims and the planned one's letter, if there are enough.

    With `outshone`, some decoy must be likelier than the planned aim to reach a last card.
    """
    seen, given = Glance(position), [aim.outcomes for aim in position.aims.values()]
    outcomes = _outcomes(seen, position.aims[PLANNED].outcomes, random)
    search = Search(position, budget)
    # Any chip can miss, so a reader could rule out an aim that does nothing else.
    wrong = [aim for aim in _failing_aims(search, outcomes) if aim != (Outcome(MISS),)]
    measured = cache(lambda outcome: [look(seen, outcome) for look in LOOKS.values()])
    looks = {aim: _looks([measured(outcome) for outcome in aim]) for aim in (*given, *wrong)}
    promise = {aim: sum(seen.is_on_sale(it.landing) for it in aim) / len(aim) for aim in looks}
    line_ups = [
        aims
        for aims in dict.fromkeys(_line_ups(given, wrong, looks, count, random))
        if not outshone or not 0 < promise[aims[0]] == max(promise[aim] for aim in aims)
    ]
    if not line_ups:
        return None
    chips = sorted(search.chips)
    chip = next(chip for chip in chips if search.always_wins(chip, given[0]))
    edges = [(*_edges(aims, looks), _chip_edge(seen, aims, chips, chip)) for aims in line_ups]
    panel = _balanced(edges, count)
    return lettered(position, list(line_ups[random.choice(panel)]), random)


def _outcomes(seen: Glance, planned: Outcomes, random: Random) -> list[Outcome]:
    """The outcomes for decoys. Each is of a kind that wins in some puzzle of the edition."""
    position = seen.position
    close = [rival for rival in position.players if position.cooked[rival] > 1]
    spaces = [
        *(card for player in (seen.hero, *close) for card in last_cards(position, player)),
        *(outcome.landing for outcome in planned if outcome.landing != MISS),
        *sorted(seen.completing),
        *[HEAD_CHEF] * (position.head_chef != seen.hero),
    ]
    bowls = position.components.ingredients
    contested = [bowl for bowl in bowls if seen.own(bowl) and seen.stock(bowl)]
    contested = [bowl for bowl in contested if bowl not in position.hands[seen.hero]]
    may_sell = bool(contested) and random.random() < 0.8
    plain = [*spaces, *contested, *position.hands[seen.hero] * may_sell]
    plain += [BONUS_INGREDIENT] * (random.random() < 0.15) + [BONUS_THROW] * (random.random() < 0.1)
    knocks = list(_knocks(seen, list(dict.fromkeys(spaces)), random))
    most = 7 if any(outcome.knocks for outcome in planned) else 3
    some = random.sample(knocks, min(most, len(knocks)))
    return list(dict.fromkeys((*planned, *map(Outcome, plain), *some, *_for_chili(seen, planned))))


def _for_chili(seen: Glance, planned: Outcomes) -> Iterator[Outcome]:
    """Misses that seem to earn a useful chili: a bare one, and the answer's own knock."""
    position, hero = seen.position, seen.hero
    if not position.is_retail:
        return
    if position.chilies[hero] or any(chip.owner == hero for chip in position.chips_on(MISS)):
        yield Outcome(MISS)
    for knock in planned[0].knocks:
        if (knock.chip.owner, knock.target) == (hero, MISS):
            hand = Counter(position.hands[hero])
            recipes = (*position.menu, *position.reserved[hero])
            for card in sorted({card for it in recipes for card in Counter(it) - hand}):
                yield from (Outcome(card), Outcome(card, (knock,)))


def _knocks(seen: Glance, spaces: Sequence[str], random: Random) -> Iterator[Outcome]:
    """Knocks as the routes have them: a rival's bid goes away, or one's own chip to a bowl."""
    position = seen.position
    for space in position.components.ingredients:
        near = [it for it in spaces if it != space and lie_together(position.table, (it, space))]
        for chip in position.chips_on(space):
            if chip.owner == seen.hero and (wanted := [it for it in near if it in seen.wanted]):
                yield Outcome(space, (Knock(chip, space, random.choice(wanted)),))
            elif (
                chip.owner != seen.hero
                and chip.value == max(seen.rivals(space))
                and space in spaces
            ):
                for landing in (space, random.choice([MISS, *near])):
                    target = random.choice([MISS, OUT, *near[:1]])
                    yield Outcome(landing, (Knock(chip, space, target),))


def _failing_aims(search: Search, outcomes: Sequence[Outcome]) -> Iterator[Outcomes]:
    """Each aim of up to three of these outcomes with which no chip is sure to win."""
    table, wins = search.round.position.table, cache(search.wins)
    for size in range(1, _MOST_OUTCOMES + 1):
        for aim in combinations(sorted(outcomes, key=str), size):
            if lie_together(table, spaces_named(aim)) and not any(
                all(wins(chip, outcome) for outcome in aim) for chip in search.chips
            ):
                yield aim


def _looks(outcomes: Sequence[Sequence[int]]) -> Figures:
    """The sum of each look over an aim's outcomes, and then its mean."""
    sums = [sum(column) for column in zip(*outcomes, strict=True)]
    return (*sums, *(total * _SHARES // len(outcomes) for total in sums))


def _difference(first: Figures, second: Figures) -> int:
    return sum(a != b for a, b in zip(first, second, strict=True))


def _line_ups(
    given: Sequence[Outcomes],
    wrong: Sequence[Outcomes],
    looks: Mapping[Outcomes, Figures],
    count: int,
    random: Random,
) -> Iterator[tuple[Outcomes, ...]]:
    """Sets of aims, the planned one first. The decoys of each resemble it, or one of themselves."""

    @cache
    def likeness(model: Outcomes) -> list[float]:
        return [1 / (3 + _difference(looks[model], looks[aim])) ** 3 for aim in wrong]

    for _ in range(_LINE_UPS if wrong else 0):
        aims = list(given)
        model = random.choice([aims[0], *random.choices(wrong, likeness(aims[0]))])
        for aim in random.choices(wrong, likeness(model), k=4 * count):
            if len(aims) < count and not any(are_nested(aim, other) for other in aims):
                aims.append(aim)
        if len(aims) == count:
            yield tuple(aims)


def _edges(aims: Sequence[Outcomes], looks: Mapping[Outcomes, Figures]) -> Figures:
    """How far above chance it is to take the most, and the least, of each look."""
    rows = [looks[aim] for aim in aims]
    oddness = [sum(_difference(row, other) for other in rows) for row in rows]
    shared = shared_landings(aims)
    uses = Counter(outcome for aim in aims for outcome in aim)
    common = [sum(uses[outcome] for outcome in aim) * _SHARES // len(aim) for aim in aims]
    shapes = [shape_of(aim) for aim in aims]
    usual = [shapes.count(shape) for shape in shapes]
    # These count twice, as each look does.
    columns = (*zip(*rows, strict=True), *map(tuple, [oddness, shared, common, usual] * 2))
    return tuple(edge for column in columns for edge in _edge(column))


def _chip_edge(seen: Glance, aims: Sequence[Outcomes], chips: Sequence[int], answer: int) -> int:
    """How far above chance it is to take a chip that just beats a bid where some aim lands."""
    bids = {max(seen.rivals(outcome.landing), default=0) for aim in aims for outcome in aim}
    picks = {next(it for it in chips if it > bid) for bid in bids if 0 < bid < chips[-1]}
    if not picks:
        return 0
    return _CHIP_WEIGHT * ((answer in picks) * _SURE // len(picks) - _SURE // len(chips))


@cache
def _edge(values: Figures) -> tuple[int, ...]:
    chance = _SURE // len(values)
    ends = max(values), min(values)
    return tuple((values[0] == end) * _SURE // values.count(end) - chance for end in ends)


def _balanced(edges: Sequence[Figures], count: int) -> list[int]:
    """The indices of a panel, each chosen to bring the mean of the edges nearest to the leans."""
    leans = [_LEANS[name][count] if name in _LEANS else 0 for name in LOOKS] * 2
    leans += [0, 0, 0, _LEAN_TO_USUAL] * 2
    total = [end * lean * _PANEL for lean in leans for end in (-1, 1)]
    total.append(0)  # for the chip
    sizes = [sum(map(mul, each, each)) for each in edges]
    panel = []
    for _ in range(_PANEL):
        costs = [size + 2 * sum(map(mul, total, it)) for size, it in zip(sizes, edges, strict=True)]
        panel.append(costs.index(min(costs)))
        total = list(map(add, total, edges[panel[-1]]))
    return panel
