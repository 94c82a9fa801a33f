import pytest

from rules.record import loads
from solver.budget import Budget
from solver.hibachi.smt.cooking import forced_winner

START = """
game: hibachi
players: [red, blue, green]
phase: cooking
menu: [egg+meat+rice, egg+fish+noodles]
"""
ONE, OTHER, BOTH = (
    "[egg, meat, rice]",
    "[egg, fish, noodles]",
    "[egg, meat, rice, egg, fish, noodles]",
)


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        (f"cooked: {{red: 2, blue: 2}}\nhands: {{red: {ONE}, blue: {OTHER}}}", "red"),
        (
            f"cooked: {{red: 2, blue: 2}}\nhands: {{red: {ONE}, blue: {ONE}}}\nhead_chef: blue",
            "blue",
        ),
        # Red takes the only recipe that blue could cook.
        (f"cooked: {{blue: 2}}\nhands: {{red: {ONE}, blue: {ONE}}}", None),
        # Red can take either, and blue cooks the other.
        (f"cooked: {{blue: 2}}\nhands: {{red: {BOTH}, blue: {BOTH}}}", "blue"),
        (f"cooked: {{green: 2}}\nhands: {{red: {ONE}, blue: {OTHER}, green: {BOTH}}}", None),
        (f"cooked: {{red: 1}}\nhands: {{red: {BOTH}}}", None),
        (f"cooked: {{red: 1}}\nhands: {{red: {BOTH}}}\nreserved: {{red: [egg+meat+rice]}}", "red"),
        (f"cooked: {{red: 1}}\nhands: {{red: {ONE}}}\nreserved: {{red: [egg+meat+rice]}}", None),
        ("cooked: {red: 2}\nhands: {red: [egg, egg, egg]}\nreserved: {blue: [egg+egg+egg]}", None),
        (f"cooked: {{red: 2, green: 3}}\nhands: {{red: {ONE}}}", "green"),
    ],
)
def test_who_can_force_a_third_recipe(text, winner):
    assert forced_winner(loads(START + text).position, Budget()) == winner
