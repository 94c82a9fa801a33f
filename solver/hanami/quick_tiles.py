"""A tile as someone at the table describes it, without its owner."""

import re

from rules.errors import BadInput
from rules.hanami.model import Placed
from rules.hanami.tiles import SPECIAL, Kind, standard_tiles
from rules.hanami.vocabulary import Words, respell

_STATES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:turned |flipped )?(?:face-down|upside[ -]down)|\bflipped\b", "face-down"),
        (r"\bface[ -]?up\b|\bon land\b|(?<=boat \d) on (?:the )?water\b", ""),
        (r"\bon (?:the )?water\b", "taiyaki"),
        (r"\b(?:played |placed )?(?:as (?:an? )?boat|(?:as|by|with|via) taiyaki)\b", "taiyaki"),
        (r"\b(?:under|covered by|covered with) (?:an? |the )?cover\b", "covered"),
    )
)
_NO_DIFFERENCE = ("a", "an", "the", "my", "his", "her", "their", "own", "fast", "dango", "tile")
_BEFORE_OR_AFTER = ("face-down", "taiyaki", "covered", "special", *_NO_DIFFERENCE)


def read_described(text: str, owner: str) -> Placed:
    """`rice 2`, `a face-down rice 2`, `rice 3 as a boat` or `cover over rice 4`."""
    plain = respell(re.sub("[(),]", " ", text))
    # Only a player's own tile can be under their cover, so naming them again adds nothing.
    plain = re.sub(
        rf"\b(over|on|covering) {re.escape(respell(owner))}(?:'s)? (?=\D)", r"\1 ", plain
    )
    for pattern, replacement in _STATES:
        plain = pattern.sub(replacement, plain)
    words = Words(text)
    words.rest = plain.split()
    placed = _read_one(words, owner)
    if words.accept("over", "on", "covering"):
        placed = placed._replace(under=_read_one(words, owner).tile)
    words.finish("as boat", "face down", "over")
    return placed


def _read_one(words: Words, owner: str) -> Placed:
    said = _read_states(words)
    tile = words.tile(standard_tiles())
    said |= _read_states(words)
    if "special" in said and tile.kind not in SPECIAL:
        raise BadInput(f"the special tiles are draw, cover and copy, not {tile}")
    if "covered" in said:
        return Placed(owner, standard_tiles()[Kind.COVER], under=tile)
    return Placed(owner, tile, as_boat="taiyaki" in said, face_down="face-down" in said)


def _read_states(words: Words) -> set[str]:
    said = set()
    while words.peek() in _BEFORE_OR_AFTER:
        said.add(words.next("a word"))
    return said
