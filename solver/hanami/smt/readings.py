"""Small games on which the values of an option disagree, found by Z3."""

from dataclasses import replace

from rules.hanami.board import board_from_map
from rules.hanami.box import HanamiBox
from rules.hanami.model import Options, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import Kind
from solver.budget import Budget
from solver.hanami.smt import awards, free_turn, winning
from solver.hanami.smt.abilities import TYPES
from solver.hanami.smt.free_position import FreePosition
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import TurnTerms
from solver.smt.session import Session, Undetermined
from solver.smt.terms import Bool, all_of, any_of, count

_OTHER_READING = {
    "moved_copy": Options(moved_copy="keep-direction"),
    "same_turn_target": Options(same_turn_target="forbidden"),
}
_ONE_PARK = """
    - . -
    . 1 .
    - . -
"""


def example(option: str, budget: Budget) -> tuple[Position, tuple[Turn, ...]]:
    """The simplest turn that takes a contested token by default, and that the other value bans."""
    free = FreePosition(board_from_map(_ONE_PARK), most_collected=0, box=HanamiBox())
    state, spaces = free.state, free.state.board.terrain
    turn = free_turn.with_tiles(TurnTerms.begin(state), spaces).finish()
    reread = TurnTerms.begin(replace(state, options=_OTHER_READING[option])).then_all(turn.actions)
    without = (turn.actions[:slot] + turn.actions[slot + 1 :] for slot in range(len(turn.actions)))
    all_needed = all_of(
        action.active.implies(~_takes_a_token(TurnTerms.begin(state).then_all(others).state))
        for action, others in zip(turn.actions, without, strict=True)
    )
    rival_led = any_of(
        it.strongest[state.players[1]] & state.token(it.park, it.token)
        for it in awards.contests(state, state.tokens)
    )
    session = Session(budget)
    session.add(free.valid, turn.legal, ~reread.legal)
    session.add(rival_led, _takes_a_token(turn.state), all_needed)
    for cell in map(state.cell, spaces):  # only plain tiles and copies lie on the board
        session.add(~cell.face_down, cell.filled.implies(cell.face.kind.among((*TYPES, Kind.COPY))))
    tiles = count(state.cell(space).filled for space in spaces)
    values = session.least([winning.size(turn), tiles, *free.terms(turn)])
    if values is None:
        raise Undetermined(f"Z3 finds no small game that `{option}` changes")
    return free.read(values, turn)


def _takes_a_token(state: State) -> Bool:
    return any_of(
        it.held & it.strongest[state.mover] for it in awards.contests(state, state.tokens)
    )
