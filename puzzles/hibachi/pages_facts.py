"""What stands around a Hibachi diagram: with it, all that a reader needs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from puzzles.book.content import (
    Block,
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
from rules.drawing.marks import marks_for
from rules.hibachi.components import MISS, RECIPES_TO_WIN, Chip, Recipe, recipe_text
from rules.hibachi.engine.throwing import next_thrower, thrown_by, unthrown
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Outcome
from rules.hibachi.views.picture_pieces import cooked_figure, ingredient_figure, recipe_figure
from rules.reading.words import listed

_DEFAULTS = Options()


def hero_of(position: Position) -> str:
    return position.hero or next_thrower(position) or position.head_chef


def facts(position: Position) -> Facts:
    hero = hero_of(position)
    mark = marks_for(position.players)[hero]
    chips = [chip_icon(Chip(hero, value), mark, 2.5) for value in unthrown(position, hero)]
    menu = [Paragraph([_recipe(recipe), " ", " + ".join(recipe)]) for recipe in position.menu]
    beside = [
        Section("Your chips", [Gallery(chips)]),
        Section("Still to throw", [Paragraph(_throws_to_come(position))]),
        Section("Menu", menu or [Paragraph("It is empty.")]),
        Section("Market", [Paragraph(_cards(position.market))]),
        _ingredient_deck(position),
    ]
    below = [
        [[_players(position)]],
        [[_aims(position)]],
        [[_recipe_deck(position)]],
    ]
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
        return "Only you: this is the last regular throw."
    return ", then ".join(order).replace("you", "You", 1) + "."


def _players(position: Position) -> Section:
    hero = hero_of(position)
    rows: list[list[Line]] = []
    for player, mark in marks_for(position.players).items():
        name: list[Run] = [Icon(mark.figure(), mark.shape)]
        name.append(Strong(f" {player} (you)") if player == hero else f" {player}")
        name += [", ", Strong("head\u00a0chef")] if player == position.head_chef else []
        cooked = position.cooked[player]
        plates = Icon(cooked_figure(cooked, RECIPES_TO_WIN), str(cooked), str(cooked), 0.85)
        reserved = separated(
            (_recipe(recipe, 1.6) for recipe in position.reserved[player]), " ", "–"
        )
        money = f"¥{position.money[player]:,}"
        rows.append([name, plates, money, _cards(Counter(position.hands[player])), reserved])
    header = ["", "cooked", "money", "cards", "reserved"]
    blocks: list[Block] = [Grid("lcr*l", rows, header, ruled=True)]
    if unseen := " ".join(_unseen_chips(position, hero)):
        blocks.append(Paragraph(unseen, aside=True))
    return Section("Players, clockwise", blocks)


def _unseen_chips(position: Position, hero: str) -> Iterator[str]:
    for player in position.players:
        hidden = any(chip.value is None for chip in thrown_by(position, player))
        if player != hero and (values := unthrown(position, player)):
            state = "Face down or not yet thrown" if hidden else "Not yet thrown"
            yield f"{state} by {player}: {listed(values)}."


def _aims(position: Position) -> Section:
    if not position.aims:
        words = "You can land your chip for certain in any bowl, on any action space, or as a miss."
        return Section("Your aims", [Paragraph(words)])
    rows: list[list[Line]] = [
        [Strong(name), _alternatives(aim.outcomes)] for name, aim in position.aims.items()
    ]
    return Section("Your aims, and every way that each can end", [Grid("l*", rows, ruled=True)])


def _alternatives(outcomes: Sequence[Outcome]) -> list[Run]:
    gap = "\n" if any(outcome.knocks for outcome in outcomes) else " "
    runs: list[Run] = []
    for outcome in outcomes:
        runs += [gap, Strong("or"), " ", outcome_text(outcome)]
    return runs[3:]


def _ingredient_deck(position: Position) -> Section:
    discards = ["Discards: ", *_cards(Counter(position.discards), named=False)]
    blocks = [Paragraph(_cards(Counter(position.deck), named=False)), Paragraph(discards)]
    return Section("Deck, in unknown order", blocks)


def _recipe_deck(position: Position) -> Section:
    line: Line
    if position.recipe_deck is None:
        gone = "".join(f", nor {recipe_text(recipe)}" for recipe in position.served)
        line = f"Any three different ingredients can come, but not a recipe that is on show{gone}."
    else:
        line = separated(
            (_recipe(r, 1.45) for r in sorted(position.recipe_deck)), " ", "It is empty."
        )
    return Section("Recipe deck, in unknown order", [Paragraph(line)])


def _exceptions(position: Position) -> Iterator[str]:
    if position.rival_outcomes:
        endings = " or ".join(map(outcome_text, position.rival_outcomes))
        yield f"A rival's throw can end only so: {endings}."
    if position.options.bonus_chip != _DEFAULTS.bonus_chip:
        yield "A bonus throw may also use a chip just cleared from the bonus throw space."
    if position.options.sale_price != _DEFAULTS.sale_price:
        yield "The sale price falls as each seller's chips leave the bowl."
