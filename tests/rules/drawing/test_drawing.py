import struct
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from rules.drawing import to_png
from rules.drawing.figure import Figure, label, wrapped
from rules.drawing.marks import marks_for
from rules.drawing.palette import PLAYER_COLOURS, heat, lightness
from rules.drawing.svg import Svg, at, document, joined, tag, text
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


def test_a_figure_knows_its_smallest_text_after_every_scaling():
    inherited = tag("g", tag("text", "a <g> scale(0.1)"), font_size=12)
    parts = [at(0, 0, at(0, 0), text("b", 0, 0, 40), scale=0.5), inherited]
    assert Figure(1, 1, joined(parts)).scaled(0.5).smallest_text == 6
    assert Figure(1, 1, parts[0]).smallest_text == 20
    assert Figure(1, 1, tag("rect")).smallest_text == float("inf")


def test_a_colour_keeps_its_shape_in_any_seat():
    first, second = marks_for(["blue", "Ann", "red"]), marks_for(["Bo", "red", "black", "blue"])
    assert (first["blue"], first["red"]) == (second["blue"], second["red"])
    assert len({mark.shape for mark in second.values()}) == 4
