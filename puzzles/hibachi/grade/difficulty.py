"""What kind of puzzle a solved position is: its lines, its obvious throws and its grade."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from puzzles.hibachi.explain.main_line import Line, line_after
from puzzles.hibachi.grade.skills import Probe, Skill, all_but, handicap_without, spaces_named
from puzzles.puzzle import Difficulty
from rules.hibachi.components import HEAD_CHEF
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.search import Search

_MOST_SKILLS = {Difficulty.MEDIUM: 1, Difficulty.HARD: 2}


class Plan(NamedTuple):
    """What the hero does in a line, without the prices. Lines with one plan are the same line."""

    throws_again: bool
    draws: bool
    seizes_chef: bool
    sells: tuple[str, ...]
    buys: tuple[str, ...]
    meal: Meal


class Case(NamedTuple):
    """One outcome of the winning aim, won with as few skills as it can be."""

    outcome: Outcome
    skills: tuple[Skill, ...]
    search: Search  # in which the hero does nothing beyond those skills
    line: Line
    plan: Plan


def plan_of(line: Line, outcome: Outcome) -> Plan:
    moved = spaces_named([outcome])
    return Plan(
        throws_again=bool(line.done(Kind.CHIP)),
        draws=any(None not in beat.options for beat in line.done(Kind.KEEP)),
        seizes_chef=HEAD_CHEF in moved and any(b.space == HEAD_CHEF for b in line.done(None)),
        sells=tuple(sorted(beat.space for beat in line.done(Kind.SELL))),
        buys=tuple(sorted(beat.space for beat in line.done(Kind.BUY))),
        meal=line.meal,
    )


class Judged(Probe):
    """A solution under study."""

    def __init__(self, position: Position, solution: Solution, budget: Budget) -> None:
        super().__init__(
            position, solution.chip, position.aims_in_force[solution.aim].outcomes, budget
        )
        self.solution = solution

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(map(self._case, self.outcomes))

    def _case(self, outcome: Outcome) -> Case:
        skills = self.fewest_skills([outcome])
        search = Search(self.position, self.budget, handicap_without(all_but(skills)))
        if not search.wins(self.chip, outcome):  # an ignored knock or draw was in fact a hindrance
            search = self.search
        line = line_after(search, self.chip, outcome)
        return Case(outcome, skills, search, line, plan_of(line, outcome))

    @property
    def has_several_lines(self) -> bool:
        return len({case.plan for case in self.cases}) > 1

    @property
    def is_obvious(self) -> bool:
        return self.solution in obvious_throws(self.position, self.hero, self.search.chips)

    @cached_property
    def by_skills(self) -> Difficulty:
        """The grade, leaving the simplest solver aside."""
        skills = len(self.fewest_skills())
        grades = (grade for grade, most in _MOST_SKILLS.items() if skills <= most)
        return next(grades, Difficulty.EXPERT)

    @property
    def difficulty(self) -> Difficulty:
        if self.by_skills is Difficulty.MEDIUM and (self.is_obvious or not self.has_several_lines):
            return Difficulty.EASY
        return self.by_skills


def last_cards(position: Position, player: str) -> list[str]:
    """The cards that would each complete one of the player's recipes."""
    hand = Counter(position.hands[player])
    lacks = (Counter(recipe) - hand for recipe in (*position.menu, *position.reserved[player]))
    return sorted({card for lack in lacks if lack.total() == 1 for card in lack})


def obvious_throws(position: Position, hero: str, chips: tuple[int, ...]) -> list[Solution]:
    """The highest chip that the hero can pay for, on the aims likeliest to reach a last card."""
    chip = max((value for value in chips if value <= position.money[hero]), default=min(chips))
    wanted = [card for card in last_cards(position, hero) if position.market.get(card)]
    shares = {
        name: sum(outcome.landing in wanted for outcome in aim.outcomes) / len(aim.outcomes)
        for name, aim in position.aims_in_force.items()
    }
    best = max(shares.values())
    return [Solution(chip, name) for name, share in shares.items() if share == best and best]
