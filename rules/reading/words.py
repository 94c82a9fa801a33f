"""Reading words and numbers as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rules.english import listed, quoted
from rules.errors import BadInput

T = TypeVar("T")

_LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad"),
        "→": "->",
    }
)
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,3}(?:[,' _]\d{3})+|\d+)(?:\.00?)?", re.ASCII)
NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_CURRENCY = re.compile(r"^(?:(?:jp)?¥|jpy) ?| ?(?:¥|yen|jpy|円)$")


def fold(text: str) -> str:
    """Return the text as words are compared: one case, single spaces, plain punctuation."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)
    return " ".join(text.casefold().split())


def _squeeze(text: str) -> str:
    return re.sub(r"[ _-]", "", fold(text))


def unknown(what: str, typed: str, known: Iterable[str]) -> BadInput:
    """Return the error for a word that is not known, with the nearest one that is."""
    by_folded = {fold(word): word for word in known}
    if fold(typed) in by_folded:
        return out_of_place(typed)
    near = difflib.get_close_matches(fold(typed[:100]), by_folded, n=1)
    if near:
        advice = f"; did you mean {quoted(by_folded[near[0]])}?"
    elif 0 < len(by_folded) <= 24:
        advice = f"; expected {listed(by_folded.values(), 'or')}"
    else:
        advice = ""
    return BadInput(f"unknown {what} {quoted(typed)}{advice}")


def out_of_place(typed: str) -> BadInput:
    """Return the error for a known word in the wrong place."""
    return BadInput(f"{quoted(typed)} does not belong there")


def one_of(what: str, typed: str, known: Iterable[str]) -> str:
    """Return the known word that was meant, ignoring case, spaces, hyphens and underscores."""
    words = tuple(known)
    if typed in words:
        return typed
    for simplify in (fold, _squeeze):
        matches = _by_form(words, simplify).get(simplify(typed), [])
        if len(matches) == 1:
            return matches[0]
    raise unknown(what, typed, words)


@lru_cache(maxsize=128)
def _by_form(words: tuple[str, ...], simplify: Callable[[str], str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in words:
        found.setdefault(simplify(word), []).append(str(word))
    return found


def look_up(what: str, typed: str, known: Mapping[str, T]) -> T:
    """Return the value for the word that was meant."""
    return known[one_of(what, typed, known)]


def whole_number(typed: str, low: int, high: int) -> int:
    """Read `1300`, `1,300` or `¥1300`."""
    text = _CURRENCY.sub("", fold(typed))
    match = _WHOLE_NUMBER.fullmatch(text) if len(text) < 20 else None
    number = int(re.sub(r"\D", "", match[1])) if match else None
    if number is None or not low <= number <= high:
        raise BadInput(f"expected a whole number from {low:,} to {high:,}, not {quoted(typed)}")
    return number


def split_commas(text: str) -> list[str]:
    """Split a typed list. The comma in `1,300` does not split."""
    parts = re.split(r"[;\n，、]|,(?!\d{3}\b)|(?<!\d),", text)
    return [part.strip() for part in parts if part.strip()]


def split_name(text: str, names: Iterable[str], or_last: bool = False) -> tuple[str, str]:
    """Split `Anna Maria rice 3` into the player, by the longest name that fits, and the rest."""
    folded = fold(text)
    players = tuple(names)
    longest_first = sorted(players, key=lambda name: -len(fold(name)))
    for name in longest_first:
        rest = folded.removeprefix(fold(name))
        if rest != folded and (gap := re.match(r"(?:'s)?(?: ?: ?| |$)", rest)):
            return name, rest[gap.end() :]
    for name in longest_first if or_last else ():
        if last := re.search(rf",? (?:by |of |\()?{re.escape(fold(name))}\)?$", folded):
            return name, folded[: last.start()]
    raise unknown("player", text.split()[0] if text.split() else text, players)
