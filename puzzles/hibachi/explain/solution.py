"""The words of a solution page: the winning lines, the reasoning and the hints."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from puzzles.hibachi.grade.difficulty import Case, Judged
from puzzles.hibachi.grade.themes import THEMES
from rules.english import counted, listed, sentence
from rules.hibachi.components import RECIPES_TO_WIN, Recipe, recipe_text
from rules.hibachi.model import Position
from solver.hibachi.explain import wording
from solver.hibachi.explain.phrases import landing_text, space_name
from solver.hibachi.explain.reasons import reasons_for
from solver.hibachi.explain.strategy import Strategy, strategy_of

_MOST_VARIATIONS = 80


class Explanation(NamedTuple):
    hints: tuple[str, ...]
    reasoning: tuple[str, ...]
    lines: tuple[str, ...]


def explain(judged: Judged, themes: Sequence[str]) -> Explanation:
    strategies = [strategy_of(case.chooser, _MOST_VARIATIONS) for case in judged.cases]
    stakes = _stakes(judged, strategies)
    ideas = " ".join(THEMES[theme].hint for theme in themes[:2])
    aim = f"Use aim {space_name(judged.solution.aim)}, and work out which chip is safe."
    paragraphs = map(partial(_why_it_wins, judged), judged.cases, strategies)
    words: dict[object, str] = {}  # outcomes with one plan get the same words
    lines = (words.setdefault(it.main.key, sentence(wording.plan_text(it))) for it in strategies)
    return Explanation(
        hints=tuple(filter(None, (ideas, stakes, aim))),
        reasoning=tuple(filter(None, (stakes, *paragraphs))),
        lines=tuple(lines),
    )


def _why_it_wins(judged: Judged, case: Case, strategy: Strategy) -> str:
    opening = "suppose the chip" if len(judged.cases) > 1 else "the chip"
    clauses = (
        f"{opening} {landing_text(case.outcome, judged.hero, judged.outcomes)}",
        *wording.reason_clauses(reasons_for(case.chooser), judged.hero),
        *wording.branch_clauses(strategy),
    )
    return " ".join(map(sentence, clauses))


def _lacks(position: Position, player: str) -> dict[Recipe, list[str]]:
    hand = Counter(position.hands[player])
    recipes = (*position.menu, *position.reserved[player])
    return {recipe: list((Counter(recipe) - hand).elements()) for recipe in recipes}


def _stakes(judged: Judged, strategies: Sequence[Strategy]) -> str:
    """What the hero lacks for the recipes that the winning lines cook, and who is in the way."""
    position, hero = judged.position, judged.hero
    meals = (it.line.plan.meal for each in strategies for it in (each.main, *each.by_card.values()))
    cooked = {recipe for meal in meals for recipe in (meal.menu, *meal.reserved)}
    lacks = {recipe: lack for recipe, lack in _lacks(position, hero).items() if recipe in cooked}
    to_cook = RECIPES_TO_WIN - position.cooked[hero]
    sentences = [f"You must cook {counted(to_cook, 'recipe')} in this round."] * (to_cook > 1)
    for recipe, lack in lacks.items():
        name = recipe_text(recipe)
        sentences.append(
            f"For {name} you lack {listed(lack)}." if lack else f"You have the cards for {name}."
        )
    return " ".join([*sentences, *_threats(position, hero, lacks)])


def _threats(position: Position, hero: str, wanted: Collection[Recipe]) -> Iterator[str]:
    """A rival who is close to winning, or to taking the hero's recipe from the menu."""
    for rival in position.players:
        for recipe, lack in _lacks(position, rival).items():
            if rival == hero or len(lack) > 1 or not all(map(position.market.get, lack)):
                continue
            state = f"lacks only {lack[0]}" if lack else "has the cards"
            if position.cooked[rival] == RECIPES_TO_WIN - 1:
                yield sentence(f"{rival} has cooked two, and {state} for {recipe_text(recipe)}")
            elif not lack and recipe in wanted and recipe in position.menu:
                yield sentence(f"{rival} {state} for {recipe_text(recipe)}")
