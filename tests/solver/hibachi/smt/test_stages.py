from functools import partial

import pytest

from solver.budget import Budget
from solver.hibachi.smt import stages

DINNER, SOUP = ("egg", "meat", "rice"), ("fish", "fish", "onion")
BIDS = ((600, 100), (100,), (500,))
RICH, POOR = (2000, 2000, 2000), (600, 2000, 2000)

# Each stage with a true table, and a wrong result for its last row.
CASES = [
    (
        stages.action_winner,
        {(0, ((), (100,), ())): (1, 100), (1, ((600, 100), (), (500, 200))): (2, 700)},
        (0, 700),
    ),
    (
        stages.bowl_offer,
        {
            (0, BIDS, 2, RICH, True): (0, 700, True, ((100,), *BIDS[1:]), 1, (1300, 2000, 2000)),
            (0, BIDS, 2, POOR, True): (0, 700, False, ((100,), *BIDS[1:]), 2, POOR),
        },
        (0, 700, False, ((600,), *BIDS[1:]), 2, POOR),
    ),
    (
        stages.bowl_purchases,
        {
            (0, BIDS, 1, RICH, (True,) * 3): (((0, 700, True),), (1300, 2000, 2000)),
            (1, BIDS, 1, POOR, (True, True, False)): (
                ((0, 700, False), (2, 500, False), (1, 100, True)),
                (600, 1900, 2000),
            ),
        },
        (((0, 700, False), (2, 500, False), (0, 100, True)), (500, 2000, 2000)),
    ),
    (
        partial(stages.cooking_step, (DINNER, DINNER, SOUP)),
        {
            (0, False, (-1, 0, -2), DINNER, DINNER, False): (False, ()),
            (0, True, (-1, 0, -2), DINNER, DINNER, False): (True, ()),
            (0, False, (-1, 0, 0), ("fish", "onion"), SOUP, True): None,
            (0, False, (-1, 0, 1), SOUP, SOUP, True): None,
        },
        (True, ()),
    ),
]


@pytest.mark.parametrize(("stage", "table", "wrong"), CASES)
def test_a_true_table_is_proved_and_a_wrong_row_is_found(stage, table, wrong):
    assert stage(table, Budget()) is None
    last = list(table)[-1]
    assert stage(table | {last: wrong}, Budget()) == last
