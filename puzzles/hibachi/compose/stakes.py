"""The hero's chips, the answer among them and the hero's money, drawn before any draft.

Some answers are much easier to compose around than others. If each draft drew its own, the easy
ones would come through most often, and a reader could guess them.
"""

from random import Random
from typing import NamedTuple

from puzzles.hibachi.compose.draft import STEP
from rules.hibachi.components import CHIP_VALUES, THROWS

_MOST_TO_SPARE = 200  # beyond the highest chip


class Stake(NamedTuple):
    in_hand: tuple[int, ...]
    chip: int
    purses: tuple[int, ...]  # the sums that the hero may have, in the order to try them


def random_hand(players: int, random: Random) -> tuple[int, ...]:
    """The chips that are left at a player's last throw."""
    return tuple(sorted(random.sample(CHIP_VALUES, len(CHIP_VALUES) - THROWS[players] + 1)))


def random_stake(players: int, random: Random) -> Stake:
    """A stake in which the answer and the highest affordable chip are drawn independently."""
    in_hand = random_hand(players, random)
    bounds = (*in_hand, in_hand[-1] + _MOST_TO_SPARE + STEP)
    affordable = random.randrange(len(in_hand))
    purses = range(bounds[affordable], bounds[affordable + 1], STEP)
    return Stake(in_hand, random.choice(in_hand), tuple(random.sample(purses, len(purses))))
