from pathlib import Path

import gyoji


def test_an_opening_that_is_also_a_losing_turn_is_listed_once():
    record = gyoji.load(Path(__file__).with_name("draw-plan.yaml"))
    moves = [each["move"] for each in gyoji.annotate(record).to_json()["tries"]]
    assert moves.count("draw at P9") == 1
