"""Whether a turn wins, and how its actions compare with written ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.hanami.board import Space, Terrain
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action, Move, Pass
from rules.hanami.tiles import Kind, Tile
from solver.hanami.answer import canonical
from solver.hanami.smt import awards, ending, placing
from solver.hanami.smt.acts import Plain, Verb, Words, words_of
from solver.hanami.smt.given import CONSTANT, given_state, unshown_tiles
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import Actions
from solver.smt.terms import FALSE, Bool, Num, all_of, any_of, at_most, count, num

_FILLING = (Plain.PLACE, Plain.MOVE, Ability.DANGO, Ability.BICYCLE)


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
    reach = _most_land_filled(actions)
    gaps = {park: _gaps(state, park) for park in state.tokens}
    parks = [park for park in gaps if len(gaps[park]) <= reach]
    # This follows from the rules, but Z3 is far quicker for being told.
    spaces = dict.fromkeys(space for park in parks for space in gaps[park])
    few_filled = at_most(reach, (state.cell(space).filled for space in spaces))
    state = awards.award(state, awards.contests(state, parks))
    return actions.legal & few_filled & ending.mover_wins(state)


def _gaps(state: State, park: Space) -> list[Space]:
    """The land beside a park that was empty before the turn."""
    return [near for near in state.board.land_around[park] if state.start(near).filled is FALSE]


def _most_land_filled(actions: Actions) -> int:
    """An act fills at most one empty space, and only one act is the normal tile."""
    fast = normal = 0
    for act in actions.acts:
        target = act.second if act.verb in (Plain.MOVE, Ability.BICYCLE) else act.first
        fills = actions.state.on(target, Terrain.LAND) & ~act.face.kind[Kind.COVER]
        if act.verb not in _FILLING or fills is FALSE:
            continue
        if isinstance(act.verb, Plain) and act.face.fast is FALSE:
            normal = 1
        else:
            fast += 1
    return fast + normal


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
    return Counter(words_of(canonical(it)) for it in written if not isinstance(it, Pass))
