import re

from rules.hibachi.components import ACTIONS
from solver.hibachi.explain.failure_wording import MOST_REASON_WORDS, short_reason
from solver.hibachi.explain.refutation import Flaw, refutation_of
from solver.hibachi.policy import Kind
from solver.hibachi.search import Search
from tests.solver.hibachi.search.small import close_positions

CODE_NAMES = "|".join(space for space in ACTIONS if "-" in space)


def assert_flaw_is_true(position, failure):
    line, last = failure.line, failure.line.events[-1]
    assert (failure.flaw is Flaw.RIVAL_WINS) == (last.player != line.hero)
    for card in failure.cards:
        offers = [offer for offer in line.all(Kind.BUY, card) if offer.player == line.hero]
        bought = sum(offer.choice for offer in offers)
        if failure.flaw is Flaw.CANNOT_PAY:
            assert any(offer.money < offer.price for offer in offers)
        elif failure.flaw is Flaw.OUTBID:
            assert sum(offer.choice for offer in line.all(Kind.BUY, card)) == position.market[card]
        elif failure.flaw is Flaw.NO_STOCK:
            assert bought == position.market.get(card, 0)
        else:
            assert bought == len(offers), "no offer was passed up"


def test_each_failing_throw_has_a_short_and_true_reason_in_plain_words():
    flaws = set()
    for _, position in close_positions([*range(200), 332, 375, 415], size=1):
        search = Search(position)
        for chip in search.chips:
            for aim, outcomes in search.round.aims.items():
                refutation = refutation_of(search, chip, aim)
                assert (refutation is None) == all(search.wins(chip, each) for each in outcomes)
                if refutation:
                    reason = short_reason(refutation)
                    assert len(reason.split()) <= MOST_REASON_WORDS == 60
                    assert not re.search(f"{CODE_NAMES}|not forced", reason)
                    assert_flaw_is_true(position, refutation.failure)
                    flaws.add(refutation.failure.flaw)
    assert flaws >= set(Flaw) - {Flaw.OUT_OF_REACH}
