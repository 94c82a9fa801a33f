"""Hanami's words as people type them, read one at a time."""

import re
from dataclasses import replace

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.hanami.board import Direction, Space, beside
from rules.hanami.model import Ability
from rules.hanami.steps import Facing
from rules.hanami.tiles import NUMBERED, Kind, Tile, TileSet, Token, standard_tiles
from rules.reading.node import Node
from rules.reading.words import NUMBER_WORDS, fold, look_up, out_of_place, unknown, whole_number

AT = ("at", "on", "onto", "in")
FACING = r"(?:facing|faces|pointing|(?:point|aim)(?:s|ed|ing)?(?= at| to))(?: at| to| towards?)?"

_HYPHENATED = "|".join(
    f"({name.replace('-', ')[ _]?(')})" for name in (*Ability, "face-down") if "-" in name
)
_RESPELLINGS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(blossom|lantern|rice|cat|boat|ball)s?[-_]?(?=\d)", r"\1 "),
        (r"\b(\d+)[-_]?(?=blossom|lantern|rice|cat|boat)", r"\1 "),
        (r"\b(rice[ _-]?balls?|onigiri|rices)\b", "rice"),
        (r"\b(cherry[ _-]?blossoms?|sakura|blossoms|flowers?)\b", "blossom"),
        (r"\bpaper[ _-]?lantern", "lantern"),
        (r"\b(?:wild )?lucky[ _-]?cat|\bwild cat", "cat"),
        (r"\b(lantern|cat|boat|move|draw|cover)s\b", r"\1"),
        (r"\bcopies\b", "copy"),
        (r"\b(air ?planes?|aeroplanes?|plane)\b", "move"),
        (r"\b(blossom|lantern|rice|cat|boat|move|draw|cover|copy) (?:tile|effect)\b", r"\1"),
        (r"\b(blossom|lantern|rice) (?:celebration )?tokens?\b", r"\1"),
        (r"\btor(?:ii?|y)(?:[ _-]gate)?(?: card| ability)?\b", "torii"),
        (rf"(?<= ){FACING}(?= )", "facing"),
        (rf"\b(?:{_HYPHENATED})\b", lambda words: "-".join(filter(None, words.groups()))),
        (r"\b(north|south)[ _-](east|west)\b", r"\1\2"),
        (r"\bpasses\b", "pass"),
        (r"\b(?:swaps|swapping|switch(?:es)?|exchanges?)\b", "swap"),
        (r" ?(?:<-*>|↔|⇄) ?", " with "),
        (r" ?-+> ?", " to "),
        (r"@", " at "),
        (r"\.$", ""),
    )
)
_STRENGTH = re.compile(
    rf"(?:(?:of |with )?strength(?: of |[ -]))?(\d+|{'|'.join(NUMBER_WORDS)})"
    r"(?:[ -](?:strength|pips?))?(?: tile)?(?!\S)"
)
_COMPASS = ("north", "northeast", "southeast", "south", "southwest", "northwest")
_DIRECTIONS = {str(way): way for way in Direction} | dict(zip(_COMPASS, Direction, strict=True))
_KINDS = {kind.value: kind for kind in Kind}
_TOKENS = {token.value: token for token in Token}
_ABILITIES = {ability.value: ability for ability in Ability}


def respell(text: str) -> str:
    """Return the text in lower case, with every synonym replaced by the notation's word."""
    text = fold(text)
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return text.strip()


def separated(node: Node) -> Node:
    """Return a list typed as one text, with `and`, `+`, `&` and `/` made into separators."""
    if not isinstance(node.value, str):
        return node
    return replace(node, value=re.sub(r"(?i)\band\b|[+&/]", ";", node.value))


def read_token(text: str) -> Token:
    return look_up("token type", respell(text), _TOKENS)


def read_ability(text: str) -> Ability:
    return look_up("ability", respell(text), _ABILITIES)


def read_space(text: str) -> Space:
    """Return a well-formed space name, which need not be on any board."""
    match = re.fullmatch(r"([a-z]{1,3})[ -]?0*([1-9][0-9]{0,4})", fold(text))
    if not match:
        raise BadInput(f"expected a space, such as P8, but found {quoted(text)}")
    return match[1].upper() + match[2]


def read_tile(text: str, tile_set: TileSet) -> Tile:
    words = Words(text)
    tile = words.tile(tile_set)
    words.finish()
    if tile.strength > 1 and re.fullmatch(r"(?:\d|two|three|four)\D*(?<!pip)s", fold(text)):
        cause = f"could be one `{tile}` or {tile.strength} tiles; write each tile like `{tile}`"
        raise BadInput(f"{quoted(text)} {cause}")
    return tile


def tile_named(kind: Kind, strength: int, tile_set: TileSet) -> Tile:
    """Return the set's tile of that name, or a plain one if the set lacks it."""
    name = str(Tile(kind, strength))
    known = tile_set.by_name.get(name) or standard_tiles().by_name.get(name)
    return known or Tile(kind, strength, fast=kind is Kind.BOAT)


class Words:
    """A phrase, read from left to right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.rest = respell(text.replace(":", " ")).split()

    def peek(self) -> str:
        return self.rest[0] if self.rest else ""

    def accept(self, *words: str) -> bool:
        if self.peek() in words:
            self.rest.pop(0)
            return True
        return False

    def expect(self, *words: str) -> None:
        if not self.accept(*words):
            raise self.wanted(f"`{words[0]}`")

    def next(self, what: str) -> str:
        if not self.rest:
            raise self.wanted(what)
        return self.rest.pop(0)

    def finish(self, *could_follow: str) -> None:
        if not self.rest:
            return
        word = self.peek()
        known = {*_KINDS, *_ABILITIES, *respell(" ".join(could_follow)).split()}
        cause = out_of_place(word) if word in known else unknown("word", word, could_follow)
        raise BadInput(f"in {quoted(self.text)}: {cause}")

    def wanted(self, what: str) -> BadInput:
        found = f"but found {quoted(self.peek())}" if self.rest else "at the end"
        return BadInput(f"in {quoted(self.text)}: expected {what} {found}")

    def token(self) -> Token:
        return look_up("token type", self.next("a token type"), _TOKENS)

    def kind_and_strength(self) -> tuple[Kind, int]:
        """Read `rice 3`, `3 rice` or `a strength three rice`. An unwritten strength is 0."""
        self.accept("a", "an", "the", "my")
        strength = self._strength()
        kind = look_up("tile", self.next("a tile"), _KINDS)
        if strength and kind not in NUMBERED:
            raise BadInput(f"in {quoted(self.text)}: write `{kind}` with no number before it")
        strength = strength or self._strength()
        if kind in NUMBERED and not strength:
            raise self.wanted(f"a strength, as in `{kind} 2`,")
        return kind, strength

    def _strength(self) -> int:
        if not (found := _STRENGTH.match(" ".join(self.rest[:5]))):
            return 0
        del self.rest[: len(found[0].split())]
        return NUMBER_WORDS.get(found[1]) or whole_number(found[1], 1, limits.TILE_STRENGTH)

    def tile(self, tile_set: TileSet) -> Tile:
        kind, strength = self.kind_and_strength()
        tile = tile_named(kind, strength, tile_set)
        if strength not in (0, tile.strength):
            raise BadInput(f"the {kind} tile does not have strength {strength}; write `{kind}`")
        return tile

    def space(self) -> Space:
        word = self.next("a space")
        apart = word.isalpha() and self.peek().isdigit()
        return read_space(word + self.rest.pop(0) if apart else word)

    def located(self, anywhere: bool = False) -> Space | None:
        """Remove and return a space that is first or after `at`, or `anywhere` but `facing`."""
        for place, word in enumerate(self.rest):
            before = self.rest[place - 1] if place else ""
            digits = "".join(self.rest[place + 1 : place + 2])
            parts = (
                [word, digits] if re.fullmatch(r"[a-z]{1,2} \d+", f"{word} {digits}") else [word]
            )
            if word in (*AT, "of", "a") and not (word == "a" and before in AT):
                continue
            fits = before in ("", *AT) or (anywhere and before != "facing")
            if fits and re.fullmatch(r"[a-z]{1,3}-?\d+", "".join(parts)):
                del self.rest[place - (before in AT) : place + len(parts)]
                return read_space("".join(parts))
        return None

    def facing(self, origin: Space) -> Facing:
        """Read what follows `facing`: a space, or a direction in which no space has a name."""
        spaced_name = len(self.rest) > 1 and self.rest[1].isdigit()
        if self.peek() in _DIRECTIONS and not spaced_name:
            direction = _DIRECTIONS[self.rest.pop(0)]
            return beside(origin, direction) or direction
        return self.space()
