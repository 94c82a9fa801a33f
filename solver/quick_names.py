"""Players' names in one-line rulings, where no list of players says where a name ends.

A stray word taken into a name would make a new player and a wrong winner, so doubt is refused.
"""

import difflib
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rules.errors import BadInput
from rules.reading.players import player_name
from rules.reading.words import fold, quoted

COLOURS = frozenset("black blue brown gray green grey orange pink purple red white yellow".split())

_NUMBERED = ("player", "p", "seat", "team", "guest")
_NUMBER = re.compile(
    r"[x×]?\d+[x×]?|zero|one|two|three|four|five|six|seven|eight|nine|ten|hundred|thousand"
    r"|twice|double|both|pair|second|another|no|not|none|nothing"
)
_AFTER_NAME = re.compile(
    r"(?i)(?:['’]s?|\s+(?:has|have|had|got|gets|holds|with|took|collected|bids?|threw|throws"
    r"|plays|played|places|placed)(?: an?)?)*"
    r"[\s,;=>(–—-]*$"
)
# With a capital it may be part of a name, as in `An Nguyen`.
_ARTICLE = re.compile(rf"^(?:an?|the) |(?i:^(?:an?|the) (?=(?:{'|'.join(sorted(COLOURS))})$))")
_SHORTEST_MISSPELLING = 5  # shorter words are too often near a game word by chance


class Name(NamedTuple):
    text: str
    marked: bool  # a colon says where it ends
    argument: str


def read_name(typed: str, marked: bool, argument: str) -> Name:
    """The name in `blue's`, `the blue` or `blue has`."""
    text = player_name(typed)
    text = _AFTER_NAME.sub("", text, count=1) or text
    return Name(_ARTICLE.sub("", text), marked, argument)


def is_numbered(name: str) -> bool:
    """Whether it is like `Player 1`."""
    return bool(re.fullmatch(rf"(?:{'|'.join(_NUMBERED)}) #?\d", fold(name)))


def check_names(names: Sequence[Name], game_words: Collection[str], example: str) -> None:
    """Refuse a name that seems to have swallowed part of what is said about its player."""
    for name in names:
        if doubt := _stray_word(name, names, game_words) or _longer_twin(name, names):
            meant = " ".join(word[0].upper() + word[1:] for word in name.text.split())
            raise BadInput(
                f"in {quoted(name.argument)}: the player would be {quoted(name.text)}, {doubt}. "
                f'Write it like "{example}"; or if that is the name, as {quoted(meant + ":")}'
            )


def _words(name: Name) -> list[str]:
    return re.findall(r"[^\s,;:.+&/()_-]+", name.text)


def _folded(name: Name) -> list[str]:
    return [fold(word) for word in _words(name)]


def _stray_word(name: Name, names: Sequence[Name], game_words: Collection[str]) -> str | None:
    if fold(name.text) in ("the", "of", "and") and not name.marked:
        return "which is no name"
    words = _words(name)
    for place, typed in enumerate(words):
        word = re.sub("'s$", "", fold(typed))
        if name.marked and (len(words) == 1 or typed[0].isupper()):
            continue
        if word in game_words or word.removesuffix("s") in game_words:
            return f"but {quoted(typed)} is a word of the game"
        if name.marked:
            continue
        if _NUMBER.fullmatch(word) and not (place == len(words) - 1 and _in_a_series(name, names)):
            return f"but {quoted(typed)} looks like an amount"
        if place and typed.islower() and word not in _NUMBERED:
            if fold(words[place - 1]) in COLOURS or fold(words[place - 1]).endswith("'s"):
                return f"but {quoted(typed)} looks like an extra word"
            near = difflib.get_close_matches(word, game_words, n=1, cutoff=0.85)
            if near and len(word) >= _SHORTEST_MISSPELLING:
                return f"but {quoted(typed)} looks like {quoted(near[0])}"
    return None


def _in_a_series(name: Name, names: Sequence[Name]) -> bool:
    """`Player 1`, or `Spieler 1` beside a `Spieler 2`."""
    *stem, number = _folded(name)
    if stem and stem[-1] in _NUMBERED:
        return True
    others = (words for words in map(_folded, names) if words and words[:-1] == stem)
    return not COLOURS.intersection(stem) and any(
        words[-1] != number and _NUMBER.fullmatch(words[-1]) for words in others
    )


def _longer_twin(name: Name, names: Sequence[Name]) -> str | None:
    words = name.text.split()
    if name.marked and not any(word.islower() for word in (words[0], words[-1])):
        return None
    for other in names:
        whole, part = fold(name.text), fold(other.text)
        if whole != part and f" {part} " in f" {whole} ":
            return f"which is {quoted(other.text)} with extra words"
    return None
