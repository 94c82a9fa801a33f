"""Players' names in one-line rulings, where no list of players says where a name ends.

A stray word taken into a name would make a new player and a wrong winner. So a name that must be
a mistake is refused, and one that may be gets a warning.
"""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rules.english import quoted
from rules.errors import BadInput
from rules.reading.players import player_name
from rules.reading.words import fold

COLOURS = frozenset("black blue brown gray green grey orange pink purple red white yellow".split())

_NUMBERED = "player|p|seat|team|guest"
_NAME_WORDS = frozenset(
    f"{_NUMBERED}|dark|light|pale|my|his|her|their|our|of|the|de|del|da|di|du|dos|la|le|van|von"
    "|der|den|bin|ibn|al|el|y|jr|sr|mr|mrs|ms|dr|aunt|uncle|san|chan|kun".split("|")
)
ALSO_NAMES = ("Cash", "Tori", "Won")  # with a capital, these are no words of a game
_NO_NAMES = ("the", "of", "and")
_ACCENTS = "[\u0300-\u036f]"


class Name(NamedTuple):
    text: str
    marked: bool  # a colon says where it ends
    argument: str


def tidied(typed: str) -> str:
    """The name in `blue's` or `the blue`."""
    name = re.sub(r"(?i)(?:['’]s?|->|[\s–—-])+$", "", typed) or typed
    first, _, rest = name.partition(" ")
    is_article = (fold(first) if fold(rest) in COLOURS else first) in ("a", "an", "the")
    return player_name(rest if rest and is_article else name)


def is_numbered(name: str) -> bool:
    """Whether it is like `Player 1` or `Team B`."""
    return bool(re.fullmatch(rf"(?:{_NUMBERED}) ?#?(?:\d|[a-z]|one|two|three|four)", fold(name)))


def could_be_one(typed: str, plain: str) -> bool:
    """Whether a known word could be a name, as `a` and `Sakura` can."""
    return (
        typed.isalpha()
        and typed not in _NO_NAMES
        and (not plain or not typed[1:].islower() or typed.istitle())
    )


def continues(stem: str, typed: str, plain: str, heads: Sequence[Sequence[str]]) -> bool:
    """Whether a known word belongs to the name: `Player A`, or `Spieler 1` beside `Spieler 2`."""
    if fold(stem) in COLOURS:
        return False
    if not plain.isdigit():
        surname = typed.istitle() and (
            len(typed) < 3 or not (plain or re.search("(?:s|ed|Have|Had|Got|With|The)$", typed))
        )
        return surname or is_numbered(f"{stem} {typed}")
    series = {head[-1] for head in heads if head[:-1] == [fold(stem)]}
    return len(series) > 1 or bool(
        re.fullmatch(rf"(?:{_NUMBERED}) #?[1-9]", f"{fold(stem)} {plain}")
    )


def misspelling(words: Sequence[str], known: Collection[str], cutoff: float = 0.75) -> str | None:
    """A "did you mean" message for the first of `words` that is nearly a known one, or None."""
    for word in (word for word in map(fold, words) if word not in COLOURS):
        near = difflib.get_close_matches(word, known, n=1, cutoff=cutoff)
        if near and near != [word]:
            return f"{quoted(word)} is unknown; did you mean {quoted(near[0])}?"
    return None


def warnings(names: Sequence[Name], game_words: Collection[str], example: str) -> list[str]:
    """Warnings of stray words and near-identical names. A certain mistake raises `BadInput`."""
    found = []
    for name in names:
        lead = f"in {quoted(name.argument)}: the player"
        if mistake := _mistake(name, names, game_words):
            meant = " ".join(word[0].upper() + word[1:] for word in name.text.split())
            raise BadInput(
                f"{lead} would be {quoted(name.text)}, {mistake} "
                f'Write it like "{example}"; or if that is the name, as {quoted(meant + ":")}'
            )
        if stray := next(_stray_words(name, names, game_words), None):
            found.append(
                f"{lead} is read as {quoted(name.text)}, though {quoted(stray)} may be a stray "
                "word; a colon after the name says that it is not"
            )
    for pair in combinations({fold(name.text): name.text for name in names}.values(), 2):
        if _nearly_equal(*pair):
            first, second = map(quoted, pair)
            found.append(f"{first} and {second} are read as two players; is one a misspelling?")
    return found


def _mistake(name: Name, names: Sequence[Name], game_words: Collection[str]) -> str | None:
    """Why `name` cannot be what was meant, or None."""
    words = re.findall(r"[^\s,;:.+&/()_-]+", name.text)
    for before, word in zip(words, words[1:] * (not name.marked), strict=False):
        if word.islower() and not re.fullmatch(_NUMBERED, word):
            if len(word) > 4 and (near := misspelling([word], game_words, cutoff=0.85)):
                return f"but {near}"
            if fold(before) in COLOURS or fold(before).endswith("'s"):
                return f"but {quoted(word)} looks like an extra word."
    if not name.marked or any(word.islower() for word in words[:1] + words[-1:]):
        for other in names:
            whole, part = fold(name.text), fold(other.text)
            if whole != part and f" {part} " in f" {whole} ":
                return f"which is {quoted(other.text)} with extra words."
    return None


def _stray_words(name: Name, names: Sequence[Name], game_words: Collection[str]) -> Iterator[str]:
    words = name.text.split()
    if not name.marked:
        letters = {other.text for other in names if len(other.text) == 1}
        if fold(name.text) in game_words or (name.text in ("a", "an") and letters <= {"a"}):
            yield name.text
    others = [word for word in words if fold(word) not in _NAME_WORDS | COLOURS]
    if len(words) > 1 and not is_numbered(name.text):
        if COLOURS.intersection(words):
            yield from others
        if not name.marked:
            yield from (
                word for word in others[::-1] if word.islower() or word == "&" or "," in word
            )


def _nearly_equal(first: str, second: str) -> bool:
    """Whether two names differ by one typo or abbreviation. `Tom` and `Tim` do not."""
    decomposed = (unicodedata.normalize("NFD", fold(name)) for name in (first, second))
    ours, theirs = (re.findall(r"[^\W_]+", re.sub(_ACCENTS, "", name)) for name in decomposed)
    if "".join(ours) == "".join(theirs):
        return bool(ours)
    differing = [pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]]
    if len(ours) != len(theirs) or len(differing) > 1:
        return False
    short, long = sorted(differing[0], key=len)
    if {short, long} <= COLOURS:
        return {short, long} == {"gray", "grey"}
    if re.search(r"\d", short + long) or (is_numbered(short) and is_numbered(long)):
        return False
    is_cut = long.startswith(short) or set(short) <= set(long) - set("aeiou")  # `gr`, `blk`
    if long in COLOURS and short[0] == long[0] and is_cut:
        return True
    colour = bool({short, long} & COLOURS)
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    swapped = long[:at] + long[at : at + 2][::-1] + long[at + 2 :] == short
    dropped, replaced = (short[at + skip :] == long[at + 1 :] for skip in (0, 1))
    if len(short) < 3 or not short.islower():
        return False
    if at == 0:
        return swapped or (colour and len(long) > 3 and short != "red" and (dropped or replaced))
    return swapped or dropped or (replaced and (colour or len(short) > 3))
