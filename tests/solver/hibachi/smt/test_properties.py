import pytest

from rules.hibachi.components import default_components
from rules.record import loads
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hibachi.smt import bowls, cards, chilies, properties, recipes
from solver.hibachi.smt.play import decks, free
from solver.proof import Verdict
from solver.smt.session import Undetermined
from solver.smt.terms import FALSE, TRUE, num

PROOFS = {
    it.name.removeprefix("hibachi."): it for it in properties.proofs(False, default_components())
}
FAULTS = {
    "cards-are-conserved": (decks, "after_drawing", lambda state, drawn, taken: state),
    "chilies-are-conserved": (
        chilies,
        "shares",
        lambda chef, misses, *_: [chilies.Share(each, each) for each in misses],
    ),
    "money-is-never-negative": (bowls, "afford", lambda money, price: TRUE),
    "price-only-falls": (bowls, "remove_highest", lambda pile, who: pile),
    "one-menu-recipe": (recipes, "open_to", lambda on_menu, used, own: on_menu | own),
    "reserved-is-private": (recipes, "reserved_by", lambda dish, who: dish.place < recipes.ON_MENU),
}


# `gyoji prove` runs them all; counting cards takes it some seconds.
@pytest.mark.parametrize("name", [name for name in PROOFS if name != "cards-are-conserved"])
def test_the_property_is_proved(name):
    assert PROOFS[name].run(Budget()).verdict is Verdict.PROVED


@pytest.mark.parametrize("name", PROOFS)
def test_a_planted_fault_is_refuted_by_a_file_that_the_cross_check_fails(name, monkeypatch):
    monkeypatch.setattr(*FAULTS[name])
    finding = PROOFS[name].run(Budget())
    assert finding.verdict is Verdict.REFUTED
    record = loads(finding.counterexample.to_yaml())
    assert adjudicate(record).crosscheck != "agree"
    monkeypatch.undo()
    assert adjudicate(record).crosscheck == "agree"


def test_rules_in_which_no_chili_moves_prove_nothing(monkeypatch):
    def in_cards(hand, needs, *_):
        return chilies.Payment(cards.holds(hand, needs), needs, needs, num(0))

    monkeypatch.setattr(recipes, "payment", in_cards)
    with pytest.raises(Undetermined, match="no chili"):
        PROOFS["one-menu-recipe"].run(Budget())


def test_premises_that_cannot_be_met_prove_nothing(monkeypatch):
    monkeypatch.setattr(free, "valid", lambda state, at: FALSE)
    with pytest.raises(Undetermined):
        PROOFS["one-menu-recipe"].run(Budget())
