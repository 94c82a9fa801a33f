"""Whether a turn wins, and how its actions compare with written ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.hanami.model import Position
from rules.hanami.steps import Action, Move, Pass
from rules.hanami.tiles import Tile
from solver.hanami.smt import awards, ending, placing
from solver.hanami.smt.acts import Verb, Words, words_of
from solver.hanami.smt.given import CONSTANT, given_state, unshown_tiles
from solver.hanami.smt.reach import Reach
from solver.hanami.smt.turn import Actions
from solver.smt.terms import Bool, Num, all_of, any_of, at_most, count, num


def pile_of(position: Position) -> Counter[Tile]:
    """What the mover may draw, in no order."""
    listed = position.piles.get(position.to_move)
    return unshown_tiles(position) if listed is None else Counter(listed)


def certain(pile: Counter[Tile]) -> Counter[Tile]:
    """The tiles that a player can count on drawing."""
    return pile if len(pile) == 1 else Counter()


def begin(position: Position) -> Actions:
    """The start of a turn in which a drawn tile can be placed only if the draw is certain."""
    state, pile = given_state(position, CONSTANT), pile_of(position)
    rest = {tile: num(many) for tile, many in certain(pile).items()}
    hand = replace(state.hand, rest=rest, rest_size=num(pile.total()), pile=None)
    return Actions.begin(replace(state, hand=hand))


def wins(actions: Actions) -> Bool:
    """Whether the turn is legal, ends the game, and leaves the mover as the only winner."""
    actions = actions.finish()
    state = actions.state
    reach = Reach.of(actions)
    after = awards.award(state, awards.contests(state, reach.gaps), reach.most_parks)
    return actions.legal & ending.mover_wins(after) & reach.hints(actions, after)


def size(actions: Actions) -> Num:
    return count(act.active for act in actions.acts)


def includes(actions: Actions, written: Sequence[Action]) -> Bool:
    """Whether every written action is among the turn's."""
    return all_of(
        ~at_most(times - 1, (act.performs(*action) for act in actions.acts))
        for action, times in _tally(actions, written).items()
    )


def is_exactly(actions: Actions, written: Sequence[Action]) -> Bool:
    return includes(actions, written) & size(actions).eq(_tally(actions, written).total())


def is_part_of(actions: Actions, written: Sequence[Action]) -> Bool:
    """Whether the turn has some of the written actions but not all, and no others."""
    tally = _tally(actions, written)
    doing = {action: [act.performs(*action) for act in actions.acts] for action in tally}
    known = all_of(
        act.active.implies(any_of(does[slot] for does in doing.values()))
        for slot, act in enumerate(actions.acts)
    )
    no_more = all_of(at_most(times, doing[action]) for action, times in tally.items())
    return known & no_more & (size(actions) < tally.total())


def _tally(actions: Actions, written: Iterable[Action]) -> Counter[tuple[Verb, Words]]:
    if placing.keeps_direction(actions.state):  # then `facing` may be left out of a move
        written = (replace(it, facing=None) if isinstance(it, Move) else it for it in written)
    return Counter(words_of(it) for it in written if not isinstance(it, Pass))
