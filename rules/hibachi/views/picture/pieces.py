"""Hibachi's ingredients, recipes and chips."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.drawing.figure import Figure, centred, row
from rules.drawing.marks import MARK_SIZE, Mark
from rules.drawing.palette import INK, PAPER, SOFT_INK
from rules.drawing.pictogram import Pictogram, dot
from rules.drawing.svg import Svg, at, joined, path, tag, text, text_width
from rules.hibachi.components import Recipe

_BOWL = "M-10 1H10Q9.5 7.5 4 8.5V10H-4V8.5Q-9.5 7.5-10 1Z"
_DISH = "M-8-5H8Q8 2.5 3 4V6H-3V4Q-8 2.5-8-5Z"

_LETTERS_WIDTH, _LARGEST_LETTERS = 15.5, 13
_TINTS = (
    "#fde3a7",
    "#cfe8f5",
    "#d9efc8",
    "#f6d3df",
    "#e2d9f3",
    "#fbd5bb",
    "#c9ece4",
    "#e9e4d8",
    PAPER,
)

PICTOGRAMS = {
    "broccoli": Pictogram(
        "M-5.5 2.5A4.4 4.4 0 1 1-5.3-6A5.6 5.6 0 0 1 5.3-6A4.4 4.4 0 1 1 5.5 2.5"
        "L2.5 4L3 10H-3L-2.5 4Z",
        "M-5.5 2.5Q0 0 5.5 2.5M0 1.5V5M-3.5-3.5q1.5-1.5 3 0M2-2.5q1.5-1.5 3 0",
        "M-5.1 2.6Q0 .3 5.1 2.6L2.1 3.8L2.6 9.6H-2.6L-2.1 3.8Z",
        "#3f9a52",
        "#cfe8a8",
    ),
    "egg": Pictogram(
        "M-9.5-1C-10-8-3-10.5 2-8.5C6-7 10.5-5.5 10 .5C9.5 5 5.5 5.5 3.5 8C0 11.5-9 8-9.5-1Z",
        dot(0, -0.5, 4.2),
        dot(0, -0.5, 4.2),
        patch_colour="#f7b81c",
    ),
    "fish": Pictogram(
        "M-10.5 0Q-3-10 5-1.6L10.5-5.5L9 0L10.5 5.5L5 1.6Q-3 10-10.5 0Z",
        "M-4.2-3.8Q-2.2 0-4.2 3.8",
        dot(-6.6, -0.8, 0.95),
        "#7fb8e0",
    ),
    "meat": Pictogram(
        "M-10 2C-10.5-3-5-3.5-3-6C1-10.5 10-8.5 10-1C10 6 3 8-3 8C-7 8-9.8 6-10 2Z",
        "M-7 3L-4.5 .5M-3.5 5L-.5 2",
        dot(3.6, -1.8, 2.7),
        "#c8483c",
        PAPER,
    ),
    "mushroom": Pictogram(
        "M-10 1.5C-10-12.5 10-12.5 10 1.5H3L4 8.5Q0 11-4 8.5L-3 1.5Z",
        "M-3 1.5H3",
        "M-2.6 1.5H2.6L3.5 8.3Q0 10.3-3.5 8.3Z"
        + dot(-4.5, -2.8, 1.3)
        + dot(0.5, -5.3, 1.4)
        + dot(5, -2.2, 1.2),
        "#96603a",
        "#f6ead3",
    ),
    "noodles": Pictogram(
        _BOWL + "M-5.5 1V-7.5H3.5V1Z",
        "M-10.5-8.8L10.5-6.2M-10.5-6.8L10.5-8.6M-2.5-7V1M.5-7V1",
        "M-5.1 .6V-7.1H3.1V.6Z",
        "#d4602a",
        "#f9df84",
    ),
    "onion": Pictogram(
        "M-2.5-10.5L0-8.5L2.5-10.5L1.8-6C12-2 10.5 9 0 9S-12-2-1.8-6Z",
        "M-1.2-5C-6.5 0-5.5 6-1.5 8.8M1.2-5C6.5 0 5.5 6 1.5 8.8M-2 10.5L0 9L2 10.5",
        colour="#c9a0d8",
    ),
    "rice": Pictogram(
        _BOWL + "M-8.5 1C-9-12 9-12 8.5 1Z",
        "M-4.5-2l1.3-1M-.8-5.5l1.6 .3M3.2-2.8l1.3 1M-.6-1.5h1.2",
        "M-9.5 1.4H9.5Q9 7.2 3.6 8.1V9.6H-3.6V8.1Q-9 7.2-9.5 1.4Z",
        patch_colour="#2d4a78",
    ),
    "shrimp": Pictogram(
        "M-9-5.5Q-3-9.5 2-8.5C12-6.5 12 7.5 1 8L-4.5 10.5L-3.5 6.5L-6 3.5L0 4.2"
        "C5 3.5 4.5-1.5 0-1.5Q-5-1.5-9-5.5Z",
        "M1.8-8.4L.5-1.6M7.5-5L3-.3M9.2 1.5L3.6 1.5M5.8 6.5L2.2 3.6M-9-5.5Q-10.5-1-7 1",
        dot(-3.6, -5.4, 0.9),
        "#f79a7c",
    ),
}

# Not among `PICTOGRAMS`: a chili card is no ingredient.
_CHILI = Pictogram(
    "M2-5.5C6-8 10-4.5 8 0C5.5 6-2 10-10.5 8.5C-4 5.5-1.5-1 2-5.5Z"
    "M4.8-6.3Q5-9.5 8-10.5L9-8.8Q6.8-8 6.6-5.9Z",
    "M1.6-4.8Q3.5-3 5-4.2Q6-2.4 8.3-3",
    "M2-5.2C4.5-7 8-6 8.2-3.2Q6-2.6 5-4.4Q3.5-3.2 2-5.2Z",
    "#d8281e",
    "#3f9a52",
)


def ingredient_art(name: str, among: Sequence[str], least_text: float = 0) -> Svg:
    """The picture of one of a box's ingredients, centred on the origin, or else a lettered disc.

    Wide letters are shrunk to fit the disc, but at `least_text` the disc is widened instead.
    """
    if name in PICTOGRAMS:
        return PICTOGRAMS[name].coloured()
    lettered = letters(tuple(sorted({name, *among} - PICTOGRAMS.keys())))
    caption, tint = lettered[name], _TINTS[list(lettered).index(name) % len(_TINTS)]
    width = text_width(caption, 1, bold=True)
    size = min(_LARGEST_LETTERS, max(_LETTERS_WIDTH / width, least_text))
    across = 20 + max(0, size * width - _LETTERS_WIDTH)
    box = {"x": -across / 2, "y": -10, "width": across, "height": 20, "rx": 10}
    disc = tag("rect", **box, fill=tint, stroke=INK, stroke_width=0.9)
    return joined([disc, text(caption, 0, size * 0.33, size, bold=True)])


@lru_cache(maxsize=16)
def letters(names: tuple[str, ...]) -> dict[str, str]:
    """Two letters for each name, and never the same for two: `Tf` for tofu and `Tm` for tomato."""

    def choices(name: str) -> list[str]:
        first, *others = re.split("[ -]", name)
        seconds = [*(word[0].upper() for word in others), *"".join((first, *others))[1:]]
        return [name[0].upper() + second for second in seconds or [""]]

    found: dict[str, str] = {}
    for name in names:
        usual = [choices(other)[0] for other in names if other != name]
        taken = {caption.lower() for caption in (*usual, *found.values())}
        numbered = f"{name[0].upper()}{len(found) + 1}"
        found[name] = next((each for each in choices(name) if each.lower() not in taken), numbered)
    return found


def ingredient_figure(name: str, among: Sequence[str], size: float = 26) -> Figure:
    return centred(size, size, at(0, 0, ingredient_art(name, among), scale=size / 22))


def chili_figure(size: float = 26) -> Figure:
    return centred(size, size, at(0, 0, _CHILI.coloured(), scale=size / 22))


def recipe_figure(recipe: Recipe, among: Sequence[str]) -> Figure:
    """A card with its three ingredients."""
    return row([ingredient_figure(name, among) for name in recipe], gap=3).framed(
        4, PAPER, SOFT_INK
    )


def chip_face(value: int | None, mark: Mark) -> Svg:
    """A chip in its owner's shape, centred on the origin, with `?` if it is face down."""
    size = 28 if value is None else 21
    caption = text(str(value or "?"), 0, size * 0.31, size, fill=mark.ink, bold=True)
    return joined([mark.plate(), caption])


def chip_figure(value: int | None, mark: Mark, size: float = 34) -> Figure:
    return centred(
        size * 1.1, size * 1.05, at(0, 0, chip_face(value, mark), scale=size / MARK_SIZE)
    )


def cooked_figure(cooked: int, needed: int) -> Figure:
    """A dark dish for each recipe cooked, and an empty one for each still needed."""
    dishes = [path(_DISH, INK if place < cooked else PAPER, INK, 1.2) for place in range(needed)]
    return row([centred(18, 16, dish) for dish in dishes], gap=2)
