"""Whether a turn wins, and how its actions compare with written ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.hanami.model import Position
from rules.hanami.steps import Action, Move, Pass
from rules.hanami.tiles import Tile
from solver.hanami.smt import awards, ending, placing
from solver.hanami.smt.actions import Operands, Verb, operands_of
from solver.hanami.smt.bounds import TurnBounds
from solver.hanami.smt.encoding import CONSTANT, encode_state, unshown_tiles
from solver.hanami.smt.turn import TurnTerms
from solver.smt.terms import Bool, Num, all_of, any_of, at_most, count, num


def pile_of(position: Position) -> Counter[Tile]:
    """The tiles that the mover may draw, in no order."""
    listed = position.piles.get(position.to_move)
    return unshown_tiles(position) if listed is None else Counter(listed)


def certain(pile: Counter[Tile]) -> Counter[Tile]:
    """The tiles that a player can count on drawing: the pile if all are alike, or else none."""
    return pile if len(pile) == 1 else Counter()


def begin(position: Position) -> TurnTerms:
    """The start of a turn in which a drawn tile can be placed only if the draw is certain."""
    state, pile = encode_state(position, CONSTANT), pile_of(position)
    rest = {tile: num(many) for tile, many in certain(pile).items()}
    hand = replace(state.hand, rest=rest, rest_size=num(pile.total()), pile=None)
    return TurnTerms.begin(replace(state, hand=hand))


def wins(turn: TurnTerms) -> Bool:
    """Whether the turn is legal, ends the game, and leaves the mover as the only winner."""
    turn = turn.finish()
    state = turn.state
    bounds = TurnBounds.of(turn)
    after = awards.award(state, awards.contests(state, bounds.gaps), bounds.most_parks)
    return turn.legal & ending.mover_wins(after) & bounds.lemmas(turn, after)


def size(turn: TurnTerms) -> Num:
    return count(action.active for action in turn.actions)


def includes(turn: TurnTerms, written: Sequence[Action]) -> Bool:
    """Whether every written action is among the turn's."""
    return all_of(
        ~at_most(times - 1, (action.performs(*key) for action in turn.actions))
        for key, times in _counted(turn, written).items()
    )


def is_exactly(turn: TurnTerms, written: Sequence[Action]) -> Bool:
    return includes(turn, written) & size(turn).eq(_counted(turn, written).total())


def is_part_of(turn: TurnTerms, written: Sequence[Action]) -> Bool:
    """Whether the turn has some of the written actions but not all, and no others."""
    listed = _counted(turn, written)
    doing = {key: [action.performs(*key) for action in turn.actions] for key in listed}
    known = all_of(
        action.active.implies(any_of(does[slot] for does in doing.values()))
        for slot, action in enumerate(turn.actions)
    )
    no_more = all_of(at_most(times, doing[key]) for key, times in listed.items())
    return known & no_more & (size(turn) < listed.total())


def _counted(turn: TurnTerms, written: Iterable[Action]) -> Counter[tuple[Verb, Operands]]:
    if placing.keeps_direction(turn.state):  # then `facing` may be left out of a move
        written = (replace(it, facing=None) if isinstance(it, Move) else it for it in written)
    return Counter(operands_of(it) for it in written if not isinstance(it, Pass))
