"""A file's values with their line numbers, and a report that gathers every error in it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from rules import limits
from rules.english import quoted
from rules.errors import BadInput, Problem
from rules.reading.words import fold, one_of, split_commas, whole_number

T = TypeVar("T")
K = TypeVar("K")

TOO_LONG = f"a text is over the limit of {limits.TEXT_LENGTH:,} letters"

_OTHER_KEYS = {"turn": "to_move"}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass
class Report:
    """What has been found wrong with one file so far."""

    file: str
    folder: Path = field(default_factory=Path)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    source: str = field(default="", repr=False)  # the text as typed
    root: "Node | None" = field(default=None, repr=False)
    follows_paths: bool = True  # whether the file may name other files

    def add(self, problems: Iterable[Problem]) -> None:
        self.errors.extend(problems)
        if len(self.errors) >= limits.PROBLEMS_SHOWN:
            self.raise_errors()

    def raise_errors(self) -> None:
        """Raise `BadInput` with all errors so far, in the order of their lines, if any."""
        errors = dict.fromkeys(self.errors)
        self.errors.clear()
        if errors:
            in_order = sorted(errors, key=lambda e: (e.file != self.file, e.line or 0))
            raise BadInput(in_order, final=True)


@dataclass(eq=False)
class Node:
    """A text, list or mapping. Every scalar is text, so `no` and `4.10` stay as typed.

    The accessors raise `BadInput`. Inside `checked`, `read`, `each` or `table`, that is noted in
    the report with this node's line, and reading goes on.
    """

    value: "str | list[Node] | dict[Node, Node] | None"
    line: int | None
    report: Report

    def error(self, cause: str) -> None:
        self.report.add([Problem(cause, self.report.file, self.line)])

    def warn(self, cause: str) -> None:
        self.report.warnings.append(Problem(cause, self.report.file, self.line))

    def refusal(self, cause: str) -> BadInput:
        """Return an error to raise, placed at this node."""
        return BadInput([Problem(cause, self.report.file, self.line)])

    @contextmanager
    def checked(self) -> Iterator[None]:
        try:
            yield
        except BadInput as bad:
            if bad.final:
                raise
            self.report.add(
                found if found.file else Problem(found.cause, self.report.file, self.line)
                for found in bad.problems
            )

    @property
    def is_empty(self) -> bool:
        """Whether nothing, `~` or `null` was written."""
        return self.value is None

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._expected("text")
        if len(self.value) > limits.TEXT_LENGTH:
            raise self.refusal(TOO_LONG)
        return self.value.strip(" \t\r\n")

    def number(self, low: int, high: int) -> int:
        if not self.is_text:
            raise self._expected("a number")
        return whole_number(self.text(), low, high)

    def flag(self) -> bool:
        if not self.is_text or fold(self.text()) not in _FLAGS:
            raise self._expected("true or false")
        return _FLAGS[fold(self.text())]

    def items(self) -> "list[Node]":
        """Return the items of a list. A single value counts as a list of one."""
        if isinstance(self.value, list):
            return [item for item in self.value if not item.is_empty]
        return [] if self.value is None else [self]

    def phrases(self) -> "list[Node]":
        """Return a list of short texts, typed as a list, as one text with commas, or as `none`."""
        if isinstance(self.value, str):
            parts = [] if self.text().lower() == "none" else split_commas(self.value)
            return [Node(part, self.line, self.report) for part in parts]
        return self.items()

    def pairs(self) -> "list[tuple[Node, Node]]":
        if isinstance(self.value, dict):
            return list(self.value.items())
        if self.value is None or self.value == []:
            return []
        if isinstance(self.value, list) and all(item.is_mapping for item in self.value):
            return [pair for item in self.value for pair in item.pairs()]
        raise self._expected("`key: value` pairs")

    def by_key(self) -> "dict[str, Node]":
        """Return a mapping's values by folded key, unchecked, or nothing if it is no mapping."""
        pairs = self.pairs() if self.is_mapping else []
        return {fold(key.text()): value for key, value in pairs if key.is_text}

    def read(self, reader: "Callable[[Node], T]", fallback: T) -> T:
        """Apply `reader`. If the node is empty, or after noting an error, give `fallback`."""
        if not self.is_empty:
            with self.checked():
                return reader(self)
        return fallback

    def each(self, parse: Callable[[str], T], most: int = limits.VALUES) -> list[T]:
        """Parse every phrase of a list, noting and skipping the bad ones."""
        phrases: list[Node] = self.read(Node.phrases, [])
        if len(phrases) > most:
            self.error(f"has {len(phrases):,} items; the limit is {most:,}")
            return []
        found = []
        for phrase in phrases:
            with phrase.checked():
                found.append(parse(phrase.text()))
        return found

    def table(self, key: Callable[[str], K], value: "Callable[[Node], T]") -> dict[K, T]:
        """Read a mapping, noting bad keys and values, and keys that mean the same."""
        found: dict[K, T] = {}
        lines: dict[K, int | None] = {}
        with self.checked():
            for key_node, value_node in self.pairs():
                with key_node.checked():
                    name = key(key_node.text())
                    if name in lines:
                        typed = quoted(key_node.text())
                        raise BadInput(f"{typed} is repeated; it is first on line {lines[name]}")
                    lines[name] = key_node.line
                    with value_node.checked():
                        found[name] = value(value_node)
        return found

    def fields(self, known: Iterable[str], what: str = "key") -> "Fields":
        """Read a mapping with a fixed set of keys."""
        keys = tuple(known)

        def meant(typed: str) -> str:
            usual = _OTHER_KEYS.get(fold(typed))
            return usual if usual and usual in keys else one_of(what, typed, keys)

        return Fields(self, self.table(meant, lambda node: node))

    def plain(self) -> Any:
        """Return the value without line numbers: text, lists and dicts."""
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {str(key.value): item.plain() for key, item in self.value.items()}
        return self.value

    def _expected(self, what: str) -> BadInput:
        if isinstance(self.value, str):
            found = quoted(self.value)
        elif self.value is None:
            found = "nothing"
        else:
            found = "a list" if isinstance(self.value, list) else "`key: value` pairs"
        return self.refusal(f"expected {what}, but found {found}")


class Fields(dict[str, Node]):
    """The keys that a mapping has. One that it lacks reads as an empty node."""

    def __init__(self, whole: Node, found: dict[str, Node]) -> None:
        super().__init__(found)
        self.whole = whole

    def __missing__(self, key: str) -> Node:
        return Node(None, self.whole.line, self.whole.report)

    def require(self, *keys: str) -> None:
        for key in keys:
            if self[key].is_empty:
                self[key].error(f"`{key}` is missing")
