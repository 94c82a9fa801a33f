"""Chips, spaces, cards and recipes as people type them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.hibachi.components import (
    CHIP_VALUES,
    RECIPE_CARDS,
    Chip,
    Components,
    Edition,
    Recipe,
    recipe_of,
)
from rules.reading.words import NUMBER_WORDS, fold, one_of, split_name, unknown, whole_number

_LONGEST_PHRASE = 4_000
_MOST_WORDS_IN_A_NAME = 4
_UNKNOWN_VALUE = ("?", "hidden", "face down", "face-down", "facedown")
# A box's own names come before these.
_OTHER_NAMES = {
    "meat": "beef steak",
    "mushroom": "shiitake",
    "noodles": "ramen udon",
    "shrimp": "prawn",
    "bonus-throw": "bonus-chip extra-throw",
    "bonus-ingredient": "bonus-card",
    "reserve": "reserve-recipe reserve-a-recipe reserving-a-recipe reserve-ingredient",
    "head-chef": "chef new-head-chef soy-sauce soy-sauce-bottle",
    "miss": "missed",
    "out": "out-of-play rim",
}
_NUMBER_WORDS = {"no": 0, "none": 0, "zero": 0, "a": 1, "an": 1} | NUMBER_WORDS

CHILI = r"chil{1,2}(?:ies|is?|es?|y)(?: cards?)?"  # a pattern, for every spelling
NEEDS_RETAIL = "only the retail edition has chilies; add `edition: retail`"

# Words that the notation uses between names, and that an ingredient's name therefore cannot.
KEYWORDS = frozenset(
    {*_NUMBER_WORDS, "and", "at", "bowl", "face", "for", "from", "in", "into", "knock", "knocking"}
    | {"knocks", "on", "onto", "reserved", "the", "to", "throw", "x"}
)


def chip_value(typed: str) -> int | None:
    """One of the six values, or None for `?`."""
    if fold(typed).strip("\"'") in _UNKNOWN_VALUE:
        return None
    try:
        value = whole_number(typed, 0, limits.MONEY)
    except BadInput:
        value = 0
    if value not in CHIP_VALUES:
        found = quoted(typed) if typed else "nothing"
        raise BadInput(f"a chip is 100, 200, 300, 400, 500, 600 or `?`, not {found}")
    return value


def spellings(name: str) -> tuple[str, ...]:
    """A name in the singular and the plural, without spaces or hyphens."""
    word = _squeezed(name)
    return word, f"{word}s", f"{word}es", word.removesuffix("s"), re.sub("y$", "ies", word)


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "").replace("_", "").replace("-", "")


def named(typed: str, names: Sequence[str]) -> str | None:
    """The name that was meant, in the singular or the plural, or by another word for it."""
    if typed in names:
        return typed
    return _by_spelling(tuple(names)).get(_squeezed(typed))


@lru_cache(maxsize=32)
def _by_spelling(names: tuple[str, ...]) -> dict[str, str]:
    others = [(other, name) for name in names for other in _OTHER_NAMES.get(name, "").split()]
    own = [(name, name) for name in reversed(names)]
    return {word: name for said, name in others + own for word in spellings(said)}


def tidy(typed: str) -> str:
    """A phrase in the form in which it is matched."""
    if len(typed) > _LONGEST_PHRASE:
        raise BadInput(f"{quoted(typed)} is over the limit of {_LONGEST_PHRASE:,} letters")
    return fold(typed)


@dataclass(frozen=True)
class Vocabulary:
    """The words of one game. Every method raises `BadInput` for what it cannot read."""

    players: tuple[str, ...]
    components: Components

    def player(self, typed: str) -> str:
        return one_of("player", typed, self.players)

    def ingredient(self, typed: str) -> str:
        if found := named(typed, self.components.ingredients):
            return found
        raise self._no_ingredient(typed)

    def _no_ingredient(self, typed: str) -> BadInput:
        if not re.fullmatch(CHILI, fold(typed)):
            return unknown("ingredient", typed, self.components.ingredients)
        retail = self.components.edition is Edition.RETAIL
        return BadInput(
            "a chili is not an ingredient: it has no bowl, cannot be sold, and is counted like "
            f"`chilies: {{red: 3}}`{'' if retail else ', with `edition: retail`'}"
        )

    def space(self, typed: str) -> str:
        spaces = self.components.spaces
        bare = re.sub(r"^(?:the|a) | (?:bowl|pot|(?:action )?space|action)$", "", tidy(typed))
        if found := named(typed, spaces) or named(bare, spaces):
            return found
        raise unknown("space", typed, spaces)

    def cards(self, typed: str) -> list[str]:
        """The cards, in order, in `egg meat`, `egg+meat`, `2 eggs and a fish` or `egg 2`."""
        if typed in self.components.ingredients:
            return [typed]
        found: list[str] = []
        for part in re.split(r"[,+&;、]| and ", tidy(typed)):
            # A count may come last only where no other card could claim it.
            found += self._run_of_cards(
                re.sub(r"^(\D+?)[ :]?(?<!x|×)(\d+) ?$", r"\1 x\2", part).split()
            )
            if len(found) > limits.CARDS:
                raise BadInput(f"has more than the limit of {limits.CARDS} cards")
        return found

    def _run_of_cards(self, words: list[str]) -> list[str]:
        found: list[str] = []
        while words and len(found) <= limits.CARDS:
            count, words = leading_count(words)
            for length in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
                if name := named(" ".join(words[:length]), self.components.ingredients):
                    break
            else:
                raise self._no_ingredient(words[0])
            words = words[length:]
            if words and (times := re.fullmatch(r"[x×](\d+)", words[0])):
                count, words = count * whole_number(times[1], 0, limits.CARDS), words[1:]
            found += [name] * count
        return found

    def recipe(self, typed: str) -> Recipe:
        cards = self.cards(typed)
        if len(cards) != RECIPE_CARDS:
            raise BadInput(
                f"a recipe is three ingredients, like `egg+meat+rice`, not {quoted(typed)}"
            )
        return recipe_of(cards)

    def chip(self, typed: str) -> Chip:
        """The chip in `blue 400`, `blue ?` or `blue hidden`."""
        chips = self.chips(typed)
        if len(chips) != 1:
            raise BadInput(f"expected one chip, like `blue 400`, not {quoted(typed)}")
        return chips[0]

    def chips(self, typed: str) -> list[Chip]:
        """One player's chips: `blue 400`, `red 600 100` or `400 blue`."""
        text = tidy(typed)
        try:
            owner, rest = split_name(text, self.players, or_last=True)
        except BadInput:
            joined = re.fullmatch(r"(.+?) ?(¥? ?\d00|\?|hidden)", text)  # `blue400`, or a slip
            if not joined:
                raise BadInput(f"expected a chip, like `blue 400`, not {quoted(typed)}") from None
            owner, rest = self.player(joined[1]), joined[2]
        rest = re.sub(r"\b(?:yen|and)\b|[¥+,]", " ", rest.replace("face down", "?"))
        return [Chip(owner, chip_value(word)) for word in rest.split() or [""]]


def leading_count(words: list[str]) -> tuple[int, list[str]]:
    """The count and the rest of `2 eggs`, `2x egg` or `two eggs`. With no number it is 1."""
    first, rest = words[0], words[1:]
    if rest and first in _NUMBER_WORDS:
        return _NUMBER_WORDS[first], rest
    if found := re.fullmatch(r"(-?\d+)[x×]?(.*)", first):
        name = [found[2], *rest] if found[2] else rest[1:] if rest[:1] in (["x"], ["×"]) else rest
        if name:
            return whole_number(found[1], 0, limits.CARDS), name
    return 1, words
