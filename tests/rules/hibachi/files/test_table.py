from fractions import Fraction

import pytest

from rules.errors import BadInput
from rules.hibachi.components import default_components
from rules.hibachi.engine.hole import space_at
from rules.hibachi.files.table import read_table, write_table
from rules.hibachi.table import Point, default_table, looks_like_point, parse_point
from rules.reading.document import parse_document, read_document
from rules.writing import to_yaml

INGREDIENTS = default_components().ingredients


def read(text):
    node = parse_document(text, "mine.yaml")
    table = read_table(node, INGREDIENTS)
    node.report.raise_errors()
    return table


def with_space(name, outline):
    data = write_table(default_table())
    data["spaces"][name] = outline
    return to_yaml(data)


@pytest.mark.parametrize("typed", ["120,85.5", "(120, 85.50)", "120mm, 85.5 mm", "1.2e2，85.5"])
def test_points_as_typed(typed):
    assert parse_point(typed) == Point(Fraction(120), Fraction(171, 2))
    assert str(parse_point(typed)) == "120,85.5"


@pytest.mark.parametrize("typed", ["120", "1,2,3", "nan,1", "1e999,1", "meat", "1/3,2"])
def test_what_is_no_point(typed):
    assert not looks_like_point(typed)
    with pytest.raises(BadInput, match="expected a point"):
        parse_point(typed)


def test_a_written_table_reads_back():
    assert read(to_yaml(write_table(default_table()))) == default_table()
    fine = read("hole_radius: 5.00000000000000000001\nchip_radius: 19.1")
    assert read(to_yaml(write_table(fine))) == fine


def test_only_a_whole_table_is_no_stand_in():
    data = write_table(default_table())
    del data["stand_in"], data["seats"]
    assert not read(to_yaml(data)).stand_in
    assert read(to_yaml(data)).seats == default_table().seats
    del data["hole_radius"]
    assert read(to_yaml(data)).stand_in


def test_new_ingredients_take_the_free_bowls():
    table = default_table(("tofu", *INGREDIENTS[1:7], "shrimp", "crab"))
    points = ("120,85", "230,370", "370,370")
    assert [space_at(table, parse_point(point)) for point in points] == ["tofu", "crab", "shrimp"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hole_radius: 20", "must be smaller than"),
        ("hole_radius: 8", "one hole could show both broccoli and bonus-throw"),
        ("chip_radius: 0", "more than 0"),
        ("chip_radius: 1000000", "beyond the limit"),
        ("rim: {radius: 3}", "either `centre` and `radius`"),
        ("rim: {corners: [[0, 0], [9, 9], [9, 0], [0, 20]]}", "crosses itself"),
        ("rim: {corners: [[0, 0], [9, 9]]}", "at least three"),
        ("rim: {corners: [[0, 0], [9, 9], [9]]}", "expected a point"),
        (f"rim: {{corners: {[[i, i * i] for i in range(65)]}}}", "the limit is 64"),
        ("seats: []", "1 to 8 seats"),
        ("spaces: {egg: {centre: [1, 1], radius: 2}}", "no outline for broccoli, fish"),
        ("- 1\n- 2", "expected `key: value`"),
        (with_space("egg", []), "needs 1 to 8 outlines"),
        (with_space("egg", {"center": "900,900", "radius": 5}), "egg lies outside the rim"),
        (with_space("eggs", {"centre": "900,900", "radius": 5}), "did you mean `egg`"),
    ],
)
def test_bad_tables(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_a_table_file_is_found_beside_the_position_and_has_its_own_lines(tmp_path):
    (tmp_path / "game.yaml").write_text("mine.yaml")
    node = read_document(tmp_path / "game.yaml")
    read_table(node, INGREDIENTS)
    assert "there is no file of that name" in node.report.errors.pop().cause

    (tmp_path / "mine.yaml").write_text("hole_radius: 5")
    assert read_table(node, INGREDIENTS).hole_radius == 5

    (tmp_path / "mine.yaml").write_text("# mine\nhole_radius: wide\nchip_radius: -1")
    read_table(node, INGREDIENTS)
    places = [(error.file, error.line) for error in node.report.errors]
    assert sorted(places) == [(str(tmp_path / "mine.yaml"), line) for line in (2, 3)]
