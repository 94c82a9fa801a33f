"""Wrong aims among which the right one does not stand out.

Decoys that are all as good as can be still give the answer away, and so do decoys that are modelled
on it. So these have as many outcomes as the answer, and are otherwise drawn at random. The draw
is weighted so that, over the puzzles of a grade, none of the `tells` is for or against the answer.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import exp, fsum
from operator import mul
from random import Random

from puzzles.hibachi.compose.decoys import Outcomes, lettered
from puzzles.hibachi.compose.draft import DEEP_GRADES
from puzzles.hibachi.compose.looks import Glance
from puzzles.hibachi.compose.shaping import PLANNED
from puzzles.hibachi.compose.tells import LineUp, Tells, group_of, weights_for
from puzzles.hibachi.grade.difficulty import last_cards, obvious_chip
from puzzles.hibachi.grade.skills import spaces_named
from puzzles.puzzle import Difficulty
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, HEAD_CHEF, MISS, OUT
from rules.hibachi.engine.hole import lie_together
from rules.hibachi.engine.throwing import unthrown
from rules.hibachi.model import Position
from rules.hibachi.steps import Knock, Outcome
from solver.budget import Budget
from solver.hibachi.search import Search

# The table has room for few aims that all look alike.
_AIMS = {Difficulty.EASY: 3, Difficulty.MEDIUM: 3, Difficulty.HARD: 4, Difficulty.EXPERT: 4}
_LINE_UPS = 150
_MOST_KNOCKS = 8


def with_look_alikes(
    position: Position, chip: int, grade: Difficulty, random: Random, budget: Budget
) -> tuple[Position, str] | None:
    """The position with its aims lettered, and the planned one's letter, if there are enough."""
    if not (found := line_ups(position, chip, grade, random, budget)):
        return None
    tells, weights = (
        Tells(position, chip),
        weights_for(group_of(position.components.edition, grade)),
    )
    odds = cache(lambda aims: exp(-fsum(map(mul, weights, tells.of(aims)))))
    return lettered(position, list(random.choices(found, list(map(odds, found)))[0]), random)


def line_ups(
    position: Position, chip: int, grade: Difficulty, random: Random, budget: Budget
) -> list[LineUp]:
    """Random sets of aims in which only the planned one wins, and is not the obvious throw."""
    seen, given = Glance(position), [aim.outcomes for aim in position.aims.values()]
    outcomes = _outcomes(seen, given[0], random, grade in DEEP_GRADES)
    failing = _failing_aims(Search(position, budget), outcomes, len(given[0]))
    wrong = [aim for aim in failing if set(aim) not in map(set, given)]
    to_beat, room = _promise_to_beat(seen, chip, grade), _AIMS[grade] - len(given)
    leaders = [aim for aim in wrong if not to_beat or _promise(seen, aim) > to_beat]
    if not leaders or len(wrong) < room:
        return []
    return [
        (*given, *list(dict.fromkeys((leader, *random.sample(wrong, room))))[:room])
        for leader in random.choices(leaders, k=_LINE_UPS)
    ]


def is_sure_to_be_obvious(position: Position, chip: int, grade: Difficulty) -> bool:
    """Whether a decoy would have to reach more last cards than any aim can."""
    seen = Glance(position)
    if not (to_beat := _promise_to_beat(seen, chip, grade)):
        return False
    groups = combinations(filter(seen.is_on_sale, seen.wanted), to_beat + 1)
    is_full = to_beat == len(position.aims[PLANNED].outcomes)
    return is_full or not any(lie_together(position.table, bowls) for bowls in groups)


def _promise(seen: Glance, aim: Outcomes) -> int:
    return sum(seen.is_on_sale(outcome.landing) for outcome in aim)


def _promise_to_beat(seen: Glance, chip: int, grade: Difficulty) -> int:
    """The planned aim's promise, if the chip is the obvious one and so the aim must not be."""
    position = seen.position
    obvious = obvious_chip(unthrown(position, seen.hero), position.money[seen.hero])
    if grade is Difficulty.EASY or chip != obvious:
        return 0
    return _promise(seen, position.aims[PLANNED].outcomes)


def _outcomes(seen: Glance, planned: Outcomes, random: Random, is_deep: bool) -> list[Outcome]:
    """The outcomes for decoys. Each is of a kind that wins in some puzzle of the edition."""
    position = seen.position
    close = [rival for rival in position.players if position.cooked[rival] > 1]
    spaces = [
        *(card for player in (seen.hero, *close) for card in last_cards(position, player)),
        *(outcome.landing for outcome in planned if outcome.landing not in (MISS, BONUS_THROW)),
        *sorted(seen.completing),
        *[HEAD_CHEF] * (position.head_chef != seen.hero),
    ]
    bowls = position.components.ingredients
    contested = [bowl for bowl in bowls if seen.own(bowl) and seen.stock(bowl)]
    contested = [bowl for bowl in contested if bowl not in position.hands[seen.hero]]
    plain = [*spaces, *contested, *position.hands[seen.hero] * bool(contested), BONUS_INGREDIENT]
    knocks = list(_knocks(seen, list(dict.fromkeys(spaces)), random, is_deep))
    some = random.sample(knocks, min(_MOST_KNOCKS, len(knocks)))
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


def _knocks(
    seen: Glance, spaces: Sequence[str], random: Random, is_deep: bool
) -> Iterator[Outcome]:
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
                elsewhere = random.choice([MISS, random.choice([MISS, *near])])
                for landing in (space, elsewhere, *[BONUS_THROW] * is_deep):
                    target = random.choice([MISS, OUT] * 2 + near[:1])
                    yield Outcome(landing, (Knock(chip, space, target),))


def _failing_aims(search: Search, outcomes: Sequence[Outcome], size: int) -> Iterator[Outcomes]:
    """Each aim with so many of these outcomes, all landing apart, that no chip is sure to win."""
    table, wins = search.round.position.table, cache(search.wins)
    for aim in combinations(sorted(outcomes, key=str), size):
        if (
            len({outcome.landing for outcome in aim}) == size
            and aim != (Outcome(MISS),)  # any chip can miss, so a reader could rule it out unseen
            and lie_together(table, spaces_named(aim))
            and not any(all(wins(chip, outcome) for outcome in aim) for chip in search.chips)
        ):
            yield aim
