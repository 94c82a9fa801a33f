"""Undoing what editors and word processors do to YAML's layout. The values stay as typed."""

import json
import re

from rules.english import quoted
from rules.reading.quoting import CURLY, GAP, GAPS, STRAIGHT, masked, plain_spaces, repair_flow_line
from rules.reading.words import fold

_PROSE = frozenset(
    "title subtitle author source reasoning introduction hints reason idea explanation".split()
)
# These refer to one another, so a comment that became part of one could break a file.
_NAMES = frozenset("players to_move turn hero head_chef aim id name puzzles file font".split())

_ENTRY = re.compile(
    rf"(?P<indent>{GAP}*+)(?P<dashes>(?:[-–—•](?:{GAP}++|$))*+)"
    rf"""(?:(?P<key>(?:{STRAIGHT}|{CURLY}){GAP}*+|[^"'“„‘\[{{#|>&*!](?:(?!{GAP}#).)*?)"""
    rf":(?:{GAP}++|$))?(?P<anchor>&\S+{GAP}*+)?(?P<value>.*)"
)
_NOT_PLAIN = re.compile(rf"""["'\[{{*!]|---|(?:{CURLY}){GAP}*+(?:#|$)""")
_COMMENT = re.compile(rf"(?<!{GAP})(?:{GAP}++|^)#")
_NUMBER = re.compile(rf"({GAP}?#\d.*?)(?:{GAP}#(?!\d).*)?")
_NUMBER_AFTER_QUOTES = re.compile(rf"({STRAIGHT}|{CURLY})({GAP}#\d.*)")
_DOUBTFUL = re.compile(rf"{GAP}*#+\w|{GAP}#{GAP}\d")
_BLOCK = re.compile(rf"[|>][-+\d]*{GAP}*+(?:#|$)")
_ROW = re.compile(r"[-.~1-4](?: [-.~1-4])*+")
_PLAYERS = re.compile(rf"(?im)^{GAP}*+players:.{{0,500}}(?:\n *-.{{0,100}}){{0,4}}")
_NUMBERED_NAME = re.compile(r"""\w+ #\d+(?=["'”]|[^\[\n]*\])""")


class Repair:
    """Repairs typed YAML as `text`, line for line. `doubts` lists warnings as (line, cause)."""

    def __init__(self, typed: str) -> None:
        text = re.sub(r"(?m)^```\w* *$", "", re.sub("\r\n?", "\n", typed).rstrip("\x1a\0"))
        players = _PLAYERS.search(text)
        for name in _NUMBERED_NAME.findall(players[0]) if players else ():
            text = text.replace(name, masked(name))
        self.lines = text.split("\n")
        self.doubts: list[tuple[int, str]] = []
        self.list_key = ""
        self.depth, self.quote = 0, ""
        at = 0
        while at < len(self.lines):
            if self.depth > 0 or self.quote:
                line = _indented(self.lines[at])
                self.lines[at] = self._bracketed(self.quote + line, len(self.quote))
                at += 1
            else:
                at = self._entry(at) if self.lines[at] else at + 1
        self.text = "\n".join(self.lines)

    def _bracketed(self, text: str, start: int = 0) -> str:
        text, opened, self.quote = repair_flow_line(text)
        self.depth += opened
        return text[start:]

    def _entry(self, at: int) -> int:
        """Repair a line, and any text that runs on below it. Return the next line's index."""
        entry = _ENTRY.match(self.lines[at])
        assert entry
        lead = _indented(entry["indent"]) + re.sub("[–—•]", "-", plain_spaces(entry["dashes"]))
        key, value = (entry["key"] or "").rstrip(GAPS), entry["value"]
        name = fold(key) or self.list_key
        column = len(lead) if key else len(lead.rstrip() or lead) - 1
        if key:
            lead += (
                f"{repair_flow_line(key)[0] if _NOT_PLAIN.match(key) else masked(key, chr(9))}: "
            )
        lead += plain_spaces(entry["anchor"] or "")
        if _NOT_PLAIN.match(value):
            if name in _PROSE and (cut := _NUMBER_AFTER_QUOTES.fullmatch(value)):
                self._doubt(at, cut[1], cut[2])
            self.lines[at] = lead + self._bracketed(value)
            return at + 1
        block, empty = _BLOCK.match(value), value[:1] in ("", "#")
        following = self._following(at) if empty and (key or entry["dashes"]) else None
        if following is not None and name in _PROSE and not following[: column + 1].isspace():
            empty = bool(key) and following[column : column + 1] == "-"  # else as in `title: #12`
        end = (
            self._end(at, column) if not empty or _ROW.fullmatch(fold(following or "")) else at + 1
        )
        below = self.lines[at + 1 : end]
        if key and (block or empty) and _is_map(below, bool(block)):
            self.lines[at:end] = [f"{lead}|", *(f"{' ' * column} {fold(row)}" for row in below)]
        elif block:
            self.lines[at:end] = [lead + plain_spaces(value), *_block_text(below, column)]
        elif empty:
            self.lines[at], self.list_key = lead + value, name
            return at + 1
        else:
            lines = [lead + self._plain(value, name, at)]
            for line in map(_indented, below):
                text = line.lstrip(" ")
                line = line.removesuffix(text)
                lines.append(line + self._plain(text, name * (text[:1] != "#"), at + len(lines)))
            self.lines[at:end] = lines
        return end

    def _following(self, at: int) -> str:
        """Return the next line that is not blank."""
        later = (self.lines[n] for n in range(at + 1, len(self.lines)))
        return _indented(next((line for line in later if line.strip(GAPS)), ""))

    def _end(self, at: int, column: int) -> int:
        """Return the index of the first line after `at` that is not indented beyond `column`."""
        for end in range(at + 1, len(self.lines)):
            line = _indented(self.lines[end])
            if line[: column + 1].strip(" "):
                return end
        return len(self.lines)

    def _plain(self, value: str, key: str, at: int) -> str:
        """Return an unquoted value without its comment. In prose, `#12` is no comment."""
        found = _COMMENT.search(value)
        text, comment = (value[: found.start()], value[found.start() :]) if found else (value, "")
        if key in _PROSE and (number := _NUMBER.fullmatch(comment)):
            kept, comment = number[1].rstrip(GAPS), ""
            if not re.fullmatch(r"\s?#\d+\W?", kept):
                self._doubt(at, text, kept, "part of the text, not as a comment; to be sure")
            text += masked(kept)
        elif (key in _PROSE or key in _NAMES) and _DOUBTFUL.match(comment):
            self._doubt(at, text, comment)
        text = text.rstrip(GAPS)
        return masked(text, "?" if text == "?" else "\t") + " #" * bool(comment)

    def _doubt(self, at: int, text: str, rest: str, reading: str = "a comment; to keep it") -> None:
        whole = quoted(json.dumps((text + rest).strip(), ensure_ascii=False))
        self.doubts.append((at + 1, f"{quoted(rest.strip())} is read as {reading}, write {whole}"))


def _indented(line: str) -> str:
    """Return the line, indented with plain spaces. A tab counts as up to four."""
    text = line.lstrip(GAPS)
    return plain_spaces(line.removesuffix(text).expandtabs(4)) + text


def _block_text(lines: list[str], column: int) -> list[str]:
    """Return a `|` block with the first line's indent made plain. Any further indent is text."""
    first = next((line for line in lines if line.strip(GAPS)), "")
    indent = first.removesuffix(first.lstrip(GAPS))
    if len(_indented(indent.rstrip("\u3000"))) > column:
        indent = indent.rstrip("\u3000")
    return [
        _indented(indent) + line[len(indent) :] if line.startswith(indent) else _indented(line)
        for line in lines
    ]


def _is_map(lines: list[str], in_block: bool) -> bool:
    """Return whether the lines are a map's rows, which need a `|` and an even indent."""
    rows = "\n".join(map(fold, lines)).rstrip().split("\n")
    is_list = not in_block and all(row.startswith("-") for row in rows)
    return len(rows) > 1 and not is_list and all(map(_ROW.fullmatch, rows))
