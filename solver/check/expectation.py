"""Reading `expect` into the JSON that a command should give."""

from collections.abc import Callable
from typing import Any

from rules.errors import BadInput, Problem
from rules.reading.node import Node
from rules.reading.words import fold, one_of
from rules.record import Record
from solver.game import solver_for
from solver.solving import Crosscheck

RULING_KEYS = (
    *("legal", "illegal", "events", "position", "over", "winners", "waiting", "rests_on"),
    *("awards", "crosscheck", "warnings"),
)
SOLVING_KEYS = ("winnable", "complete", "solutions", "winning_landings", "crosscheck")


def is_case(record: Record[Any, Any]) -> bool:
    return "expect" in record.notes or "solution" in record.notes


def read_expectation(record: Record[Any, Any]) -> dict[str, Any]:
    """`solution` and `solutions` come back as the game's answers, and all else as JSON values."""
    notes, game = record.notes, record.game
    solver = solver_for(game.name)
    players = game.players(record.position)

    def answer(node: Node) -> Any:
        return solver.read_answer(node, record.position)

    readers: dict[str, Callable[[Node], Any]] = {
        **dict.fromkeys(("legal", "over", "winnable", "complete"), Node.flag),
        "illegal": lambda node: _read_illegal(node, record),
        "position": lambda node: game.read_expected(_without_header(node), record.position),
        "winners": lambda node: node.each(lambda name: one_of("player", name, players)),
        "waiting": lambda node: _loose(node, ("player", "rule", "text", "options")),
        "events": lambda node: [_loose(item) for item in node.items()],
        "awards": lambda node: [_loose(item) for item in node.items()],
        "rests_on": lambda node: [
            _loose(item, ("rule", "ground", "text")) for item in node.items()
        ],
        "warnings": lambda node: [item.text() for item in node.items()],
        "crosscheck": lambda node: one_of("cross-check result", node.text(), Crosscheck),
        "solutions": lambda node: [answer(item) for item in node.items()],
        **solver.extra_readers(record.position),
    }
    fields = notes["expect"].fields(readers, "`expect` key")
    expected = {}
    for key, node in fields.items():
        if node.is_empty and key in ("legal", "over", "winnable", "complete", "position"):
            node.error(f"`{key}` has no value")
        elif not (key == "position" and node.value == {}):
            expected[key] = node.read(readers[key], None)
    solving = any(key not in RULING_KEYS for key in expected)
    if solving and (mixed := [key for key in fields if key not in SOLVING_KEYS]):
        fields[mixed[0]].error(f"`{mixed[0]}` belongs to a ruling, but this case is one to solve")
    solution = notes["solution"].read(answer, None)
    if (solving or not expected) and not notes["solution"].is_empty:
        expected = {"winnable": True} | expected | {"solution": solution}
    if not expected and not notes.whole.report.errors:
        notes["expect"].error("there is nothing to check: add `expect`, with a key such as `legal`")
    notes.whole.report.raise_errors()
    return expected


def unused_faults(record: Record[Any, Any]) -> tuple[Problem, ...]:
    """What is wrong with `expect` and `solution`, for a command that does not use them.

    An unknown key of `expect` raises `BadInput`. Any other fault may only mean that the position is
    being edited.
    """
    notes = record.notes
    if not (notes["expect"].value or notes["solution"].value):
        return ()
    notes["expect"].fields(dict.fromkeys(RULING_KEYS + SOLVING_KEYS), "`expect` key")
    notes.whole.report.raise_errors()
    try:
        read_expectation(record)
    except BadInput as bad:
        return bad.problems
    return ()


def _read_illegal(node: Node, record: Record[Any, Any]) -> dict[str, Any] | None:
    if node.is_text and fold(node.text()) in ("false", "no", "none"):
        return None
    readers: dict[str, Callable[[Node], Any]] = {
        "step": lambda step: step.number(1, 10**6),
        "rule": lambda rule: one_of("rule", rule.text(), record.game.catalogue.rules),
        "reason": Node.text,
    }
    if not node.is_mapping or not node.pairs():
        raise BadInput("`illegal` needs a `step` or a `rule`")
    fields = node.fields(readers)
    return {key: value.read(readers[key], None) for key, value in fields.items()}


def _without_header(node: Node) -> Node:
    """So that a whole `position` from `adjudicate --json` can be pasted in."""
    pairs = {k: value for k, value in node.pairs() if fold(k.text()) not in ("game", "format")}
    return Node(pairs, node.line, node.report)


def _loose(node: Node, keys: tuple[str, ...] | None = None) -> Any:
    if keys:
        return {key: _loose(value) for key, value in node.fields(keys).items()}
    if node.is_mapping:
        return node.table(str, _loose)
    if isinstance(node.value, list):
        return [_loose(item) for item in node.value]
    return 0 if node.value in ("0", "false") else node.value
