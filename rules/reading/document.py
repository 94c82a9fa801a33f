"""From YAML or JSON text to nodes, within the stated limits."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from rules import limits
from rules.errors import BadInput, Problem
from rules.reading.decoding import STANDARD_INPUT, check_size, read_text, tidy
from rules.reading.node import Node, Report
from rules.reading.quoting import straighten
from rules.reading.words import quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TOO_DEEP = f"is nested deeper than the limit of {limits.NESTING} levels"
_THOUSANDS = re.compile(r"\d{3}\b")
_ENDS_IN_DIGITS = re.compile(r"(?:^|[\s¥,])\d{1,3}$")


def read_document(path: str | Path) -> Node:
    """Read a file, or standard input for `-`."""
    return document_at(path, read_text(path))


def document_at(path: str | Path, text: str) -> Node:
    """Parse text that was read from `path`."""
    if path == "-":
        return parse_document(text, STANDARD_INPUT)
    return parse_document(text, str(path), Path(path).parent)


def parse_document(text: str, name: str = "<text>", folder: Path = Path()) -> Node:
    """Parse text. Paths in it are relative to `folder`."""
    check_size(len(text), name)
    text = straighten(tidy(text))
    try:
        return _Builder(yaml.parse(text, _LOADER), Report(name, folder)).document()
    except (yaml.YAMLError, UnicodeError) as error:
        raise BadInput([_syntax_problem(error, text, name)]) from None


def read_data(path: Path) -> Any:
    """A data file of the package itself, which needs none of the forgiveness."""
    return yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class _Builder:
    """Builds nodes from parser events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, events: Iterator[Any], report: Report) -> None:
        self.events = events
        self.report = report
        self.count = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.deepest = 0

    def document(self) -> Node:
        found: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                found.append(self.node(event, 1))
        found = [node for node in found if not node.is_empty]
        if not found:
            raise BadInput([Problem("is empty", self.report.file, 1)])
        if len(found) > 1:
            raise found[1].refusal("a second document starts here; keep one to a file")
        return found[0]

    def node(self, event: Any, depth: int) -> Node:
        node = Node(None, event.start_mark.line + 1, self.report)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.refusal(f"nothing is named {quoted('&' + str(event.anchor))} above")
            target, size, height = self.anchors[str(event.anchor)]
            self.spend(node, size, depth + height)
            return target
        before, outer_deepest, self.deepest = self.count, self.deepest, depth
        self.spend(node, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            if len(event.value) > limits.TEXT_LENGTH and "\n" not in event.value:
                raise node.refusal(f"a text is over the limit of {limits.TEXT_LENGTH:,} letters")
            node.value = None if not event.style and event.value in _NULLS else event.value
            # Long text counts for more, or aliases could multiply it without bound.
            self.spend(node, len(event.value) // 100, depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self.children(depth))
        else:
            node.value = self.mapping(list(self.children(depth)), event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before, self.deepest - depth)
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self.node(event, depth + 1)

    def mapping(self, nodes: list[Node], in_braces: bool) -> dict[Node, Node]:
        pairs: dict[Node, Node] = {}
        merged: list[tuple[Node, Node]] = []
        last: Node | None = None
        for written, value in zip(nodes[::2], nodes[1::2], strict=True):
            # A copy, because an alias used twice as a key is still a repeated key.
            key = Node("null" if written.is_empty else written.value, written.line, self.report)
            if key.value == "<<":
                merged += value.pairs()
                continue
            if in_braces and value.is_empty and isinstance(key.value, str):
                if last and _THOUSANDS.match(key.value) and _ENDS_IN_DIGITS.search(str(last.value)):
                    last.value = f"{last.value},{key.value}"  # {red: 1,300}
                    continue
                if ":" in key.value:  # {red:700}
                    key.value, rest = key.value.split(":", 1)
                    value = Node(rest, key.line, self.report)
            if not value.is_text:
                value = Node(value.value, key.line, self.report)
            pairs[key] = last = value
        own = {key.value for key in pairs if key.is_text}
        return {key: value for key, value in merged if str(key.value) not in own} | pairs

    def spend(self, node: Node, size: int, depth: int) -> None:
        self.count += size
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise node.refusal(_TOO_DEEP)
        if self.count > limits.VALUES:
            raise node.refusal(f"has more than the limit of {limits.VALUES:,} values")


def _syntax_problem(error: Exception, text: str, name: str) -> Problem:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        cause, mark = error.problem or "", error.problem_mark
        if "nesting depth" in cause:
            return Problem(_TOO_DEEP, name, mark.line + 1)
        if "mapping values are not allowed" in cause:
            cause = "a `:` is out of place; check the indentation, or put the text in quotes"
        elif error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
            mark = error.context_mark
            cause = (
                "this line needs the form `key: value`"
                if "simple key" in (error.context or "")
                else f"the bracket or quote opened here is not closed properly ({cause})"
            )
        elif "did not find expected" in cause:
            cause += "; check the indentation"
        return Problem(f"not valid YAML: {cause}", name, mark.line + 1)
    found = re.search("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]", text)
    if found:
        line = text.count("\n", 0, found.start()) + 1
        return Problem(f"holds the control character {quoted(found[0])}", name, line)
    return Problem(f"not valid YAML: {' '.join(str(error).split())}", name, 1)
