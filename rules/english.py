"""Writing English, and putting users' text into it safely."""

import re
from collections.abc import Iterable, Sequence

# Terminal escapes, and the marks that reverse the direction of what follows.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def one_line(text: str) -> str:
    """A user's text with a space for each line break or tab, and nothing else changed."""
    return " ".join(filter(None, (part.strip(" ") for part in re.split("[\t-\r]", text))))


def printable(text: str) -> str:
    """Spell out control characters, so that text stays text in a terminal or in XML."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str) -> str:
    """A user's words, cut to a length that fits in a message."""
    return f"`{printable(text if len(text) <= 60 else text[:57] + '...')}`"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def word_count(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def victory(winners: Sequence[str], would: bool = False) -> str:
    """`a wins`, `a and b share the victory` or `nobody wins`, or the same with `would`."""
    verb = "share the victory" if len(winners) > 1 else "win" if would else "wins"
    return f"{listed(winners) or 'nobody'} {'would ' if would else ''}{verb}"


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def counted(count: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
