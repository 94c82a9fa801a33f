import struct
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from rules.drawing import to_png
from rules.drawing.figure import Figure, label, wrapped
from rules.drawing.marks import marks_for
from rules.drawing.palette import PLAYER_COLOURS, heat, lightness
from rules.drawing.svg import Svg, document, tag, text
from rules.errors import BadInput


def test_text_and_attributes_stay_text():
    words = '<script>"&]]>\x1b[31m'
    svg = document(9, 9, tag("g", text(words, 0, 0, 9), aria_label=words), title=words)
    title, group = ElementTree.fromstring(svg)
    assert title.text == group.get("aria-label") == group[0].text == '<script>"&]]>\\x1b[31m'


def test_a_png_has_the_size_asked_for():
    png = to_png(document(100, 40, text("İğ łż Ωά ¥", 50, 20, 12)), scale=3)
    assert struct.unpack(">II", png[16:24]) == (300, 120)


def test_a_huge_png_is_scaled_down():
    assert struct.unpack(">I", to_png(document(60_000, 100))[16:20]) == (6000,)


def test_a_missing_glyph_is_an_error_and_not_a_box():
    with pytest.raises(BadInput, match=r"花.*\.svg"):
        to_png(label("花見").svg())


def test_the_heat_scale_reads_in_greyscale():
    assert all(a > b for a, b in pairwise(lightness(heat(step / 20)) for step in range(21)))


def test_players_differ_in_both_shape_and_colour():
    marks = marks_for(["Ann", "Blue", "Bo", "red"])
    assert marks["Blue"].colour == PLAYER_COLOURS["blue"]
    assert len({m.shape for m in marks.values()}) == len({m.colour for m in marks.values()}) == 4


def test_wrapping_keeps_within_the_width():
    block = wrapped([Figure(30, 10, Svg())] * 7, width=100, gap=5)
    assert (block.width, block.height) == (100, 40)
