"""The tokeniser of one-line rulings.

Each known phrase becomes its *plain form*, one spelling for all the ways to say it: `twice` is
`x 2`, and a filler such as `the` is the empty string.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.reading.words import NUMBER_WORDS, fold, out_of_place
from solver.oneline import names

_MARKS = re.escape(",;:()[]+&/=<>.!?¥@'\"_-，、；：（）￥’‘“”–—→")
_PIECE = re.compile(rf"\d\d?,\d{{3}}(?!\d)|\d+(?:\.\d+)?|['’][sS]\b|[^\s\d{_MARKS}]+|\S")
_MOST_PIECES_IN_A_PHRASE = 5
_MOST_PIECES = 300
_MORE_NUMBERS = "seven eight nine ten eleven twelve thirteen".split()
POSSESSIVES = "my|his|her|their|our|own"
_EVERY_COMMAND = {
    ",": r"[,;、&/+.!()\[\]]|and|plus|then|but|vs|versus|against",
    ":": ":",
    "x": "x|×|times",
    "x 2": "twice",
    "2 x": "double|both|pair",
    "0": "zero|no|none|nothing",
    r"\1\2\3\4": r"(\d+)(?:\.00?|s)?|(\d\d?),(\d{3})|\((\d+)\)",
    **{str(number): word for number, word in enumerate([*NUMBER_WORDS, *_MORE_NUMBERS], 1)},
    "": rf"{POSSESSIVES}|an?|the|ha(?:s|ve|d)|gets|got|holds|took|collected|with|is|are|was|were"
    r"|of|on|at|in|to|by|for|from|plays?|played|places?|placed|puts?|uses?|used|using|also|only"
    r"|just|now|already|so far|still|'s?|->|[-=>@\"_]",
}


@dataclass(frozen=True)
class Grammar:
    """One command's vocabulary."""

    example: str
    phrases: Mapping[str, str]  # a plain form, and a pattern for the ways to say it
    piece: Callable[[str], str | None]  # the plain form of a piece of the game
    words: Collection[str]  # those to suggest for a misspelt one
    amounts: Collection[str] = ()  # never part of a name, even in `red600`
    headings: Collection[str] = ()  # before a name, they are said of no player
    adjectives: Collection[str] = ()  # before a name, they are said of that player
    link: str = "(?!)"  # a name after this is only mentioned, as in `copy of green cat 2`

    def plain(self, typed: str) -> str | None:
        if typed in names.ALSO_NAMES:
            return None
        for form, pattern in (*self.phrases.items(), *_EVERY_COMMAND.items()):
            if found := re.fullmatch(pattern, fold(typed)):
                return found.expand(form)
        return self.piece(fold(typed)) if typed[0].isalpha() and typed[-1].isalpha() else None


class Word(NamedTuple):
    plain: str | None  # None if it is unknown; empty if it adds nothing
    typed: str
    start: int
    end: int


@dataclass
class Statement:
    """What is said of one player, or with no `name`, of the table."""

    typed: str
    name: str = ""
    marked: bool = False  # a colon says where the name ends
    text: str = ""  # plain forms, each followed by a space; `@0` is the first of `mentioned`
    mentioned: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def take(self, *patterns: str) -> re.Match[str] | None:
        """The first match of any of `patterns`, tried in order. It is removed from `text`."""
        for pattern in patterns:
            if found := re.search(rf"(?<!\S)(?:{pattern}) ", self.text):
                self.text = f"{self.text[: found.start()]}, {self.text[found.end() :]}"
                return found
        return None

    def rewrite(self, pattern: str, replacement: str) -> None:
        self.text = re.sub(pattern, replacement, self.text)

    def warn(self, warning: str) -> None:
        self.warnings.append(f"in {quoted(self.typed)}: {warning}")

    def error(self, cause: str) -> BadInput:
        return BadInput(f"in {quoted(self.typed)}: {cause}")

    def finish(self) -> None:
        """Raise `BadInput` if any word has not been taken."""
        if left := " ".join(self.text.replace(",", " ").split()):
            raise _left_over(left)

    def counts(self, text: str, item: str, before: bool) -> Iterator[tuple[str, int]]:
        """Items and their counts. A count between two items goes with the later if `before`."""
        text = re.sub(rf"({item}) x (\d+)\b(?! x)|(\d+) x ({item})", r", \2\3 \1\4 ,", text)
        for part in filter(None, map(str.strip, text.split(","))):
            first, last = part[0].isdigit(), part.split()[-1].isdigit()
            leads = first or (before and not last)
            pattern = rf"(?P<item>{item})(?: (?P<count>\d+))?"
            pattern = rf"(?:(?P<count>\d+) )?(?P<item>{item})" if leads else pattern
            if (left := re.sub(pattern, "", part).strip()) not in ("", "0"):
                raise _left_over(left)
            if not first and not last and (run := re.search(r"(\S+) (\d+) (\S+)", part)):
                one, count, other = (word.lstrip("#") for word in run.groups())
                read, unread = (other, one) if leads else (one, other)
                self.warn(
                    f"that is read as {count} {read}, not {count} {unread}; a comma would say which"
                )
            yield from ((m["item"], int(m["count"] or 1)) for m in re.finditer(pattern, part))


def _left_over(words: str) -> BadInput:
    if words.replace(" ", "").isdigit():
        return BadInput(f"cannot tell what {quoted(words)} is a count of")
    return out_of_place(words.replace("#", ""))


def scan(text: str, grammar: Grammar) -> list[Word]:
    """`text` as words, longest known phrase first. `R2-D2` is one unknown word."""
    pieces = [piece.span() for piece in _PIECE.finditer(text[: limits.TEXT_LENGTH])]
    if len(text) > limits.TEXT_LENGTH or len(pieces) > _MOST_PIECES or re.search(r"\d{40}", text):
        raise BadInput(f"{quoted(text)} is over the limit of {_MOST_PIECES} short words")
    if odd := re.search(r"(?<![^\s:=])(?:-\d+|\d+\.(?!00?\b)\d+)", text):
        raise BadInput(f"in {quoted(text)}: {quoted(odd[0])} is no amount that the game has")
    words: list[Word] = []
    while pieces:
        for length in range(min(len(pieces), _MOST_PIECES_IN_A_PHRASE), 0, -1):
            start, end = pieces[0][0], pieces[length - 1][1]
            plain = grammar.plain(text[start:end]) if fold(text[start:end]) else ""
            if plain is not None:
                break
        word = Word(plain, text[start:end], start, end)
        del pieces[:length]
        while words and words[-1].end == word.start and _joined(words[-1], word, grammar):
            start = words.pop().start
            word = Word(None, text[start:end], start, end)
        words.append(word)
    return words


def _joined(first: Word, second: Word, grammar: Grammar) -> bool:
    return None in (first.plain, second.plain) and not any(
        word.plain in grammar.amounts or re.search(r"[,;、:=+/\"()]|^'s$", fold(word.typed))
        for word in (first, second)
    )
