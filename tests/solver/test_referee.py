"""A third referee, which may skip or give only some keys, is compared like the other two."""

from dataclasses import dataclass, replace

import pytest

from rules import NoVerdict, loads
from solver import Budget
from solver.crosscheck import cross_check, ruling_json
from solver.referee import RULES, Z3, PartialRuling
from tests.samples import DISPUTE


@dataclass
class Outside:
    given: object
    name: str = "your engine"

    def rule(self, record, budget):
        if isinstance(self.given, Exception):
            raise self.given
        return PartialRuling(self.given, lambda ruling: ruling_json(record.game, ruling))


@pytest.mark.parametrize(
    ("given", "alone", "with_z3"),
    [
        ({"legal": True, "position": {"game": "hanami"}}, "agree", "agree"),
        ({}, "skipped", "agree"),
        ({"legal": True, "over": True}, "disagree", "disagree"),
        (NoVerdict("it hung"), "undecided", "undecided"),
    ],
)
def test_the_worst_opinion_counts(given, alone, with_z3):
    record = loads(DISPUTE)
    assert cross_check(record, [RULES, Outside(given)], Budget()).crosscheck == alone
    result = cross_check(record, [RULES, Z3, Outside(given)], Budget())
    assert (result.crosscheck, result.z3_ruling) == (with_z3, None)
    assert [opinion.crosscheck for opinion in result.opinions] == ["agree", alone]


def test_a_difference_names_both_referees():
    result = cross_check(loads(DISPUTE), [Z3, Outside({"legal": False})], Budget())
    assert result.doubts == ("legal: Z3 has true, and your engine has false",)


def test_any_rule_that_an_agreeing_referee_found_broken_may_be_cited():
    class Thorough:
        name = "a thorough engine"

        def rule(self, record, budget):
            ruling = RULES.rule(record, budget)
            return replace(ruling, illegal=replace(ruling.illegal, also=frozenset({"other"})))

    record = loads(DISPUTE)
    record = replace(record, play=record.play * 2)
    outside = Outside({"illegal": {"rule": "other"}})
    assert cross_check(record, [RULES, outside], Budget()).crosscheck == "disagree"
    assert cross_check(record, [RULES, Thorough(), outside], Budget()).crosscheck == "agree"
