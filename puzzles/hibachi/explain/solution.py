"""The solution page: the winning lines, the reasoning and the hints."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from puzzles.hibachi.explain.main_line import Beat, Line, line_after
from puzzles.hibachi.explain.narration import (
    bowls_text,
    cards_text,
    landing_text,
    meal_text,
    place_text,
    story,
)
from puzzles.hibachi.explain.resistance import Resistance
from puzzles.hibachi.grade.difficulty import Case, Judged, Plan, plan_of
from puzzles.hibachi.grade.skills import Skill
from puzzles.hibachi.grade.themes import THEMES
from rules.english import counted, listed, sentence
from rules.hibachi.components import HEAD_CHEF, RECIPES_TO_WIN, Recipe, recipe_text
from rules.hibachi.model import Position
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.search import Handicap, Search

_SIDE_LINES = 2


class Explanation(NamedTuple):
    hints: tuple[str, ...]
    reasoning: tuple[str, ...]
    lines: tuple[str, ...]


def explain(judged: Judged, themes: Sequence[str]) -> Explanation:
    resistances = [Resistance(case, judged.chip) for case in judged.cases]
    stakes = _stakes(judged, resistances)
    ideas = " ".join(THEMES[theme].hint for theme in themes[:2])
    aim = f"Use aim {judged.solution.aim}, and work out which chip is safe."
    paragraphs = (_why_it_wins(judged, resistance) for resistance in resistances)
    return Explanation(
        hints=tuple(filter(None, (ideas, stakes, aim))),
        reasoning=tuple(filter(None, (stakes, *paragraphs))),
        lines=_winning_lines(resistances),
    )


def _winning_lines(resistances: Sequence[Resistance]) -> tuple[str, ...]:
    """For each outcome of the aim, what to do. Outcomes with one plan have the same words."""
    words: dict[object, str] = {}
    return tuple(words.setdefault(_gist(r.case), sentence(_winning_line(r))) for r in resistances)


def _gist(case: Case) -> object:
    """A plan, with the details that its words go into."""
    throws = tuple(beat.choice for kind in (Kind.CHIP, Kind.AIM) for beat in case.line.done(kind))
    shut = frozenset(bowl for beat in case.line.done(Kind.OPEN) for bowl in beat.costly)
    return case.plan, throws, shut


def _meals(resistance: Resistance) -> list[Meal]:
    """All that the case's winning line may cook."""
    return [line.meal for line in resistance.by_card_kept.values()] or [resistance.case.plan.meal]


def _winning_line(resistance: Resistance) -> str:
    """Where a draw can bring any of several cards, it covers each."""
    case = resistance.case
    if not resistance.by_card_kept:
        return _orders(case.line, case.plan)
    (keep,) = resistance.line.done(Kind.KEEP)
    place = resistance.line.beats.index(keep)
    sequels: dict[str, list[str]] = {}
    for card, line in resistance.by_card_kept.items():
        sequels.setdefault(_orders(line, plan_of(line, case.outcome), place + 1), []).append(card)
    steps = _steps(resistance.line, case.plan, range(place))
    opening = ", ".join([*steps, f"keep {listed(keep.options, 'or')} from the draw"])
    ways = (f"with {listed(cards, 'or')}, {orders}" for orders, cards in sequels.items())
    return f"{opening}: {'; '.join(ways)}"


def _orders(line: Line, plan: Plan, start: int = 0) -> str:
    steps = list(_steps(line, plan, range(start, len(line.beats))))
    return ", ".join([*steps, f"{'then ' * bool(steps)}cook {meal_text(line.meal)}"])


def _steps(line: Line, plan: Plan, places: range) -> Iterator[str]:
    for index in places:
        beat = line.beats[index]
        if beat.player != line.hero or (beat.kind and not beat.choice):
            continue
        if beat.kind is None and beat.space == HEAD_CHEF and plan.seizes_chef:
            yield "become head chef"
        elif beat.kind is Kind.AIM:
            yield f"throw the {line.beats[index - 1].choice} with aim {beat.choice}"
        elif beat.kind is Kind.KEEP and plan.draws:
            yield f"keep {beat.choice} from the draw"
        elif beat.kind is Kind.OPEN and beat.costly and beat.choice in plan.buys:
            yield f"keep {bowls_text(beat.costly)} shut"
        elif beat.kind is Kind.SELL:
            yield f"sell {cards_text(beat.choice, beat.space)}"
        elif beat.kind is Kind.BUY:
            yield _purchase(line, index)


def _purchase(line: Line, index: int) -> str:
    bowl = line.beats[index].space
    earlier = [
        b for b in line.beats[:index] if (b.kind, b.player, b.space) == (Kind.BUY, line.hero, bowl)
    ]
    if not earlier:
        return f"buy {bowl}"
    return f"buy another {bowl}" if earlier[-1].choice else f"buy {bowl} at your second offer"


def _why_it_wins(judged: Judged, resistance: Resistance) -> str:
    case = resistance.case
    opening = "Suppose the chip" if len(judged.cases) > 1 else "The chip"
    sentences = [
        f"{opening} {landing_text(case.outcome, judged.hero, judged.outcomes)}.",
        *_order_of_bowls(judged, case),
        *story(resistance.line, judged.position, won=True, remarks=resistance.remarks),
        *_replies(case, resistance),
    ]
    return " ".join(sentences)


def _lacks(position: Position, player: str) -> dict[Recipe, list[str]]:
    hand = Counter(position.hands[player])
    recipes = (*position.menu, *position.reserved[player])
    return {recipe: list((Counter(recipe) - hand).elements()) for recipe in recipes}


def _stakes(judged: Judged, resistances: Sequence[Resistance]) -> str:
    """What the hero lacks for the recipes that the winning lines cook, and who is in the way."""
    position, hero = judged.position, judged.hero
    meals = (meal for resistance in resistances for meal in _meals(resistance))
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


def _replies(case: Case, resistance: Resistance) -> Iterator[str]:
    """The landings, hidden values and replies that call for another plan."""
    others: dict[Plan, str] = {}
    for beat, line in resistance.side_lines():
        plan = plan_of(line, case.outcome)
        start = line.beats.index(beat) + 1 if beat.kind is Kind.KEEP else 0
        others.setdefault(plan, f"If {_surprise(beat, line.hero)}, {_orders(line, plan, start)}.")
    yield from list(others.values())[:_SIDE_LINES]
    if len(others) > _SIDE_LINES:
        yield "Each other reply has an answer too."
    elif not others and (rivals := [b.player for b in case.line.beats if b.kind is Kind.THROW]):
        yield f"No throw by {listed(dict.fromkeys(rivals), 'or')} can stop the win."


def _surprise(beat: Beat, hero: str) -> str:
    if beat.kind is Kind.REVEAL:
        return f"{beat.player}'s chip {place_text(beat.space)} is the {beat.choice}"
    if beat.kind is Kind.OPEN:
        return f"{beat.player} opens the {beat.choice} bowl sooner"
    if beat.kind is Kind.BUY:
        return f"{beat.player} {'buys' if beat.choice else 'declines'} {beat.space}"
    if beat.kind is Kind.SELL:
        return f"{beat.player} sells {beat.choice or 'no'} {beat.space}"
    if beat.kind is Kind.KEEP:
        return f"you keep {beat.choice}"
    if beat.kind is Kind.RECIPE:
        return f"you reserve {recipe_text(beat.choice)}"
    whose = "your next" if beat.player == hero else f"{beat.player}'s"
    return f"{whose} chip {landing_text(beat.choice, hero)}"
