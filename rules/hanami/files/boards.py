"""The `board` key: a built-in name, a path, or a map in place."""

import re
from typing import Any

from rules import limits
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hanami.board import (
    NO_SPACE,
    SYMBOLS,
    Board,
    Layout,
    coordinates,
    space_name,
)
from rules.hanami.box import HanamiBox
from rules.reading.linked import component_fields, follow
from rules.reading.node import Node
from rules.reading.words import fold

_AREAS = ("2", "3", "4", NO_SPACE)
_Rows = list[tuple[Node, list[str]]]


def read_board(node: Node, players: int, box: HanamiBox | None = None) -> Board:
    box = box or HanamiBox()
    if node.is_text and fold(node.text()) in box.board_names:
        return box.board(fold(node.text()), players)
    if node.is_text and "\n" not in node.text():
        node = follow(node, "board", box.board_names)
    elif not node.is_mapping:
        raise BadInput("a board is `nihon`, `tokyo`, a path, or `map: |` and then the rows")
    fields = component_fields(node, "hanami", "map", "areas")
    if fields["map"].is_empty:
        raise node.refusal("the board has no `map`")
    earlier_errors = len(node.report.errors)
    symbols = _rows(fields["map"], SYMBOLS)
    areas = _rows(fields["areas"], _AREAS)
    if areas:
        _check_areas(fields["areas"], symbols, areas)
    if len(node.report.errors) > earlier_errors:
        raise BadInput([])  # they are in the report already
    layout = Layout.from_grids([row for _, row in symbols], [row for _, row in areas] or None)
    board = Board(layout, players)
    if not board.graph:
        raise fields["map"].refusal(f"the board has no spaces in play for {players} players")
    return board


def _rows(node: Node, known: tuple[str, ...]) -> _Rows:
    lines: _Rows = []
    for item in node.items():
        # The rows of a `|` block start on the line after it.
        first = (item.line or 0) + ("\n" in str(item.value))
        text = item.value if isinstance(item.value, str) else _row_from_list(item)
        for offset, typed in enumerate(text.split("\n")):
            if len(lines) <= limits.BOARD_SIDE and (symbols := fold(typed).split()):
                lines.append((Node(typed, first + offset, node.report), symbols))
    width = max((len(symbols) for _, symbols in lines), default=0)
    spaces = sum(len(symbols) - symbols.count(NO_SPACE) for _, symbols in lines)
    if spaces > limits.BOARD_SPACES or max(width, len(lines)) > limits.BOARD_SIDE:
        raise node.refusal(
            f"a board is limited to {limits.BOARD_SPACES:,} spaces, "
            f"and to {limits.BOARD_SIDE:,} rows or columns"
        )
    for row, (line, symbols) in enumerate(lines):
        for column, symbol in enumerate(symbols):
            if symbol not in known:
                run_together = re.fullmatch(r"[-.~1-4]+", symbol) and len(symbol) > 1
                advice = "put spaces between the symbols" if run_together else ""
                advice = advice or f"use {listed(map(quoted, known), 'or')}"
                line.error(f"{quoted(symbol)} at {space_name(column, row)} is no symbol; {advice}")
    return lines


def _row_from_list(row: Node) -> str:
    """Return a row that was typed as a list, in which YAML reads a bare `~` as nothing."""
    cells = row.value if isinstance(row.value, list) else [row]
    return " ".join("~" if cell.is_empty else cell.text() for cell in cells)


def _check_areas(node: Node, symbols: _Rows, areas: _Rows) -> None:
    if len(areas) != len(symbols):
        node.error(f"`areas` has {len(areas)} rows, but `map` has {len(symbols)}")
        return
    for row, ((_, on_map), (line, in_areas)) in enumerate(zip(symbols, areas, strict=True)):
        for column, symbol in enumerate(on_map):
            if symbol != NO_SPACE and in_areas[column : column + 1] in ([], [NO_SPACE]):
                line.error(f"`areas` gives no number of players for {space_name(column, row)}")


def write_board(layout: Layout) -> Any:
    """Return a board's name, or else the map itself, so that the file stands alone."""
    return layout.name or write_map(layout)


def write_map(layout: Layout) -> dict[str, str]:
    at = {coordinates(cell.space): cell for cell in layout.cells}
    columns = range(1 + max(column for column, _ in at))
    rows = [[at.get((c, row)) for c in columns] for row in range(1 + max(row for _, row in at))]

    def drawn(attribute: str) -> str:
        return "".join(
            " ".join(str(getattr(cell, attribute, NO_SPACE)) for cell in row) + "\n" for row in rows
        )

    if all(cell.fewest_players == 2 for cell in layout.cells):
        return {"map": drawn("symbol")}
    return {"map": drawn("symbol"), "areas": drawn("fewest_players")}
