"""A whole Hibachi position as one picture. It shows no hidden value and no deck's order."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.drawing.figure import Figure, captioned, column, label, paragraph, row, wrapped
from rules.drawing.marks import Mark, marks_for
from rules.drawing.palette import INK, SOFT_INK
from rules.english import counted
from rules.hibachi.components import RECIPES_TO_WIN, Recipe
from rules.hibachi.engine import chilies
from rules.hibachi.model import Position
from rules.hibachi.steps import Aim
from rules.hibachi.views.picture.pieces import (
    chili_figure,
    cooked_figure,
    ingredient_figure,
    recipe_figure,
)
from rules.hibachi.views.picture.puzzle import puzzle_diagram
from rules.hibachi.views.sketch import RETAIL_NOTE, game_title, outcome_texts

_SIDEBAR = 340
_PLAYER_WIDTH = 400
_NOTE = "A chip's shape and colour show its owner. A question mark is a chip that lies face down."
_STAND_IN = " The table's layout is a stand-in, not measured from the real one."


def draw(position: Position) -> str:
    """The table, the cards, the players and the aims, as a whole SVG document."""
    title = f"{game_title(position)}: the {position.phase} phase"
    top = row([puzzle_diagram(position), _cards_on_show(position)], gap=24, align=0)
    width = max(top.width, 860)
    players = [_player(position, *seat) for seat in marks_for(position.players).items()]
    parts = [label(title, 28, bold=True), top, wrapped(players, width, gap=12, align=0)]
    if position.aims:
        aims = [_aim(name, aim) for name, aim in position.aims.items()]
        parts += [_heading("Aims, and how each can end"), wrapped(aims, width, gap=12, align=0)]
    if position.rival_outcomes:
        endings = "; ".join(map(str, position.rival_outcomes))
        parts.append(paragraph(f"A rival's throw can end: {endings}.", width, 16, INK))
    parts.append(paragraph(_NOTE + _STAND_IN * position.table.stand_in, width))
    if position.is_retail:
        parts.append(paragraph(RETAIL_NOTE, width))
    return str(column(parts, gap=16).on_paper(title))


def _heading(words: str) -> Figure:
    return label(words, 19, bold=True)


def _cards(position: Position, counts: Mapping[str, int], width: float) -> Figure:
    names = position.components.ingredients
    cards = [
        row(
            [ingredient_figure(name, names), label(name if count == 1 else f"{name} ×{count}")],
            gap=3,
        )
        for name, count in sorted(counts.items())
    ]
    return wrapped(cards, width, gap=8) if cards else label("none")


def _chilies(count: int) -> Figure:
    return row([chili_figure(), label(f"×{count}")], gap=3) if count else label("none")


def _recipes(position: Position, recipes: Iterable[Recipe]) -> Figure:
    names = position.components.ingredients
    lines = [
        row([recipe_figure(recipe, names), label(" + ".join(recipe))], gap=8) for recipe in recipes
    ]
    return column(lines, gap=4) if lines else label("none")


def _cards_on_show(position: Position) -> Figure:
    recipes = (
        "not listed" if position.recipe_deck is None else counted(len(position.recipe_deck), "card")
    )
    sections = {
        "Menu": _recipes(position, position.menu),
        "Market": _cards(position, position.market, _SIDEBAR),
        "Ingredient deck, shuffled": _cards(position, Counter(position.deck), _SIDEBAR),
        "Discards": _cards(position, Counter(position.discards), _SIDEBAR),
        "Recipe deck": label(recipes),
    }
    if position.is_retail:
        sections["Chili supply"] = _chilies(chilies.supply(position))
    return column([column([_heading(name), part], gap=3) for name, part in sections.items()], 12)


def _player(position: Position, player: str, mark: Mark) -> Figure:
    roles = {"head chef": position.head_chef, "hero": position.hero}
    titles = ", ".join(role for role, holder in roles.items() if holder == player)
    cooked = position.cooked[player]
    entries = [
        ("Money", label(f"¥{position.money[player]:,}", 18, bold=True)),
        ("Cooked", row([cooked_figure(cooked, RECIPES_TO_WIN), label(str(cooked))])),
        ("Cards", _cards(position, Counter(position.hands[player]), 300)),
    ]
    if position.is_retail:
        entries.append(("Chilies", _chilies(position.chilies[player])))
    if position.reserved[player]:
        entries.append(("Reserved", _recipes(position, position.reserved[player])))
    heading = row([mark.figure(), label(player, 20, bold=True), label(titles, 16, SOFT_INK)])
    card = column([heading, captioned(entries)], gap=8)
    return replace(card, width=max(card.width, _PLAYER_WIDTH)).framed(12)


def _aim(name: str, aim: Aim) -> Figure:
    lines = [paragraph(f"• {text}", 780, 16, INK) for text in outcome_texts(aim)]
    return column([label(name, 18, bold=True), *lines], gap=2).framed(10)
