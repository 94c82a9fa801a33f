"""Z3's ruling on a position and its play.

Each turn is pinned in a session of its own. Z3 gives its outcome and proves that there is no other,
and the next turn starts from the position that it gave.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.hanami.board import Space
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import Token
from rules.ruling import Award, Event, Illegal, Ruling
from solver.budget import Budget
from solver.hanami.smt import awards, ending, hands
from solver.hanami.smt.acts import given_acts, spaces_named
from solver.hanami.smt.given import PINNED, given_state
from solver.hanami.smt.outcome import count_terms, next_position, state_terms
from solver.hanami.smt.reasons import REASONS
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import Actions
from solver.smt.session import Session, Values
from solver.smt.terms import TRUE, Bool, Num, pinned_flag, pinned_number

T = TypeVar("T")

_PARKS_AT_ONCE = 30  # this bounds the memory that a huge, full board takes


def rule(position: Position, play: Sequence[Turn], budget: Budget) -> Ruling[Position]:
    """The whole ruling. Raises `NoVerdict` if the budget runs out."""
    if not play:
        ruling = _settle(Session(budget, logic=None), position, given_state(position, PINNED), 0)
        assert ruling is not None
        return ruling
    last: Ruling[Position] = Ruling(position)
    won: list[Award] = []
    events: list[Event] = []
    for step, turn in enumerate(play, 1):
        last = _rule_on_turn(last, turn, step, budget)
        won += last.awards
        events += last.events
        if last.illegal:
            break
    return replace(last, awards=tuple(won), events=tuple(events))


def _rule_on_turn(
    before: Ruling[Position], turn: Turn, step: int, budget: Budget
) -> Ruling[Position]:
    position = before.position
    untimely = {"end": before.over, "turn-order": turn.player != position.to_move}
    if any(untimely.values()):
        return _refuse(before, step, turn.player, [rule for rule, it in untimely.items() if it])
    # After the first turn no park is left surrounded, so only those near an action can change.
    parks = None if step == 1 else _parks_near(position, spaces_named(turn.actions))
    acts = given_acts(turn.actions, position.tile_set, PINNED)
    actions = Actions.begin(given_state(position, PINNED, parks)).then_all(acts).finish()
    session = Session(budget, logic=None)
    if ruling := _settle(session, position, actions.state, step, actions.legal):
        return ruling
    values = session.only(breaks for broken in actions.broken for breaks in broken.values())
    found = [[rule for rule, it in broken.items() if values[it]] for broken in actions.broken]
    first = next(index for index, rules in enumerate(found) if rules)
    subject = str(turn.actions[first]) if first < len(acts) else turn.player
    return _refuse(before, step, subject, found[first])


def _refuse(
    before: Ruling[Position], step: int, subject: str, rules: list[str]
) -> Ruling[Position]:
    illegal = Illegal(step, rules[0], f"{subject}: {REASONS[rules[0]]}", frozenset(rules))
    return replace(before, illegal=illegal, awards=(), events=())


def _parks_near(position: Position, spaces: Iterable[Space]) -> list[Space]:
    near = (at for space in spaces for at in (space, *position.board.neighbours.get(space, ())))
    return [park for park in near if park in position.tokens]


def _settle(
    session: Session, position: Position, state: State, step: int, legal: Bool = TRUE
) -> Ruling[Position] | None:
    """Awards, the refill and the end, or None if the turn is illegal.

    A first look tells which parks to encode in full. The proof of the outcome covers that look.
    """
    closed = {park: awards.surrounded(state, park) for park in state.tokens}
    values = session.find(closed.values(), legal)
    if values is None:
        return None
    parks = sorted((it for it in closed if values[closed[it]]), key=state.board.order.__getitem__)
    told: list[tuple[Award, Event]] = []
    while len(parks) > _PARKS_AT_ONCE:
        state, some = _award_apart(state, parks[:_PARKS_AT_ONCE], step, session.budget)
        parks, told = parks[_PARKS_AT_ONCE:], told + some
    contests = awards.contests(state, parks)
    state = awards.award(state, contests)
    drawn = hands.refill(state.hand)
    ends = {"end": ending.end(state), "stalemate": ending.stalemate(state)}
    wanted = [*_contest_terms(contests), *state_terms(state)]
    values = session.only([legal, drawn, *closed.values(), *ends.values(), *wanted])
    told += _told(contests, values, step)
    ruling = Ruling(
        next_position(position, state, values, values[drawn]),
        awards=tuple(award for award, _ in told),
        events=tuple(event for _, event in told),
    )
    cause = next((rule for rule, holds in ends.items() if values[holds]), None)
    return ruling if cause is None else _score(session, state, ruling, cause, step)


def _award_apart(
    state: State, parks: list[Space], step: int, budget: Budget
) -> tuple[State, list[tuple[Award, Event]]]:
    """Resolve some parks in a session of their own, and pin the result. Order never matters."""
    contests = awards.contests(state, parks)
    after = awards.award(state, contests)
    left = {park: after.tokens[park] for park in parks}
    wanted = [*_contest_terms(contests), *count_terms(after)]
    wanted += (lies for there in left.values() for lies in there.values())
    values = Session(budget, logic=None).only(wanted)

    def pinned(terms: Mapping[Token, Bool | Num], pin: Callable[[int], T]) -> dict[Token, T]:
        return {token: pin(values[term]) for token, term in terms.items()}

    state = replace(
        state,
        tokens={**state.tokens, **{park: pinned(it, pinned_flag) for park, it in left.items()}},
        collected={name: pinned(it, pinned_number) for name, it in after.collected.items()},
        ties=pinned(after.ties, pinned_number),
    )
    return state, _told(contests, values, step)


def _score(
    session: Session, state: State, ruling: Ruling[Position], cause: str, step: int
) -> Ruling[Position]:
    wins = ending.winners(state.collected)
    values = session.only(wins.values())
    winners = tuple(player for player in state.players if values[wins[player]])
    text = f"The game is over, and {' and '.join(winners)} won."
    event = Event(cause, text, {"winners": list(winners)}, step)
    return replace(ruling, over=True, winners=winners, events=(*ruling.events, event))


def _contest_terms(contests: Iterable[awards.Contest]) -> list[Bool | Num]:
    terms: list[Bool | Num] = []
    for contest in contests:
        terms += (contest.held, *contest.strengths.values(), *contest.strongest.values())
    return terms


def _told(
    contests: Iterable[awards.Contest], values: Values, step: int
) -> list[tuple[Award, Event]]:
    return [_tell(contest, values, step) for contest in contests if values[contest.held]]


def _tell(contest: awards.Contest, values: Values, step: int) -> tuple[Award, Event]:
    what = f"{contest.token} at {contest.park}"
    taker = next((player for player, it in contest.strongest.items() if values[it]), None)
    strengths = {player: values[it] for player, it in contest.strengths.items()}
    sums = ", ".join(f"{player} {value}" for player, value in strengths.items())
    text = (
        f"The {what} is tied: {sums}." if taker is None else f"The {what} goes to {taker}: {sums}."
    )
    figures = {
        "park": contest.park,
        "token": str(contest.token),
        "strengths": strengths,
        "to": taker,
    }
    return Award(step, what, taker), Event(
        "tie" if taker is None else "strength", text, figures, step
    )
