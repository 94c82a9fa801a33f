"""What kind of puzzle a solved position is: its lines, its obvious throws and its grade."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from puzzles.hibachi.grade.skills import Probe, Skill, all_but, handicap_without
from puzzles.puzzle import Difficulty
from rules.hibachi.engine.chilies import earned
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.line import Line, Plan
from solver.hibachi.search import Search

_MOST_SKILLS = {Difficulty.MEDIUM: 1, Difficulty.HARD: 2}


class Case(NamedTuple):
    """One outcome of the winning aim, won with as few skills as it can be."""

    outcome: Outcome
    skills: tuple[Skill, ...]
    chooser: Chooser  # of lines in which the hero does nothing beyond those skills

    @property
    def line(self) -> Line:
        return self.chooser.main_line

    @property
    def plan(self) -> Plan:
        return self.line.plan


class Judged(Probe):
    """A position and its solution, with what grades and themes are computed from."""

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
        return Case(outcome, skills, Chooser(search, self.chip, outcome))

    @property
    def has_several_lines(self) -> bool:
        return len({case.plan for case in self.cases}) > 1

    @property
    def is_obvious(self) -> bool:
        return self.solution in obvious_throws(self.position, self.hero, self.search.chips)

    @cached_property
    def by_skills(self) -> Difficulty:
        """The grade by the number of skills needed, which is never easy."""
        skills = len(self.fewest_skills())
        grades = (grade for grade, most in _MOST_SKILLS.items() if skills <= most)
        return next(grades, Difficulty.EXPERT)

    @property
    def difficulty(self) -> Difficulty:
        if self.by_skills is Difficulty.MEDIUM and (self.is_obvious or not self.has_several_lines):
            return Difficulty.EASY
        return self.by_skills


def last_cards(position: Position, player: str) -> list[str]:
    """The cards that would each complete one of the player's recipes, with their chilies."""
    hand = Counter(position.hands[player])
    lacks = (Counter(recipe) - hand for recipe in (*position.menu, *position.reserved[player]))
    short = 1 + cards_in_chilies(position, player)
    return sorted({card for lack in lacks if lack.total() == short for card in lack})


def cards_in_chilies(position: Position, player: str) -> int:
    """How many cards a player's chilies will stand for, if the chips stay as they lie."""
    chilies = earned(position, Log()).chilies[player] if position.is_retail else 0
    return chilies // position.components.chilies_per_card


def obvious_chip(chips: tuple[int, ...], money: int) -> int:
    """The highest chip that this money pays for, or else the lowest."""
    return max((value for value in chips if value <= money), default=min(chips))


def obvious_throws(position: Position, hero: str, chips: tuple[int, ...]) -> list[Solution]:
    """The highest chip that the hero can pay for, on the aims likeliest to reach a last card."""
    chip = obvious_chip(chips, position.money[hero])
    wanted = [card for card in last_cards(position, hero) if position.market.get(card)]
    shares = {
        name: sum(outcome.landing in wanted for outcome in aim.outcomes) / len(aim.outcomes)
        for name, aim in position.aims_in_force.items()
    }
    best = max(shares.values())
    return [Solution(chip, name) for name, share in shares.items() if share == best and best]
