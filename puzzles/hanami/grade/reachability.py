"""Whether a proof game starts from a real set-up, and ends in the puzzle's position."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.hanami.box import HanamiBox
from rules.hanami.engine.setup import TokenDraft
from rules.hanami.files.write import write_position
from rules.hanami.model import HAND_SIZE, Ability, Position
from rules.hanami.tiles import TOKENS, Tile
from solver.matching import Matcher, shown


def proof_game_faults(start: Position, reached: Position, position: Position) -> list[str]:
    """What is wrong with a game from `start` to `reached` as a proof of `position`."""
    return [*_set_up_faults(start), *_arrival_faults(reached, position)]


def _set_up_faults(start: Position) -> Iterator[str]:
    used = start.tiles or start.ties or start.passes or any(start.collected.values())
    if used or start.partial:
        yield "it does not start from a fresh, whole board"
    laid_out = Counter(token for held in start.tokens.values() for token in held)
    per_type = HanamiBox.of(start).tokens_for(start.board)
    if laid_out != (Counter(TOKENS * per_type) if per_type else TokenDraft(start.board).supply):
        yield "its parks do not start full, with as many tokens of each type"
    sets = [Counter(tiles.tiles) for tiles in (start.tile_set, start.tile_set.without_specials())]
    if not any(all(_is_dealt(start, name, tiles) for name in start.hands) for tiles in sets):
        yield f"its players do not each start with a whole set of tiles, {HAND_SIZE} in hand"
    held = [start.abilities.get(player) for player in start.players]
    dealt = len(set(held) - {None, Ability.TORII}) == len(held)
    if not dealt and set(held) not in ({Ability.TORII}, {None}):
        yield "its players start neither all with the torii nor each with another ability"


def _is_dealt(start: Position, player: str, tiles: Counter[Tile]) -> bool:
    hand = start.hands[player]
    known = Counter(filter(None, (*hand, *start.piles.get(player, ()))))
    complete = player not in start.piles or known.total() + hand.count(None) == tiles.total()
    return len(hand) == min(HAND_SIZE, tiles.total()) and not known - tiles and complete


def _arrival_faults(reached: Position, position: Position) -> Iterator[str]:
    """How `reached` differs from the puzzle, apart from unlisted hands and the order of piles."""
    visible = replace(
        reached,
        hands={name: hand for name, hand in reached.hands.items() if name in position.hands},
        piles={name: pile for name, pile in reached.piles.items() if name in position.piles},
    )
    matcher = Matcher(frozenset({"players"}), partial=False)
    for found in matcher.differences(write_position(position), write_position(visible)):
        ours, theirs = shown(found.expected), shown(found.actual)
        yield f"it ends with `{found.path}` as {theirs}, where the puzzle has {ours}"
