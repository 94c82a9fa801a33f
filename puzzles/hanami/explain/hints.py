"""Three hints, each telling more: what to look at, the idea, and the first action."""

from collections.abc import Sequence

from puzzles.hanami.actions import tile_of
from puzzles.hanami.explain.causes import Role, causes_of, score_before
from puzzles.hanami.explain.idea import chief_action, goal_of
from puzzles.hanami.explain.phrases import ability_name, describe, tile_name
from rules.hanami import steps
from rules.hanami.engine.ending import TIES_FULL
from rules.hanami.tiles import TOKENS
from solver.hanami.narration import types_named
from solver.hanami.played_turn import PlayedTurn


def hints(turns: Sequence[PlayedTurn], idea: str) -> tuple[str, str, str]:
    """`turns` is the solution's one turn, or the branches of a plan."""
    looks = {f"{_score_hint(turn)} {_ending_hint(turn)}" for turn in turns}
    look = min(looks) if len(looks) == 1 else "Ask what each tile in your pile could do for you."
    turn = turns[0]
    if turn.top or not turn.actions:
        return look, idea, _first_action(turn)
    first, *others = turn.actions
    # An idea that told of the first action would leave the third hint nothing to add.
    nudge = goal_of(turn) if chief_action(turn) == first else idea
    return look, nudge, _first_action(turn) if others else _means_alone(first)


def _means_alone(action: steps.Action) -> str:
    """What a turn's only action uses, but not where, which would be the whole answer."""
    tile = tile_of(action)
    if isinstance(action, steps.AbilityUse):
        means = ability_name(action) + (f" on your {tile_name(tile)}" if tile else "")
        return f"Use {means}. The place is yours to find."
    return f"Play just the {tile_name(tile)}. The place is yours to find." if tile else "Pass."


def _score_hint(turn: PlayedTurn) -> str:
    now, causes = score_before(turn.position), causes_of(turn)
    if now.winners == (turn.hero,):
        return "Score the game as it stands, and see what you can afford to lose."
    swings = [token for token in TOKENS if now.majorities[token] != turn.score.majorities[token]]
    decisive = {cause.award.token for cause in causes if cause.role in (Role.POINT, Role.BLOCK)}
    if len(decisive) == len(TOKENS) or (not decisive and len(swings) == len(TOKENS)):
        return "Count all three types, since every point is in play."
    if races := [token for token in swings if token in decisive] or swings:
        return f"Look at the race for {types_named(races)}."
    return "Work out the tie-breaks."


def _ending_hint(turn: PlayedTurn) -> str:
    if turn.empties_a_type:
        return "Then ask which type could run out."
    if TIES_FULL in turn.after.endings:
        return "Then ask where you could make the strengths equal."
    return "Then ask whether anyone can still play."


def _first_action(turn: PlayedTurn) -> str:
    match first := next(iter(turn.actions), None):
        case steps.Place(tile, space, facing):
            aim = f", facing {facing}" if facing else ""
            return f"Begin with the {tile_name(tile)} at {space}{aim}."
        case steps.Move(source, target):
            return f"Begin with the move tile, from {source} to {target}."
    if isinstance(first, steps.AbilityUse):
        return f"Begin with your ability. {describe(turn, first)}"
    return "Pass."
