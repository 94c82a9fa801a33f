"""The solution page: the winning lines, the reasoning and the hints."""

from collections import Counter
from collections.abc import Iterator

from puzzles.hibachi.judging import Case, Judged, Plan, plan_of
from puzzles.hibachi.lines import Beat, Line, line_after, side_lines
from puzzles.hibachi.skills import Skill
from puzzles.hibachi.telling import cards_text, landing_text, meal_text, place_text, sentence, story
from puzzles.hibachi.themes import THEMES
from rules.hibachi.components import RECIPES_TO_WIN, Recipe, recipe_text
from rules.hibachi.model import Position
from rules.reading.words import counted, listed
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.policy import Kind
from solver.hibachi.search import Handicap, Search

_SIDE_LINES = 2


def winning_lines(position: Position, solution: Solution) -> tuple[str, ...]:
    """For each outcome of the aim, what to do. Outcomes with one plan have the same words."""
    cases = Judged(position, solution, Budget()).cases
    words: dict[Plan, str] = {}
    return tuple(
        words.setdefault(case.plan, sentence(_orders(case.line, case.plan))) for case in cases
    )


def _orders(line: Line, plan: Plan) -> str:
    steps = ["become head chef"] * plan.seizes_chef
    for index, beat in enumerate(line.beats):
        if beat.player != line.hero or not beat.choice:
            continue
        if beat.kind is Kind.AIM:
            steps.insert(0, f"throw again with aim {beat.choice}")
        elif beat.kind is Kind.KEEP and plan.draws:
            steps.append(f"keep {beat.choice} from the draw")
        elif beat.kind is Kind.SELL:
            steps.append(f"sell {cards_text(beat.choice, beat.space)}")
        elif beat.kind is Kind.BUY:
            steps.append(_purchase(line, index))
    return ", ".join([*steps, f"{'then ' * bool(steps)}cook {meal_text(line.meal)}"])


def _purchase(line: Line, index: int) -> str:
    bowl = line.beats[index].space
    earlier = [
        b for b in line.beats[:index] if (b.kind, b.player, b.space) == (Kind.BUY, line.hero, bowl)
    ]
    if not earlier:
        return f"buy {bowl}"
    return f"buy another {bowl}" if earlier[-1].choice else f"buy {bowl} at your second offer"


def reasoning(judged: Judged) -> tuple[str, ...]:
    paragraphs = [" ".join([*_needs(judged), *_threats(judged.position, judged.hero)])]
    for case in judged.cases:
        opening = "Suppose the chip" if len(judged.cases) > 1 else "The chip"
        sentences = [
            f"{opening} {landing_text(case.outcome, judged.hero)}.",
            *_order_of_bowls(judged, case),
            *story(case.line, judged.position, won=True),
            *_replies(judged, case),
        ]
        paragraphs.append(" ".join(sentences))
    return tuple(filter(None, paragraphs))


def _lacks(position: Position, player: str) -> dict[Recipe, list[str]]:
    hand = Counter(position.hands[player])
    recipes = (*position.menu, *position.reserved[player])
    return {recipe: list((Counter(recipe) - hand).elements()) for recipe in recipes}


def _needs(judged: Judged) -> Iterator[str]:
    """What the hero lacks for the recipes that the winning lines cook."""
    to_cook = RECIPES_TO_WIN - judged.position.cooked[judged.hero]
    if to_cook > 1:
        yield f"You must cook {counted(to_cook, 'recipe')} in this round."
    cooked = {recipe for c in judged.cases for recipe in (c.plan.meal.menu, *c.plan.meal.reserved)}
    for recipe, lack in _lacks(judged.position, judged.hero).items():
        if recipe in cooked:
            name = recipe_text(recipe)
            yield f"For {name} you lack {listed(lack)}." if lack else f"You hold {name}."


def _threats(position: Position, hero: str) -> Iterator[str]:
    for rival in position.players:
        if rival != hero and position.cooked[rival] == RECIPES_TO_WIN - 1:
            for recipe, lack in _lacks(position, rival).items():
                if len(lack) < 2 and all(position.market.get(card) for card in lack):
                    state = f"lacks only {lack[0]} for" if lack else "holds"
                    yield sentence(f"{rival} has cooked two, and {state} {recipe_text(recipe)}")


def _order_of_bowls(judged: Judged, case: Case) -> Iterator[str]:
    """Why the order matters, where no sale of the hero's makes that plain."""
    if Skill.ORDER not in case.skills:
        return
    search = Search(judged.position, judged.budget, Handicap(no_bowl_order=True))
    lost = line_after(search, judged.chip, case.outcome)
    sales = [b for b in lost.beats if b.kind is Kind.SELL and b.choice and b.player != judged.hero]
    bought = [beat.space for beat in case.line.done(Kind.BUY)]
    if bought and sales and sales[0].space != bought[0]:
        rival, sold = sales[0].player, sales[0].space
        yield f"Plan to open the {bought[0]} bowl before {rival} can raise money by selling {sold}."
    elif opened := case.line.done(Kind.OPEN):
        yield f"The order of the bowls matters: plan to open the {opened[0].choice} bowl first."


def _replies(judged: Judged, case: Case) -> Iterator[str]:
    """The landings and hidden values that call for another plan."""
    others: dict[Plan, str] = {}
    for beat, line in side_lines(case.search, judged.chip, case.outcome):
        plan = plan_of(line, case.outcome)
        if plan != case.plan:
            others.setdefault(plan, f"If {_surprise(beat, judged.hero)}, {_orders(line, plan)}.")
    yield from list(others.values())[:_SIDE_LINES]
    if len(others) > _SIDE_LINES:
        yield "Each other reply has an answer too."
    elif not others and (rivals := [b.player for b in case.line.beats if b.kind is Kind.THROW]):
        yield f"No throw by {listed(dict.fromkeys(rivals), 'or')} can stop the win."


def _surprise(beat: Beat, hero: str) -> str:
    if beat.kind is Kind.REVEAL:
        return f"{beat.player}'s chip {place_text(beat.space)} is the {beat.choice}"
    if beat.kind is Kind.RECIPE:
        return f"you reserve {recipe_text(beat.choice)}"
    whose = "your next" if beat.player == hero else f"{beat.player}'s"
    return f"{whose} chip {landing_text(beat.choice, hero)}"


def hints(judged: Judged, themes: tuple[str, ...]) -> tuple[str, ...]:
    ideas = " ".join(THEMES[theme].hint for theme in themes[:2])
    aim = f"Use aim {judged.solution.aim}, and work out which chip is safe."
    return tuple(filter(None, (ideas, " ".join(_needs(judged)), aim)))
