"""The swap that is meant by one that leaves out a token, such as `torii V5 V7`."""

from itertools import product

from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hanami.board import Space
from rules.hanami.model import Ability, Position
from rules.hanami.steps import SwapTokens
from rules.hanami.tiles import Token

End = tuple[Token | None, Space]


def only_swap(ability: Ability, first: End, second: End, position: Position) -> SwapTokens:
    """Return the one swap that fits the parks, or else the one that is legal and has an effect."""
    here, there = (position.tokens.get(park, ()) for _, park in (first, second))
    for token, park in (first, second):
        if not token and park not in position.tokens:
            raise BadInput(f"{park} holds no token to swap at that point")
    fitting = [
        SwapTokens(ability, one, first[1], other, second[1])
        for one, other in product(
            [first[0]] if first[0] else here, [second[0]] if second[0] else there
        )
    ]
    readings = [s for s in fitting if s.first not in there and s.second not in here] or fitting
    if len(readings) > 1:
        written = listed((quoted(str(swap)) for swap in readings), "or")
        raise BadInput(f"that could be {written}; name the tokens")
    return readings[0]
