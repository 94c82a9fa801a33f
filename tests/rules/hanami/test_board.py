import networkx
import pytest

from rules.hanami.board import BUILT_IN, Direction, beside, built_in_board, coordinates, space_name
from rules.hanami.model import TOKENS_PER_TYPE


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_parks_in_play_hold_exactly_the_tokens(name, players):
    board = built_in_board(name, players)
    assert sum(board.parks.values()) == 3 * TOKENS_PER_TYPE[players]
    assert networkx.is_frozen(board.graph) and networkx.is_connected(board.graph)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_area_in_play_is_a_subgraph_from_which_the_tuples_come(name, players):
    board = built_in_board(name, players)
    in_play = [cell.space for cell in board.layout.cells if cell.fewest_players <= players]
    assert list(board.graph) == list(board.terrain) == in_play
    assert networkx.utils.graphs_equal(board.graph, board.layout.graph.subgraph(in_play).copy())
    for space in in_play:
        around = [beside(space, way) for way in Direction]
        assert board.ring[space] == tuple(near if near in in_play else None for near in around)
        assert set(board.neighbours[space]) == set(board.graph[space])


def test_even_columns_sit_lower():
    board = built_in_board("nihon", 4)
    assert board.ring["P8"] == ("P7", "Q8", "Q9", "P9", "O9", "O8")
    assert board.ring["O8"] == ("O7", "P7", "P8", "O9", "N8", "N7")
    assert set(board.graph["P8"]) == set(board.ring["P8"])
    assert len(board.graph) == 174


def test_columns_go_on_after_z():
    assert [space_name(column, 0) for column in (25, 26, 27, 52)] == ["Z1", "AA1", "AB1", "BA1"]
    assert coordinates("AB12") == (27, 11)
