"""From the bytes that an editor saved to text that a YAML parser accepts."""

import codecs
import json
import re
import sys
from pathlib import Path

from rules import limits
from rules.errors import BadInput, Problem

STANDARD_INPUT = "<stdin>"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_GRID = re.compile(
    r"^(?P<key>(?P<indent> *+)\w++ *+:) *+(?P<style>[|>][-+]?)? *+(?:#.*+)?\n"
    r"(?P<rows>(?:(?P=indent) ++[-.~1-4](?:[ \t]++[-.~1-4])*+[ \t]*+(?:\n|\Z)){2,}+)"
    r"(?!\n*+(?P=indent) )",
    re.MULTILINE,
)


def read_text(path: str | Path) -> str:
    """The text of a file, or of standard input for `-`."""
    name = STANDARD_INPUT if path == "-" else str(path)
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput([Problem(f"cannot be read: {cause.lower()}", name)]) from None
    check_size(len(data), name)
    return decode(data, name)


def check_size(size: int, name: str) -> None:
    if size > limits.FILE_BYTES:
        raise BadInput([Problem(f"is larger than the limit of {limits.FILE_BYTES:,} bytes", name)])


def decode(data: bytes, name: str) -> str:
    encoding = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    # Unmarked text that is not UTF-8 is nearly always from an old Windows editor.
    for codec in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return data.decode(codec)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    raise BadInput([Problem("is not text that can be read; save it as UTF-8", name, line)])


def tidy(text: str) -> str:
    """Undo what editors and word processors do to YAML, keeping every line in its place."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
    if not text.isascii():
        text = _WIDE_SPACES.sub(" ", re.sub("[\ufeff\u200b]", "", text))
        text = re.sub(r"(?m)^( *)[–—•](?= )", r"\1-", text)
    text = re.sub(r"(?m)^```\w* *$", "", text)  # pasted from a Markdown page
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
    text = re.sub(r"(?m)^( *-)\t", r"\1 ", text)
    text = _GRID.sub(_as_block, text)
    # JSON writes an emoji as two escapes, which YAML refuses.
    return _SURROGATE_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)


def _as_block(grid: re.Match[str]) -> str:
    """Without `|`, YAML would run a map's rows together; and it refuses an indented first row."""
    rows = [row.strip() for row in grid["rows"].splitlines()]
    if not grid["style"] and all(row.startswith("-") for row in rows):
        return grid[0]  # a list of rows
    return f"{grid['key']} |\n" + "".join(f"{grid['indent']} {row}\n" for row in rows)
