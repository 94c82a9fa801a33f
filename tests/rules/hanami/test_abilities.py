import pytest
from jsonschema import Draft202012Validator

from puzzles.schemas import schema_for
from rules.hanami.abilities import CARDS, Ability
from rules.hanami.board import built_in_board
from rules.hanami.catalogue import catalogue
from rules.hanami.model import Position
from rules.hanami.notation import read_action
from rules.hanami.views.export import export_actions

POSITION = Position(built_in_board("nihon", 4), ("blue", "green"), "blue")
EXAMPLES = {card.action: card.example[0] for card in CARDS.values() if card.example}


def test_every_ability_has_a_card_and_a_rule_that_can_be_broken():
    assert list(CARDS) == list(Ability)
    assert all(catalogue().rules[ability].breakable for ability in Ability)


@pytest.mark.parametrize("ability", Ability)
def test_an_example_is_read_written_and_exported_as_the_table_says(ability):
    card = CARDS[ability]
    written = f"{ability} {EXAMPLES[card.action]}"
    action = read_action(written, POSITION)
    assert (type(action), action.ability, str(action)) == (card.action, ability, written)
    schema = {"$defs": schema_for("export")["$defs"], "$ref": "#/$defs/hanami_action"}
    [exported] = export_actions([action])
    assert Draft202012Validator(schema).is_valid(exported)
    exported.popitem()
    assert not Draft202012Validator(schema).is_valid(exported)


def test_the_wording_follows_the_limit():
    dango, rainy_day = CARDS["dango"], CARDS["rainy-day"]
    assert "strength 1, 2 or 3 from" in dango.with_limit(dango.does, {"dango": 3})
    assert "strength 3 or less" in rainy_day.with_limit(rainy_day.needs, {"rainy-day": 3})
