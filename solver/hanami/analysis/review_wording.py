"""The findings of a review, in words."""

from collections.abc import Iterator

from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.hanami import narration
from solver.hanami.analysis.outlook import Risk, WeighedTurn
from solver.hanami.analysis.wording import awards_text, move_text, percent
from solver.hanami.answer import Solution
from solver.hanami.played_turn import turns_of


def unknown_hand(player: str) -> str:
    return f"it depends on tiles in {player}'s hand that the record does not show"


def missed(position: Position, turn: Turn, win: Solution, reply: Solution | None) -> Iterator[str]:
    yield f"Played: {turn}"
    yield f"Better: {move_text(win)}"
    yield from _why_it_wins(position, win)
    if reply:
        yield f"The turn played also left the next player a win: {move_text(reply)}"


def allowed(
    turn: Turn, after: Position, reply: Solution, risk: Risk, safe: WeighedTurn
) -> Iterator[str]:
    rival = after.to_move
    yield f"Played: {turn}"
    yield f"{rival} could then win with: {move_text(reply)}"
    yield from _why_it_wins(after, reply)
    if risk.winning and len(risk.hands.each) > 1:
        hands = f"{percent(risk.share)} of the hands that {rival} might have held"
        yield f"  {turn.player} could not see the hand, but {hands} could win."
    yield f"Better: {move_text(safe.move)}"
    if safe.played.contests:
        yield f"  {awards_text(safe.played)}"
    yield f"  Then {rival} could not have won on the next turn, with any hand."


def no_safe_turn(turn: Turn, rival: str, reply: Solution | None) -> str:
    what = f"let {rival} win with {move_text(reply)}" if reply else "ended the game with a loss"
    return (
        f"{turn.player}'s turn {what}, but it is not counted as a mistake: "
        f"no turn was safe against every hand that {rival} might have held."
    )


def needless_loss(turn: Turn, safe: WeighedTurn, rival: str) -> str:
    return (
        f"{turn.player} ended the game with a loss. After {move_text(safe.move)}, it would have "
        f"gone on, and {rival} could not have won on the next turn."
    )


def _why_it_wins(position: Position, win: Solution) -> Iterator[str]:
    played = turns_of(position, win)[0]
    if played.contests:
        yield f"  {awards_text(played)}"
    ending = narration.ending(played.after.endings)
    yield f"  The game ends, as {ending}; {narration.scoring(played.score, None)}."
