"""What stands around a Hibachi diagram: with it, all that a reader needs."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from puzzles.book.content import (
    Boxed,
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
from puzzles.hibachi.grade.skills import hero_of, spaces_named
from puzzles.hibachi.pages.rules_summary import chip_icon
from rules.drawing.marks import marks_for
from rules.hibachi.components import (
    BONUS_INGREDIENT,
    BONUS_THROW,
    CHIP_VALUES,
    MISS,
    RECIPES_TO_WIN,
    RESERVE,
    Chip,
    Recipe,
    space_name,
)
from rules.hibachi.engine import chilies
from rules.hibachi.engine.throwing import next_thrower, unthrown
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Outcome
from rules.hibachi.views.picture.aims import aim_letters, pin_figure
from rules.hibachi.views.picture.pieces import cooked_figure, ingredient_figure, recipe_figure
from solver.hibachi.explain.phrases import has_knocking_twin

_DEFAULTS = Options()
_ONE_LINE = 75  # letters
_NAME_LINE = 16
_LONGEST_DRAW = max(CHIP_VALUES) // 100


def facts(position: Position) -> Facts:
    hero = hero_of(position)
    mark = marks_for(position.players)[hero]
    chips = [chip_icon(Chip(hero, value), mark, 2.5) for value in unthrown(position, hero)]
    menu: list[list[Line]] = [
        [_recipe(position, recipe), ", ".join(recipe)] for recipe in position.menu
    ]
    beside = [
        Section("Your chips", [Gallery(chips), Paragraph(_throws_to_come(position))]),
        Section("Market", [Paragraph(_cards(position, position.market))]),
        Section("Menu", [Grid("l*", menu, ruled=True) if menu else Paragraph("It is empty.")]),
    ]
    below = [[[section]] for section in (_aims(position), _players(position))]
    if position.is_retail:
        below.append(
            [[Section("Chilies", [Paragraph(f"{chilies.supply(position)} left to take.")])]]
        )
    if decks := [Paragraph(line) for line in _decks(position)]:
        below.append([[Section("The decks, in unknown order", decks)]])
    if notes := [Paragraph(line) for line in _exceptions(position)]:
        below.append([[Section("In this puzzle", notes)]])
    return Facts(below, beside)


def outcome_text(outcome: Outcome, among: Sequence[Outcome]) -> str:
    """An outcome as a label. `among` are all the ways in which the same throw can end."""
    knocks = " and ".join(" ".join(map(space_name, str(it).split())) for it in outcome.knocks)
    no_knock = ", with no knock" * has_knocking_twin(outcome, among)
    return space_name(outcome.landing) + (f", knocking {knocks}" if knocks else no_knock)


def recipes_text(recipes: Iterable[Recipe]) -> str:
    return "; ".join(map(", ".join, recipes))


def _recipe(position: Position, recipe: Recipe) -> Icon:
    return Icon(
        recipe_figure(recipe, position.components.ingredients), ", ".join(recipe), height=1.9
    )


def _cards(position: Position, counts: Mapping[str, int]) -> list[Run]:
    names = position.components.ingredients
    icons = (
        Icon(ingredient_figure(name, names), name, name + f" ×{count}" * (count > 1), 1.45)
        for name, count in sorted(counts.items())
    )
    return separated(icons, " \u2009")


def _tally(cards: Sequence[str]) -> str:
    return ", ".join(f"{name}\u00a0×{n}" for name, n in sorted(Counter(cards).items())) or "none"


def _throwers(position: Position) -> Iterator[str]:
    """The player of each regular throw that is left."""
    while (player := next_thrower(position)) is not None:
        yield player
        missed = (*position.chips_on(MISS), Chip(player, None))
        position = replace(position, chips={**position.chips, MISS: missed})


def _throws_to_come(position: Position) -> str:
    hero = hero_of(position)
    order = ["you" if player == hero else player for player in _throwers(position)]
    if len(order) == 1:
        if BONUS_THROW in _reachable(position):
            return "Only a bonus throw can follow yours."
        return "Yours is the round's last throw."
    return f"Still to throw: {', then '.join(order)}."


def _players(position: Position) -> Section:
    hero, retail = hero_of(position), position.is_retail
    rows: list[list[Line]] = []
    for player, mark in marks_for(position.players).items():
        written = textwrap.fill(player, _NAME_LINE, drop_whitespace=False)
        name: list[Run] = [Icon(mark.figure(), mark.shape)]
        name.append(Strong(f" {written} (you)") if player == hero else f" {written}")
        name += [", ", Strong("head\u00a0chef")] if player == position.head_chef else []
        cooked = position.cooked[player]
        plates = Icon(cooked_figure(cooked, RECIPES_TO_WIN), str(cooked), height=0.9)
        held = _cards(position, Counter(position.hands[player]))
        for recipe in position.reserved[player]:
            card = replace(_recipe(position, recipe), caption=", ".join(recipe), height=1.6)
            held += ["\n", Strong("Reserved: "), card]
        spice = [str(position.chilies[player])] * retail
        rows.append([name, plates, f"¥{position.money[player]:,}", *spice, held])
    header = ["", "cooked", "money", *["chilies"] * retail, "cards"]
    columns = "lcrc*" if retail else "lcr*"
    return Section("Players, clockwise", [Grid(columns, rows, header, ruled=True)])


def _aims(position: Position) -> Section:
    if not position.aims:
        words = "You can land your chip for certain in any bowl, on any action space, or as a miss."
        return Section("Your aims", [Paragraph(words)])
    rows: list[list[Line]] = []
    for name, letter in aim_letters(position.aims).items():
        pin = Icon(
            pin_figure(letter), f"aim {letter}" if name == letter else f"pin {letter}", height=1.45
        )
        named: list[Run] = [] if name == letter else [Strong(name), "\u2002"]
        rows.append([pin, [*named, *_alternatives(position.aims[name].outcomes)]])
    return Section("Your aims, and how each can end", [Grid("l*", rows, ruled=True)])


def _alternatives(outcomes: Sequence[Outcome]) -> list[Run]:
    texts = [outcome_text(outcome, outcomes) for outcome in outcomes]
    gap = "\n" if sum(map(len, texts)) > _ONE_LINE else "\u2002"
    return separated(map(Boxed, texts), f"{gap}or\u2002")


def _decks(position: Position) -> Iterator[Line]:
    """The contents of each deck that somebody can still draw from in this round."""
    reachable = _reachable(position)
    if BONUS_INGREDIENT in reachable:
        yield f"Ingredients: {_tally(position.deck)}."
        if len(position.deck) < _LONGEST_DRAW:  # only then can the discards come back
            yield f"Discards: {_tally(position.discards)}."
    if RESERVE in reachable and position.recipe_deck is None:
        gone = f", nor these: {recipes_text(position.served)}" * bool(position.served)
        yield f"Recipes: any of three different ingredients, but none on show{gone}."
    elif RESERVE in reachable:
        yield f"Recipes: {recipes_text(sorted(position.recipe_deck or ())) or 'none'}."


def _reachable(position: Position) -> set[str]:
    """The spaces on which a chip lies, or can come to lie, in this round."""
    hero = hero_of(position)
    outcomes = [outcome for aim in position.aims_in_force.values() for outcome in aim.outcomes]
    knocked = [k.chip for it in outcomes for k in it.knocks if k.target == BONUS_THROW]
    bonus = (chip.owner for chip in (*position.chips_on(BONUS_THROW), *knocked))
    if any(player != hero for player in (*_throwers(position), *bonus)):
        outcomes += position.rival_outcomes_in_force
    return {*position.chips, *spaces_named(outcomes)}


def _exceptions(position: Position) -> Iterator[Line]:
    """A line for each way in which the puzzle departs from the rules pages."""
    if position.rival_outcomes:
        yield ["A rival's throw can end only so: ", *_alternatives(position.rival_outcomes)]
    if position.options.bonus_chip != _DEFAULTS.bonus_chip:
        yield "A bonus throw may also use a chip just cleared from the bonus throw space."
    if position.is_retail and position.options.chili_per != _DEFAULTS.chili_per:
        yield "A player takes at most one chili in a round."
    if position.options.sale_price != _DEFAULTS.sale_price:
        yield "The sale price falls as each seller's chips leave the bowl."
