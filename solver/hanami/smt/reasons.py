"""The reason for each broken rule. Z3 knows only the rule, so each covers all its causes."""

from collections.abc import Mapping

from rules.hanami.abilities import CARDS
from rules.hanami.model import Ability

REASONS = {
    "end": "the game is already over",
    "turn-order": "it is another player's turn",
    "area": "it names a space that is not in play for this number of players",
    "hand": "the player does not hold that tile",
    "terrain": "a boat needs water and other tiles need land; a park takes no tile",
    "empty": "the space already has a tile",
    "one-normal": "the turn already has a tile that is not fast",
    "must-place": "a turn needs a tile, and a pass is only for a turn in which none can be placed",
    "move": (
        "it must take the player's own face-up tile, not a fast one, to empty land; "
        "only a copy has `facing`"
    ),
    "draw": "that tile cannot be on top of the pile",
    "cover": "a cover needs one of the player's own tiles to lie on",
    "same-turn-target": "that tile was placed in this turn, which the option in force forbids",
    "copy-aim": "a copy must face an adjacent space in play, and turn only if the option allows",
    "ability": "an ability must be the player's own, unused, and the first action of the turn",
}


def reason(rule: str, limits: Mapping[Ability, int]) -> str:
    """Why an action breaks the rule, with a box that has these limits on its abilities."""
    if rule in REASONS:
        return REASONS[rule]
    card = CARDS[Ability(rule)]
    return card.with_limit(card.needs, limits)
