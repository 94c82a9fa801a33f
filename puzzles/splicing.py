"""Setting keys in the text of an author's file, with every comment and other line kept."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

from rules.errors import BadInput
from rules.json_text import json_object, to_json, with_types
from rules.reading.document import parse_document
from rules.reading.node import Node
from rules.record import Record
from rules.writing import to_yaml

_COMMENT = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|(?<!\w)'[^']*+'|[^#]|(?<=\S)#)*+(#.*)""")


def with_keys(
    source: str,
    record: Record[Any, Any],
    values: Mapping[str, Any],
    dropped: Collection[str] = (),
    keep_old: bool = False,
    in_place: bool = False,
) -> str:
    """Any old values of these keys go, as do the `dropped`; the new ones are added at the end.

    With `keep_old`, the lines that go stay as comments. With `in_place`, a new value stands where
    the old one did.
    """
    pairs = record.notes.whole.pairs()
    going = [record.notes[key] for key in (*values, *dropped)]
    gone = {key.text() for key, value in pairs if value in going}  # as the author spelt them
    if (data := json_object(source)) is not None:
        return to_json({key: data[key] for key in data if key.strip() not in gone} | dict(values))
    kept = {key.text(): value.plain() for key, value in pairs if key.text() not in gone}
    lines = re.split(r"\r\n|\r|\n", source.rstrip())
    as_comments = _commented if keep_old else _comments
    places = {value.line: key for key in values if in_place and (value := _key_of(record, key))}
    spliced = "\n".join(_spliced(lines, record, values, gone, as_comments, places)) + "\n"
    with suppress(BadInput):
        if parse_document(spliced).plain() == kept | parse_document(to_yaml(values)).plain():
            return spliced.replace("\n", "\r\n") if "\r\n" in source else spliced
    # YAML too tangled to edit by lines is written afresh under its comments.
    comments = "".join(f"{comment}\n" for comment in as_comments(lines))
    return comments + to_yaml(with_types(kept) | dict(values))


def _key_of(record: Record[Any, Any], name: str) -> Node | None:
    return next((k for k, value in record.notes.whole.pairs() if value is record.notes[name]), None)


def _comments(lines: list[str]) -> list[str]:
    return [found[1] for line in lines if (found := _COMMENT.match(line))]


def _commented(lines: list[str]) -> list[str]:
    return [line if line.lstrip()[:1] in ("", "#") else f"# {line}" for line in lines]


def _recommented(new: list[str], old: list[str]) -> list[str]:
    """The new lines, with each old comment by the entry that it was by, or else at the end."""
    result: list[str] = []
    waiting: list[str] = []  # comments on lines of their own, and those whose entry has gone
    rest = list(new)
    for line in old:
        found = _COMMENT.match(line)
        code = (line[: found.start(1)] if found else line).rstrip()
        # A step is known by its whole line, and any other entry by its key.
        start = code.strip() if code.lstrip().startswith("-") else code.strip().split(":")[0] + ":"
        place = next((n for n, it in enumerate(rest) if it.lstrip().startswith(start)), None)
        if ":" not in code or place is None:
            waiting += [found[1] if code else line] if found else []
            continue
        result += [*rest[:place], *waiting, rest[place] + line[len(code) :].rstrip()]
        waiting, rest = [], rest[place + 1 :]
    return [*result, *rest, *waiting]


def _spliced(
    lines: list[str],
    record: Record[Any, Any],
    values: Mapping[str, Any],
    gone: Collection[str],
    as_comments: Callable[[list[str]], list[str]],
    places: Mapping[int | None, str],
) -> list[str]:
    keys = [key for key, _ in record.notes.whole.pairs()]
    starts = [(key.line or 1) - 1 for key in keys]
    markers = (n for n in range(starts[-1], len(lines)) if lines[n].rstrip() in ("...", "---"))
    end = next(markers, len(lines))
    first = lines[starts[0]]
    indent = first[: len(first) - len(first.lstrip(" "))]

    def written(names: Iterable[str]) -> list[str]:
        chosen = {name: values[name] for name in names}
        return [indent + line for line in to_yaml(chosen).splitlines()] if chosen else []

    result = lines[: starts[0]]
    for key, start, stop in zip(keys, starts, [*starts[1:], end], strict=True):
        block = lines[start:stop]
        if key.line in places and as_comments is _comments:
            result += _recommented(written([places[key.line]]), block)
            continue
        result += written([places[key.line]] if key.line in places else [])
        result += as_comments(block) if key.text() in gone else block
    return [*result, *written(name for name in values if name not in places.values()), *lines[end:]]
