import pytest

from rules.record import Record, loads
from solver.budget import Budget
from solver.hanami.smt.readings import example
from tests.solver.hanami.smt.samples import GAME


@pytest.mark.parametrize(
    ("option", "other", "rule"),
    [
        ("moved_copy", "keep-direction", "copy-aim"),
        ("same_turn_target", "forbidden", "same-turn-target"),
    ],
)
def test_the_other_engine_rules_the_example_both_ways(option, other, rule):
    record = loads(Record(GAME, *example(option, Budget())).to_yaml())
    by_default = GAME.adjudicate(record.position, record.play)
    assert [award.to for award in by_default.awards] == ["blue"]
    reread = GAME.with_option(record.position, option, other)
    assert GAME.adjudicate(reread, record.play).illegal.rule == rule
