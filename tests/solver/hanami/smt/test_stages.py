import itertools

import pytest

from rules.hanami.board import Direction
from rules.hanami.model import Placed
from rules.hanami.tiles import standard_tiles
from solver.budget import Budget
from solver.hanami.smt import stages

TILES = standard_tiles()
COPY = Placed("blue", TILES["copy"], Direction.SW)
WORTH = {
    (Placed("blue", TILES["rice 3"]), None): (0, 0, 3),
    (Placed("blue", TILES["rice 3"], as_boat=True), None): (3, 3, 3),
    (Placed("blue", TILES["boat 2"], face_down=True), None): (0, 0, 0),
    (Placed("green", TILES["cover"], under=TILES["move"]), None): (3, 3, 3),
    (COPY, None): (0, 0, 0),
    (COPY, Placed("green", TILES["lantern 4"])): (0, 4, 0),
    (COPY, COPY): (0, 0, 0),
}
SINGLE_HIGHEST = {
    row: row.index(max(row)) if row.count(max(row)) == 1 else None
    for players in (2, 3, 4)
    for row in itertools.product(range(5), repeat=players)
}
SUMS = {
    (): (0, 0),
    ((0, 4),) * 6: (24, 0),
    ((1, 2), (0, 3), (1, 20)): (3, 22),
    ((1, 2), (2, 1)): (0, 2, 1),
}
STANDINGS = {((4, 2, 1), (1, 0, 0)): (1, 3, 7), ((4, 2, 1), (0, 0, 0)): (0, 7, 7)}
WINNERS = {((1, 3, 9), (1, 4, 6)): (1,), ((1, 3, 6), (0, 9, 9), (1, 3, 6)): (0, 2)}
SCORES = {((3, 3, 2), (3, 1, 5)): (0,), ((1, 1, 1), (1, 1, 1)): (0, 1)}


@pytest.mark.parametrize(
    ("kernel", "table", "key", "wrong"),
    [
        (stages.tile_worth, WORTH, (COPY, COPY), (0, 0, 1)),
        (stages.sums, SUMS, ((0, 4),) * 6, (8, 0)),
        (stages.sums, SUMS, (), (1, 0)),
        (stages.leader, SINGLE_HIGHEST, (3, 1, 3), 0),
        (stages.point, SINGLE_HIGHEST, (0, 0, 0, 1), None),
        (stages.standing, STANDINGS, ((4, 2, 1), (1, 0, 0)), (1, 7, 7)),
        (stages.winners, WINNERS, ((1, 3, 9), (1, 4, 6)), (0,)),
        (stages.scoring, SCORES, ((1, 1, 1), (1, 1, 1)), (0,)),
    ],
)
def test_a_right_table_is_proved_and_a_wrong_row_is_found(kernel, table, key, wrong):
    assert kernel(table, Budget()) is None
    assert kernel({**table, key: wrong}, Budget()) == key
