"""From YAML or JSON text to nodes, within the stated limits."""

import re
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from rules import limits
from rules.english import quoted
from rules.errors import BadInput, Problem
from rules.reading.decoding import check_size, read_text
from rules.reading.node import TOO_LONG, Node, Report
from rules.reading.quoting import RESTORED
from rules.reading.repair import Repair

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TOO_DEEP = f"is nested deeper than the limit of {limits.NESTING} levels"
_THOUSANDS = re.compile(r"\d{3}\b")
_ENDS_IN_DIGITS = re.compile(r"(?:^|[\s¥,])\d{1,3}$")
_SYMBOLS = re.compile(r"[^\w\s\x00-\x7f]+")
_PLAIN_TAGS = re.compile(r"!|tag:yaml.org,2002:(?:str|int|float|bool|null|seq|map)")
_TIGHT_COLON = re.compile(r"\w(?:：|:[^\s/])")
_CUT_TEXT = re.compile(r"[\[{,:-] ?(\w[^\[\]{},:#\n]{0,60} #\w[^\]},\n]*)")

# Called with each warning about how a file was decoded or repaired, even if it is then refused.
on_doubt: ContextVar[Callable[[Problem], None]] = ContextVar("on_doubt", default=lambda _: None)


def read_document(path: str | Path) -> Node:
    """Read a file, or standard input for `-`."""
    name = "<stdin>" if path == "-" else str(path)
    text, guesses = read_text(path, name)
    report = Report(name, Path(path).parent, warnings=guesses, source=text)
    try:
        return _parse(report)
    finally:
        for doubt in report.warnings:
            on_doubt.get()(doubt)


def parse_document(text: str, name: str = "<text>", folder: Path = Path()) -> Node:
    """Parse text. Paths in it are relative to `folder`."""
    check_size(len(text), name)
    return _parse(Report(name, folder, source=text))


def _parse(report: Report) -> Node:
    repair, name = Repair(report.source), report.file
    report.warnings += [Problem(cause, name, line) for line, cause in repair.doubts]
    if len(re.findall("[\n\x85\u2028\u2029]%TAG", repair.text)) > limits.DIRECTIVES:
        raise BadInput([Problem(f"has over {limits.DIRECTIVES} `%TAG` directives", name, 1)])
    try:
        return _Builder(yaml.parse(repair.text, _LOADER), report).document()
    except (yaml.YAMLError, UnicodeError) as error:
        problem = _syntax_problem(error, repair.text, name)
        raise BadInput([_with_likely_cause(problem, report.source)]) from None


def read_data(path: Path) -> Any:
    """Return one of the package's own data files as plain values, with no repair or limits."""
    return yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class _Builder:
    """Builds nodes from parser events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, events: Iterator[Any], report: Report) -> None:
        self.events = events
        self.report = report
        self.count = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.deepest = 0
        self.scalar_end = 0
        self.digit_groups: set[Node] = set()  # the 300 of `1,300`, which YAML splits in brackets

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
        self.report.root = found[0]
        return found[0]

    def node(self, event: Any, depth: int) -> Node:
        node = Node(None, event.start_mark.line + 1, self.report)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.refusal(f"nothing is named {quoted('&' + str(event.anchor))} above")
            target, size, height = self.anchors[str(event.anchor)]
            self.count_against_limits(node, size, depth + height)
            return target
        before, outer_deepest, self.deepest = self.count, self.deepest, depth
        self.count_against_limits(node, 1, depth)
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            raise node.refusal("a `!` starts a YAML tag, which is not read; put the text in quotes")
        if isinstance(event, yaml.ScalarEvent):
            self.scalar(node, event)
            # Long text counts for more, or aliases could multiply it without bound.
            self.count_against_limits(node, len(event.value) // limits.LETTERS_PER_VALUE, depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = self.sequence(depth)
        else:
            node.value = self.mapping(list(self.children(depth)), event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before, self.deepest - depth)
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def scalar(self, node: Node, event: Any) -> None:
        text = event.value if event.value.isascii() else event.value.translate(RESTORED)
        if len(text) > limits.TEXT_LENGTH and max(map(len, text.split("\n"))) > limits.TEXT_LENGTH:
            raise node.refusal(TOO_LONG)
        runs = () if text.isascii() else _SYMBOLS.findall(text)
        if any(len(run) > limits.SYMBOLS_IN_A_ROW for run in runs):
            raise node.refusal(
                f"a text is over the limit of {limits.SYMBOLS_IN_A_ROW} accents or symbols in a row"
            )
        node.value = None if not event.style and text in _NULLS else text
        if text and not event.style:
            if event.start_mark.index == self.scalar_end + 1 and _THOUSANDS.match(text):
                self.digit_groups.add(node)
            self.scalar_end = event.end_mark.index

    def join_thousands(self, last: Node, rest: Node) -> bool:
        """Join the halves of a number like `{red: 1,300}`, and return whether they were one."""
        if rest not in self.digit_groups or not isinstance(last.value, str):
            return False
        if len(last.value) > 100 or not _ENDS_IN_DIGITS.search(last.value):
            return False
        last.value = f"{last.value},{rest.value}"
        return True

    def sequence(self, depth: int) -> list[Node]:
        items: list[Node] = []
        for item in self.children(depth):
            pair = items[-1].value if items else None  # as in `[red: 1,300]`
            values = list(pair.values()) if isinstance(pair, dict) and len(pair) == 1 else []
            if not (values and self.join_thousands(values[0], item)):
                items.append(item)
        return items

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
                if last and self.join_thousands(last, written):
                    continue
                if ":" in key.value:  # {red:700}
                    key.value, rest = key.value.split(":", 1)
                    value = Node(rest, key.line, self.report)
            if not value.is_text:
                value = Node(value.value, key.line, self.report)
            pairs[key] = last = value
        own = {key.value for key in pairs if key.is_text}
        return {key: value for key, value in merged if str(key.value) not in own} | pairs

    def count_against_limits(self, node: Node, size: int, depth: int) -> None:
        self.count += size
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise node.refusal(_TOO_DEEP)
        if self.count > limits.VALUES:
            raise node.refusal(f"has more than the limit of {limits.VALUES:,} values")


def _with_likely_cause(problem: Problem, typed: str) -> Problem:
    """Add to a syntax error any `#` that cut a line short, or any tab in the indentation."""
    lines = typed.splitlines()[: problem.line]
    tabbed = [number for number, line in enumerate(lines, 1) if re.match(" *\t", line)]
    if cut := _CUT_TEXT.search("\n".join(lines[-2:])):
        cause = f"a `#` starts a comment, unless in quotes: {quoted(chr(34) + cut[1] + chr(34))}"
    elif tabbed and "indentation" in problem.cause:
        cause = f"line {tabbed[-1]} starts with a tab, which counts as 4 spaces"
    else:
        return problem
    return replace(problem, cause=f"{problem.cause} ({cause})")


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
                else "the bracket or quote opened here is not closed properly"
            )
        elif "expected" in cause:
            cause = "this line does not fit those above; check the indentation"
        if _TIGHT_COLON.search("".join(text.split("\n")[mark.line : mark.line + 1])):
            cause += "; a key needs a plain `:` and then a space"
        return Problem(f"not valid YAML: {cause}", name, mark.line + 1)
    found = re.search("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]", text)
    if found:
        line = text.count("\n", 0, found.start()) + 1
        return Problem(f"holds the control character {quoted(found[0])}", name, line)
    return Problem(f"not valid YAML: {' '.join(str(error).split())}", name, 1)
