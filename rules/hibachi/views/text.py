"""A position as a drawing for the terminal. It shows no `?` chip's value, and no deck's order."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rules.english import counted, listed, printable
from rules.hibachi.components import (
    ACTIONS,
    MISS,
    OUT,
    Recipe,
    default_components,
    recipe_text,
)
from rules.hibachi.engine.throwing import next_thrower, unthrown
from rules.hibachi.model import Phase, Position, Stage
from rules.hibachi.steps import Aim
from rules.hibachi.table import default_table, middle

_BOWLS_IN_A_ROW = 3
_STAND_IN_INGREDIENTS = ("onion", "rice", "shrimp")


def draw(position: Position) -> str:
    parts = (
        [_heading(position)],
        _board(position),
        _columns(_supply(position)),
        _columns(_players(position)),
        _columns(_aims(position)),
        _stand_ins(position),
    )
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _heading(position: Position) -> str:
    state = f"{position.phase} phase"
    if position.phase is Phase.THROWING and (thrower := next_thrower(position)):
        state = f"{thrower} to throw"
    elif progress := position.progress:
        space, player = progress.space, progress.player
        state += {
            Stage.REVEAL: f", {space} to be revealed",
            Stage.REWARD: f", {player} has won {space}",
            Stage.SALE: f", {player} may sell {space} at {progress.price:,}",
            Stage.PURCHASE: f", {space} is on offer",
            Stage.COOK: f", {player} to cook",
            Stage.DEAL: ", the market is to be dealt",
        }[progress.stage]
    return _one_line(f"Hibachi: {state}; {position.head_chef} is head chef")


def _board(position: Position) -> list[str]:
    """The bowls in rows, as they lie on the table, and then the action spaces."""
    places = {space.name: middle(space.outlines[0]) for space in position.table.spaces}
    from_top = sorted(position.components.ingredients, key=lambda name: places[name].y)
    rows = [
        sorted(from_top[start : start + _BOWLS_IN_A_ROW], key=lambda name: places[name].x)
        for start in range(0, len(from_top), _BOWLS_IN_A_ROW)
    ]
    cells = [
        [[name, *(f" {chip}" for chip in position.chips_on(name))] for name in row] for row in rows
    ]
    cells = [[list(map(_one_line, cell)) for cell in row] for row in cells]
    width = max(14, *(_width(line) for row in cells for cell in row for line in cell))
    rule = "+" + ("-" * (width + 2) + "+") * _BOWLS_IN_A_ROW
    lines = [rule]
    for row in cells:
        for texts in zip_longest(*row, fillvalue=""):
            lines.append("| " + " | ".join(_padded(text, width) for text in texts) + " |")
        lines.append(rule)
    others = [*ACTIONS, *(space for space in (MISS, OUT) if position.chips_on(space))]
    return lines + _columns([(space, _items(position.chips_on(space))) for space in others])


def _supply(position: Position) -> list[tuple[str, ...]]:
    recipes = position.recipe_deck
    rows = [
        ("menu", _recipes(position.menu)),
        ("market", _cards(Counter(position.market).elements())),
        ("deck", counted(len(position.deck), "card")),
        ("discards", _cards(position.discards)),
        ("recipe deck", "not listed" if recipes is None else counted(len(recipes), "recipe")),
    ]
    return list(rows)


def _players(position: Position) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        ("player", "yen", "cooked", "not seen thrown", "cards", "reserved")
    ]
    for player in position.players:
        rows.append(
            (
                player + (" (hero)" if player == position.hero else ""),
                f"{position.money[player]:,}",
                str(position.cooked[player]),
                " ".join(map(str, unthrown(position, player))) or "-",
                _cards(position.hands[player]),
                _recipes(position.reserved[player]),
            )
        )
    return rows


def _aims(position: Position) -> list[tuple[str, ...]]:
    sets = {f"aim {name}": aim for name, aim in position.aims.items()}
    if position.rival_outcomes:
        sets["rivals' throws"] = Aim(position.rival_outcomes)
    rows: list[tuple[str, ...]] = []
    for name, aim in sets.items():
        for index, outcome in enumerate(aim.outcomes):
            share = f" ({float(aim.weights[index] / sum(aim.weights)):.0%})" if aim.weights else ""
            rows.append(("" if index else name, f"{'or ' if index else ''}{outcome}{share}"))
    return rows


def _stand_ins(position: Position) -> list[str]:
    box, usual = position.components, default_components()
    names = [name for name in _STAND_IN_INGREDIENTS if name in box.ingredients]
    parts = [f"the names {listed(names)}"] if box.ingredients == usual.ingredients else []
    if position.table == default_table(box.ingredients):
        parts.append("the table's layout")
    if position.recipe_deck and set(position.menu + position.recipe_deck) <= set(usual.recipes):
        parts.append("the recipes")
    return [f"Stand-ins: {'; '.join(parts)}."] if parts else []


def _items(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "-"


def _recipes(recipes: Iterable[Recipe]) -> str:
    return _items(map(recipe_text, recipes))


def _cards(cards: Iterable[str]) -> str:
    return _items(name if n == 1 else f"{n} {name}" for name, n in Counter(cards).items())


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [list(map(_one_line, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(_padded, row, widths)).rstrip() for row in cells]


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def _width(text: str) -> int:
    """Terminal columns: a wide letter takes two, and an accent none."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in letters)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))
