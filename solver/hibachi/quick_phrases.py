"""The players of a one-line ruling, as they are typed on a command line."""

import re
from collections.abc import Sequence
from typing import Any

from rules.errors import BadInput
from rules.hibachi.components import CHIP_VALUES, RECIPES_TO_WIN, Chip, Recipe, default_components
from rules.hibachi.vocabulary import Vocabulary, chip_value, named, spellings, tidy
from rules.reading.players import check_seating
from rules.reading.words import fold, quoted, split_commas, split_name, unknown, whole_number
from solver.quick_names import Name, check_names, is_numbered, read_name

MOST_RECIPES = 18  # on the menu, or reserved by one player

_CLAUSES = {
    **dict.fromkeys(("cooked", "cooks"), "cooked"),
    **dict.fromkeys(("holds", "hold", "holding", "has", "hand"), "hands"),
    **dict.fromkeys(("reserved", "reserves", "reserve"), "reserved"),
}
# A single digit belongs to the name in `p1` and in `player 1 600`.
_FIRST_CHIP = r"(?=\s-\d|[¥￥?]|\d\d|(?<!\S)\d(?!\s+[¥￥]?\d00))"
_NOTHING = ("", "nothing", "none", "no cards")
_NO_CHIPS = re.compile(r"(?i)(?<=[\s:=])(?:none|nothing|no chips?)\s*$")
_GAME_WORDS = frozenset(
    {*_CLAUSES, *map(str, CHIP_VALUES), "chip", "yen", "money", "bowl", "market", "stock", "price"}
    | {"sell", "sold", "selling", "seller", "buy", "bought", "decline", "miss", "out", "bonus"}
    | {"face", "down", "facedown", "hidden", "head", "chef", "menu", "recipe", "card", "cook"}
)


def _checked(names: Sequence[Name], example: str) -> list[str]:
    ingredients = (word for name in default_components().ingredients for word in spellings(name))
    check_names(names, _GAME_WORDS.union(ingredients), example)
    return [name.text for name in names]


def seated(names: Sequence[str]) -> Vocabulary:
    """The words for these players. One player alone gets a neighbour who does nothing."""
    players = list(names)
    if len(players) == 1:
        players.append("nobody" if fold(players[0]) != "nobody" else "nobody else")
    return Vocabulary(check_seating(players), default_components())


def read_bidders(arguments: Sequence[str]) -> list[tuple[str, list[Chip]]]:
    """`red 600 100`, `player 1: 600, 100`, or a name alone for a player with no chips."""
    read = [_read_bidder(typed) for typed in arguments]
    names = _checked([name for name, _ in read], "red 600 100")
    return [(name, chips) for name, (_, chips) in zip(names, read, strict=True)]


def _read_bidder(typed: str) -> tuple[Name, list[Chip]]:
    text = _NO_CHIPS.sub("", typed)
    marked = bool(re.search("[:：=]", text))
    gap = "[:：=]" if marked else _FIRST_CHIP
    parts = [text] if is_numbered(text) else re.split(gap, text, maxsplit=1)
    if not parts[0].strip():
        raise BadInput(f'{quoted(typed)} has no name; put each player in quotes, as "red 600 100"')
    name, rest = read_name(parts[0], marked, typed), "".join(parts[1:])
    values = [
        chip_value(word) for word in re.sub(r"[¥,+]|\b(?:yen|and)\b", " ", tidy(rest)).split()
    ]
    if None in values:
        raise BadInput(f"the chips are face up by now, so {quoted(typed)} needs every value")
    if len(set(values)) < len(values):
        raise BadInput(f"a player has one chip of each value, unlike {quoted(typed)}")
    return name, [Chip(name.text, value) for value in values]


def read_amounts(
    phrases: Sequence[str], words: Vocabulary, most: int, default: int | None = None
) -> dict[str, int]:
    """`red 600` or `red=600`, for each of some players. A name alone means `default`."""
    amounts: dict[str, int] = {}
    for phrase in (part for typed in phrases for part in split_commas(typed)):
        name, rest = split_name(phrase.replace("=", " "), words.players)
        if name in amounts:
            raise BadInput(f"{name} is given twice")
        if not rest and default is None:
            raise BadInput(f"{quoted(phrase)} needs an amount, as in `{name} 600`")
        amounts[name] = default if not rest and default else whole_number(rest, 0, most)
    return amounts


def read_recipes(phrases: Sequence[str], words: Vocabulary) -> tuple[Recipe, ...]:
    """Recipes, with commas or spaces between them."""
    recipes = []
    for typed in phrases:
        text = re.sub(r" ?\+ ?", "+", tidy(typed))
        parts = re.split(r"[,; ]+(?:and )?", text) if "+" in text else [text]
        recipes += [words.recipe(part) for part in parts if part not in _NOTHING]
    if len(recipes) > MOST_RECIPES:
        raise BadInput(f"{len(recipes)} recipes in one place is over the limit of {MOST_RECIPES}")
    return tuple(recipes)


def split_cooks(arguments: Sequence[str]) -> list[tuple[str, str]]:
    """Each cook's name, and what is said about them."""
    read = [_split_cook(typed) for typed in arguments]
    names = _checked([name for name, _ in read], "red: cooked 2; holds egg meat rice")
    return [(name, said) for name, (_, said) in zip(names, read, strict=True)]


def _split_cook(typed: str) -> tuple[Name, str]:
    gap = rf"(?i)[:：]|[,;]?\s(?=(?:{'|'.join(_CLAUSES)})\b)"
    name, *rest = re.split(gap, typed.strip(), maxsplit=1)
    if "+" in name and not rest:
        raise BadInput(f"{quoted(typed)} is no player; give each recipe its own --menu")
    ingredients = default_components().ingredients
    if not rest and any(named(word, ingredients) for word in re.split(r"[\s,]+", name)[1:]):
        raise BadInput(f"write {quoted(typed)} like `red: cooked 2; holds egg meat rice`")
    marked = typed.strip().removeprefix(name).startswith((":", "："))
    return read_name(name, marked, typed), "".join(rest)


def read_cook(typed: str, words: Vocabulary) -> dict[str, Any]:
    """`cooked 2; holds egg meat rice; reserved fish+onion+rice`, by the key of a position."""
    found: dict[str, Any] = {}
    text = re.sub(r"\bhas (?=cooked|reserved)", "", tidy(typed))
    text = re.sub(r"(^|[;,] ?)(\d) cooked\b", r"\1cooked \2", text)
    for clause in re.split(rf";|,?(?: and)? (?=(?:{'|'.join(_CLAUSES)})\b)", text):
        word, _, rest = " ".join(clause.replace(":", " ").split()).partition(" ")
        if not word:
            continue
        if word not in _CLAUSES:
            raise unknown("word", word, ("cooked", "holds", "reserved"))
        key = _CLAUSES[word]
        if key in found and key != "reserved":
            raise BadInput(f"{quoted(word)} is given twice in {quoted(typed.strip())}")
        if key == "cooked":
            count = re.sub(r" recipes?$", "", rest)
            found[key] = whole_number(count, 0, RECIPES_TO_WIN - 1)
        elif key == "hands":
            found[key] = () if rest in _NOTHING else tuple(words.cards(rest))
        else:
            found[key] = read_recipes([*map("+".join, found.get(key, ())), rest], words)
    return found
