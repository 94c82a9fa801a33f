"""What a solver may know or do. Taking a skill away shows whether a win needs it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import combinations

from rules import limits
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, MISS, OUT, THROWS, Chip
from rules.hibachi.engine.throwing import next_thrower
from rules.hibachi.model import Position
from rules.hibachi.steps import Aim, Outcome
from solver.budget import Budget
from solver.hibachi.search import Handicap, Search


class Skill(StrEnum):
    SALE = "sale"  # which brings ORDER with it, since the money must come before it is spent
    ORDER = "bowl-order"
    SECOND_PRICE = "second-price"
    BONUS_THROW = "bonus-throw"
    DRAW = "sure-draw"
    KNOCK = "knock"
    COUNTING = "counting"
    PURSE = "short-purse"


def hero_of(position: Position) -> str:
    return position.hero or next_thrower(position) or position.head_chef


def wasted(position: Position) -> str:
    """Where a chip does nothing at all. In the retail edition a miss earns a chili."""
    return OUT if position.is_retail else MISS


def handicap_without(lost: Collection[Skill]) -> Handicap:
    return Handicap(
        no_sales=Skill.SALE in lost,
        first_offer_only=Skill.SECOND_PRICE in lost,
        no_bowl_order=Skill.ORDER in lost,
        no_bonus_throw=Skill.BONUS_THROW in lost,
    )


def all_but(skills: Collection[Skill]) -> frozenset[Skill]:
    """What a solver with only these skills lacks."""
    return frozenset(Skill) - {*skills, *([Skill.ORDER] if Skill.SALE in skills else [])}


class Probe:
    """Finds out which skills the win with one chip and its outcomes needs."""

    def __init__(
        self, position: Position, chip: int, outcomes: Sequence[Outcome], budget: Budget
    ) -> None:
        self.position = position
        self.hero = hero_of(position)
        self.chip = chip
        self.outcomes = tuple(outcomes)
        self.budget = budget
        self._idle = _idle_skills(position, self.hero, self.outcomes)
        self._searches: dict[frozenset[Skill], Search] = {}
        self.search = self._search(frozenset())

    def wins_without(self, lost: Collection[Skill], outcome: Outcome) -> bool:
        seen = Outcome(outcome.landing) if Skill.KNOCK in lost else outcome
        return self._search(frozenset(lost) - self._idle).wins(self.chip, seen)

    def wins_in(self, changed: Position, outcome: Outcome, chip: int | None = None) -> bool:
        return Search(changed, self.budget).wins(chip or self.chip, outcome)

    def needs(self, skill: Skill, outcomes: Sequence[Outcome] = ()) -> bool:
        return not all(self.wins_without([skill], o) for o in outcomes or self.outcomes)

    def fewest_skills(self, outcomes: Sequence[Outcome] = ()) -> tuple[Skill, ...]:
        """A smallest set of skills with which a solver still proves the win."""
        cases = outcomes or self.outcomes
        return next(
            skills
            for skills in self._candidates(cases)
            if all(self.wins_without(all_but(skills), outcome) for outcome in cases)
        )

    def _candidates(self, outcomes: Sequence[Outcome]) -> Iterator[tuple[Skill, ...]]:
        needed = [skill for skill in Skill if self.needs(skill, outcomes)]
        if Skill.SALE in needed and Skill.ORDER in needed:
            needed.remove(Skill.ORDER)
        others = [skill for skill in Skill if skill in all_but(needed) - self._idle]
        for size in range(len(others) + 1):
            yield from ((*needed, *more) for more in combinations(others, size))

    def _search(self, lost: frozenset[Skill]) -> Search:
        if lost not in self._searches:
            position = _as_seen_without(self.position, self.hero, lost)
            self._searches[lost] = Search(position, self.budget, handicap_without(lost))
        return self._searches[lost]


def spaces_named(outcomes: Iterable[Outcome]) -> Iterator[str]:
    for outcome in outcomes:
        yield outcome.landing
        yield from (space for knock in outcome.knocks for space in (knock.source, knock.target))


def _idle_skills(position: Position, hero: str, outcomes: Sequence[Outcome]) -> frozenset[Skill]:
    """The skills that cannot matter in this position, so that no search is spent on them."""
    mine = [space for space, chips in position.chips.items() for c in chips if c.owner == hero]
    knocked_to = (knock.target for o in position.rival_outcomes for knock in o.knocks)
    reach = {*mine, *spaces_named(outcomes), *knocked_to}
    if BONUS_THROW in reach or len(mine) + 1 < THROWS[len(position.players)]:
        return frozenset()
    idle = {
        Skill.BONUS_THROW: True,
        Skill.DRAW: BONUS_INGREDIENT not in reach,
        Skill.KNOCK: not any(outcome.knocks for outcome in outcomes),
    }
    return frozenset(skill for skill, is_idle in idle.items() if is_idle)


def _as_seen_without(position: Position, hero: str, lost: Collection[Skill]) -> Position:
    """The position without the facts that a solver who lacks these skills cannot use."""
    if Skill.DRAW in lost:
        position = replace(position, deck=(), discards=())
    if Skill.PURSE in lost:
        money = dict.fromkeys(position.players, limits.MONEY) | {hero: position.money[hero]}
        position = replace(position, money=money)
    if Skill.KNOCK in lost:
        aims = {
            name: Aim(tuple(Outcome(outcome.landing) for outcome in aim.outcomes))
            for name, aim in position.aims.items()
        }
        position = replace(position, aims=aims)
    if Skill.COUNTING in lost:
        unread = {
            space: tuple(
                chip if chip.owner == hero else Chip(chip.owner, None)
                for chip in position.chips_on(space)
            )
            for space in (MISS, OUT)
        }
        position = replace(position, chips={**position.chips, **unread})
    return position
