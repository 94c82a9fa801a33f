"""What stands around a Hibachi diagram: with it, all that a reader needs."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from puzzles.book.content import (
    Gallery,
    Grid,
    Icon,
    Line,
    Paragraph,
    Run,
    Section,
    Strong,
    separated,
)
from puzzles.book.pages import Facts
from puzzles.hibachi.pages_rules import chip_icon
from puzzles.hibachi.skills import hero_of
from rules.drawing.marks import marks_for
from rules.hibachi.components import CHIP_VALUES, MISS, RECIPES_TO_WIN, Chip, Recipe, recipe_text
from rules.hibachi.engine.throwing import next_thrower, unthrown
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Outcome
from rules.hibachi.views.picture_pieces import cooked_figure, ingredient_figure, recipe_figure

_DEFAULTS = Options()
_ONE_LINE = 75  # letters
_NAME_LINE = 16
_LONGEST_DRAW = max(CHIP_VALUES) // 100


def facts(position: Position) -> Facts:
    hero = hero_of(position)
    mark = marks_for(position.players)[hero]
    chips = [chip_icon(Chip(hero, value), mark, 2.5) for value in unthrown(position, hero)]
    menu: list[list[Line]] = [[_recipe(recipe), ", ".join(recipe)] for recipe in position.menu]
    beside = [
        Section("Your chips", [Gallery(chips), Paragraph(_throws_to_come(position))]),
        Section("Market", [Paragraph(_cards(position.market))]),
        Section("Menu", [Grid("l*", menu, ruled=True) if menu else Paragraph("It is empty.")]),
    ]
    below = [[[section]] for section in (_aims(position), _players(position), _decks(position))]
    if notes := " ".join(_exceptions(position)):
        below.append([[Section("In this puzzle", [Paragraph(notes)])]])
    return Facts(below, beside)


def outcome_text(outcome: Outcome) -> str:
    knocks = " and ".join(map(str, outcome.knocks))
    return outcome.landing + (f", knocking {knocks}" if knocks else "")


def _recipe(recipe: Recipe, height: float = 1.9) -> Icon:
    return Icon(recipe_figure(recipe), recipe_text(recipe), height=height)


def _cards(counts: Mapping[str, int], named: bool = True) -> list[Run]:
    def caption(name: str, count: int) -> str:
        return (name + f" ×{count}" * (count > 1)) if named else f"×{count}"

    return separated(
        (Icon(ingredient_figure(n), n, caption(n, c), 1.45) for n, c in sorted(counts.items())),
        separator=" \u2009",
    )


def _throws_to_come(position: Position) -> str:
    order = []
    hero = hero_of(position)
    while (player := next_thrower(position)) is not None:
        order.append("you" if player == hero else player)
        missed = (*position.chips_on(MISS), Chip(player, None))
        position = replace(position, chips={**position.chips, MISS: missed})
    if len(order) == 1:
        return "Yours is the last regular throw."
    return f"Still to throw: {', then '.join(order)}."


def _players(position: Position) -> Section:
    hero = hero_of(position)
    rows: list[list[Line]] = []
    for player, mark in marks_for(position.players).items():
        written = textwrap.fill(player, _NAME_LINE)
        name: list[Run] = [Icon(mark.figure(), mark.shape)]
        name.append(Strong(f" {written} (you)") if player == hero else f" {written}")
        name += [", ", Strong("head\u00a0chef")] if player == position.head_chef else []
        cooked = position.cooked[player]
        plates = Icon(cooked_figure(cooked, RECIPES_TO_WIN), str(cooked), height=0.9)
        held = _cards(Counter(position.hands[player]))
        if reserved := [_recipe(recipe, 1.6) for recipe in position.reserved[player]]:
            held += ["\n", Strong("Reserved: "), *separated(reserved, " ")]
        rows.append([name, plates, f"¥{position.money[player]:,}", held])
    header = ["", "cooked", "money", "cards"]
    return Section("Players, clockwise", [Grid("lcr*", rows, header, ruled=True)])


def _aims(position: Position) -> Section:
    if not position.aims:
        words = "You can land your chip for certain in any bowl, on any action space, or as a miss."
        return Section("Your aims", [Paragraph(words)])
    rows: list[list[Line]] = [
        [Strong(name), _alternatives(aim.outcomes)] for name, aim in position.aims.items()
    ]
    return Section("Your aims, and how each can end", [Grid("l*", rows, ruled=True)])


def _alternatives(outcomes: Sequence[Outcome]) -> list[Run]:
    gap = "\n" if sum(len(outcome_text(outcome)) for outcome in outcomes) > _ONE_LINE else "\u2002"
    runs: list[Run] = []
    for outcome in outcomes:
        runs += [gap, Strong("or"), "\u2002", outcome_text(outcome)]
    return runs[3:]


def _decks(position: Position) -> Section:
    lines: list[Line] = [["Ingredients: ", *_cards(Counter(position.deck), named=False)]]
    if len(position.deck) < _LONGEST_DRAW:  # only then can the discards come back
        lines.append(["Discards: ", *_cards(Counter(position.discards), named=False)])
    if position.recipe_deck is None:
        gone = "".join(f", nor {recipe_text(recipe)}" for recipe in position.served)
        lines.append(f"Recipes: any of three different ingredients, but none on show{gone}.")
    else:
        recipes = (_recipe(recipe, 1.5) for recipe in sorted(position.recipe_deck))
        lines.append(["Recipes: ", *separated(recipes, " ")])
    return Section("The decks, in unknown order", [Paragraph(line) for line in lines])


def _exceptions(position: Position) -> Iterator[str]:
    if position.rival_outcomes:
        endings = " or ".join(map(outcome_text, position.rival_outcomes))
        yield f"A rival's throw can end only so: {endings}."
    if position.options.bonus_chip != _DEFAULTS.bonus_chip:
        yield "A bonus throw may also use a chip just cleared from the bonus throw space."
    if position.options.sale_price != _DEFAULTS.sale_price:
        yield "The sale price falls as each seller's chips leave the bowl."
