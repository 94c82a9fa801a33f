"""A position as a drawing for the terminal. It shows no `?` chip's value, and no deck's order."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from rules.english import counted, listed, printable
from rules.hibachi.components import ACTIONS, MISS, OUT
from rules.hibachi.engine import chilies
from rules.hibachi.engine.throwing import next_thrower, unthrown
from rules.hibachi.model import Phase, Position, Stage
from rules.hibachi.steps import Aim
from rules.hibachi.table import default_table, middle
from rules.hibachi.views.sketch import (
    RETAIL_NOTE,
    cards_text,
    game_title,
    items_text,
    outcome_texts,
    recipes_text,
)

_BOWLS_IN_A_ROW = 3
_STAND_IN_INGREDIENTS = ("onion", "rice", "shrimp")


def draw(position: Position) -> str:
    parts = (
        [_heading(position)],
        _board(position),
        _columns(_supply(position)),
        _columns(_players(position)),
        _columns(_aims(position)),
        _stand_ins(position) + [RETAIL_NOTE] * position.is_retail,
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
    return _one_line(f"{game_title(position)}: {state}; {position.head_chef} is head chef")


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
    width = max(14, *(cell_len(line) for row in cells for cell in row for line in cell))
    rule = "+" + ("-" * (width + 2) + "+") * _BOWLS_IN_A_ROW
    lines = [rule]
    for row in cells:
        for texts in zip_longest(*row, fillvalue=""):
            lines.append("| " + " | ".join(set_cell_size(text, width) for text in texts) + " |")
        lines.append(rule)
    others = [*ACTIONS, *(space for space in (MISS, OUT) if position.chips_on(space))]
    return lines + _columns(
        [(space, items_text(position.chips_on(space)) or "-") for space in others]
    )


def _supply(position: Position) -> list[tuple[str, ...]]:
    recipes = position.recipe_deck
    return [
        ("menu", recipes_text(position.menu) or "-"),
        ("market", cards_text(Counter(position.market).elements()) or "-"),
        ("deck", counted(len(position.deck), "card")),
        ("discards", cards_text(position.discards) or "-"),
        ("recipe deck", "not listed" if recipes is None else counted(len(recipes), "recipe")),
        *[("chili supply", str(chilies.supply(position)))] * position.is_retail,
    ]


def _players(position: Position) -> list[tuple[str, ...]]:
    retail = position.is_retail
    rows: list[tuple[str, ...]] = [
        ("player", "yen", *["chilies"] * retail, "cooked", "not seen thrown", "cards", "reserved")
    ]
    for player in position.players:
        rows.append(
            (
                player + (" (hero)" if player == position.hero else ""),
                f"{position.money[player]:,}",
                *[str(position.chilies[player])] * retail,
                str(position.cooked[player]),
                " ".join(map(str, unthrown(position, player))) or "-",
                cards_text(position.hands[player]) or "-",
                recipes_text(position.reserved[player]) or "-",
            )
        )
    return rows


def _aims(position: Position) -> list[tuple[str, ...]]:
    sets = {f"aim {name}": aim for name, aim in position.aims.items()}
    if position.rival_outcomes:
        sets["rivals' throws"] = Aim(position.rival_outcomes)
    rows: list[tuple[str, ...]] = []
    for name, aim in sets.items():
        first, *others = outcome_texts(aim)
        rows += [(name, first), *(("", f"or {other}") for other in others)]
    return rows


def _stand_ins(position: Position) -> list[str]:
    box = position.components
    names = [name for name in _STAND_IN_INGREDIENTS if name in box.ingredients]
    parts = (
        [f"the names {listed(names)}"] if names and "ingredients" not in position.sources else []
    )
    if position.table == default_table(box.ingredients):
        parts.append("the table's layout")
    dealt = position.recipe_deck and set(position.menu + position.recipe_deck) <= set(box.recipes)
    if dealt and "recipes" not in position.sources:
        parts.append("the recipes")
    return [f"Stand-ins: {'; '.join(parts)}."] if parts else []


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [list(map(_one_line, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells]


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")
