"""The other aims under recipe 1: as tempting as can be, and with no chip that wins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from string import ascii_uppercase

from puzzles.hibachi.compose.shaping import PLANNED
from puzzles.hibachi.grade.difficulty import last_cards
from puzzles.hibachi.grade.skills import hero_of, spaces_named
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, HEAD_CHEF, MISS, OUT
from rules.hibachi.engine.hole import lie_together
from rules.hibachi.model import Position
from rules.hibachi.steps import Aim, Knock, Outcome
from solver.budget import Budget
from solver.hibachi.search import Search

Outcomes = tuple[Outcome, ...]


def with_decoys(
    position: Position, count: int, random: Random, budget: Budget
) -> tuple[Position, str]:
    """The position with `count` aims, lettered at random, and the letter of the planned one."""
    search = Search(position, budget)
    planned = position.aims[PLANNED].outcomes
    winners = {
        outcome: {chip for chip in search.chips if search.wins(chip, outcome)}
        for outcome in dict.fromkeys((*planned, *_outcomes(position, random)))
        if outcome in planned or _appeal(position, outcome, can_win=False)
    }
    appeal = {
        outcome: _appeal(position, outcome, bool(chips)) for outcome, chips in winners.items()
    }
    # Aims of the planned one's size are preferred, or the odd one out would be the answer.
    scores = {
        aim: 2 * min(appeal[o] for o in aim)
        + sum(appeal[o] for o in aim) / len(aim)
        - 1.5 * abs(size - max(len(planned), 1.4))
        + 2 * random.random()
        for size in (1, 2, 3)
        for aim in combinations(winners, size)
        if not set.intersection(*(winners[outcome] for outcome in aim))
        and lie_together(position.table, spaces_named(aim))
    }
    aims = [aim.outcomes for aim in position.aims.values()]
    while len(aims) < count:
        used = Counter(outcome for aim in aims for outcome in aim)
        fresh = [aim for aim in scores if not any(_are_nested(aim, other) for other in aims)]
        if not fresh:
            break
        aims.append(max(fresh, key=lambda aim: scores[aim] - sum(used[o] ** 2 for o in aim)))
    return lettered(position, aims, random)


def lettered(position: Position, aims: list[Outcomes], random: Random) -> tuple[Position, str]:
    """The position with these aims in a random order, and the letter of the first."""
    planned = aims[0]
    random.shuffle(aims)
    letters = zip(ascii_uppercase, aims, strict=False)
    named = {letter: Aim(tuple(sorted(aim, key=str))) for letter, aim in letters}
    return replace(position, aims=named), ascii_uppercase[aims.index(planned)]


def _are_nested(first: Sequence[Outcome], second: Sequence[Outcome]) -> bool:
    """Whether one aim holds all of the other, so that it could never be the only answer."""
    return set(first) <= set(second) or set(second) <= set(first)


def _outcomes(position: Position, random: Random) -> Iterator[Outcome]:
    """The outcomes from which decoys are made."""
    hero = hero_of(position)
    yield from (Outcome(space) for space in position.components.landings if space != BONUS_THROW)
    # Knocks among the decoys keep a knock in the answer from standing out, and the other way round.
    knocked = [k.source for outcome in position.aims[PLANNED].outcomes for k in outcome.knocks]
    for space in (*last_cards(position, hero), HEAD_CHEF):
        rivals = [chip for chip in position.chips_on(space) if chip.owner != hero]
        if rivals and space not in knocked and random.random() < (0.8 if knocked else 0.3):
            chip = random.choice(rivals)
            landing = random.choice((space, space, MISS))
            yield Outcome(landing, (Knock(chip, space, random.choice((MISS, OUT))),))


def _appeal(position: Position, outcome: Outcome, can_win: bool) -> float:
    """How tempting an outcome looks, from 0 to 3."""
    hero, space = hero_of(position), outcome.landing
    if can_win:
        return 3
    if outcome.knocks or (space in last_cards(position, hero) and position.market.get(space)):
        return 2.5
    if space == HEAD_CHEF and position.head_chef != hero:
        return 2
    if space == MISS and position.chilies[hero]:
        return 2
    if space == BONUS_INGREDIENT or space in position.hands[hero]:
        return 1.5
    return 1 if space == MISS or position.market.get(space) else 0
