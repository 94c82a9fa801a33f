"""Solutions and plans by their definitions, from every turn that the engine allows."""

from dataclasses import replace
from itertools import combinations

from rules.hanami import steps
from rules.hanami.engine import hand
from rules.hanami.engine.state import State
from rules.hanami.tiles import Kind
from solver.hanami.answer import identity


class TooBig(Exception):
    pass


def is_draw(action):
    return isinstance(action, steps.Place | steps.Dango) and action.tile.kind is Kind.DRAW


def opening_of(actions):
    """The actions up to the draw tile's, if only an ability comes before it."""
    for index, action in enumerate(actions[:2]):
        if is_draw(action):
            return identity(actions[: index + 1])
        if isinstance(action, steps.Place | steps.Move):
            break
    return None


def winning_turns(position, pile, most):
    """Each winning turn as its opening and its set of actions, with the pile in this order."""
    found, seen = set(), set()

    def visit(state, actions):
        key = opening_of(actions), identity(actions)
        mark = key, frozenset(state.tiles.items())
        if mark in seen:
            return
        seen.add(mark)
        if len(seen) > most:
            raise TooBig
        if state.can_finish_turn():
            ended = state.copy()
            ended.finish_turn()
            if ended.winners() == (position.to_move,):
                found.add(key)
        for action in state.legal_actions():
            after = state.copy()
            after.apply(action)
            visit(after, (*actions, action))

    visit(State(replace(position, piles={position.to_move: pile})), ())
    return found


def plain_solutions(position, most=10**9):
    """A set of (is it a plan, its actions). `most` bounds the turns tried for one drawn tile."""
    mover = position.to_move
    pile = position.piles.get(mover)
    pile = list(hand.rest(State(position)).elements() if pile is None else pile)
    draws = any(tile.kind is Kind.DRAW for tile in position.hands[mover])
    by_top = []
    for top in set(pile) if draws and len(set(pile)) > 1 else ():
        rest = pile.copy()
        rest.remove(top)
        by_top.append(winning_turns(position, (top, *(rest if len(set(rest)) == 1 else ())), most))
    always = winning_turns(position, tuple(pile) if len(set(pile)) == 1 else (), most)

    turns = {actions for _, actions in always}
    found = {
        (False, turn)
        for turn in turns
        if not any(part in turns for size in range(len(turn)) for part in combinations(turn, size))
    }
    if by_top:
        forced = set.intersection(*({opening for opening, _ in wins} for wins in by_top)) - {None}
        for opening in forced - {opening for opening, _ in always}:
            drawing = [text for text in opening if text.startswith(("draw at", "dango draw at"))]
            bare = (drawing[0].removeprefix("dango "),)
            if opening == bare or bare not in forced:
                found.add((True, opening))
    return found
