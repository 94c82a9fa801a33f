"""Z3's ruling on a position and its play.

Each turn is pinned afresh. Z3 gives its outcome and proves that there is no other, and the next
turn starts from the position that it gave.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.hanami.board import Space
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS, Token
from rules.ruling import Award, Event, Fact, Illegal, Ruling
from solver.budget import Budget
from solver.hanami.smt import awards, ending, hands, printed
from solver.hanami.smt.actions import encode_actions, spaces_named
from solver.hanami.smt.decoding import count_terms, next_position, state_terms
from solver.hanami.smt.encoding import PINNED, encode_state
from solver.hanami.smt.geometry import area_of
from solver.hanami.smt.reasons import reason
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import TurnTerms
from solver.smt.figures import Statement, facts_of, terms_in
from solver.smt.pinned import PinnedSession
from solver.smt.terms import TRUE, Bool, Num, pinned_flag, pinned_number

T = TypeVar("T")

_PARKS_AT_ONCE = 30  # this bounds the memory that a huge, full board takes


def rule(position: Position, play: Sequence[Turn], budget: Budget) -> Ruling[Position]:
    """The whole ruling. Raises `NoVerdict` if the budget runs out."""
    session = PinnedSession(budget)
    if not play:
        last = _end_turn(session, position, encode_state(position, PINNED), 0)
        assert last is not None
        return _with_events(last, last.unprinted)
    last = _before_play(session, position)
    facts = list(last.unprinted)
    for step, turn in enumerate(play, 1):
        last = _rule_on_turn(session, last, turn, step, step in (1, len(play)))
        if last.illegal:
            break
        facts += last.unprinted
    return _with_events(last, facts)


def _before_play(session: PinnedSession, position: Position) -> Ruling[Position]:
    state = encode_state(position, PINNED, ())
    parks = position.tokens.values()
    in_parks = {it: pinned_number(sum(it in there for there in parks)) for it in TOKENS}
    over = ending.plainly_over(state, in_parks, position.token_counts[len(position.players)])
    ruling = Ruling(position)
    return _score(session, state, ruling, 0) if session.holds(over) else ruling


def _rule_on_turn(
    session: PinnedSession, before: Ruling[Position], turn: Turn, step: int, every_park: bool
) -> Ruling[Position]:
    position = before.position
    untimely = {"end": before.over, "turn-order": turn.player != position.to_move}
    if any(untimely.values()):
        return _refuse(before, step, turn.player, [rule for rule, it in untimely.items() if it])
    # After the first turn no park is left surrounded, so only those near an action can change.
    parks = None if every_park else _parks_near(position, spaces_named(turn.actions))
    actions = encode_actions(turn.actions, position.tile_set, PINNED)
    played = TurnTerms.begin(encode_state(position, PINNED, parks)).then_all(actions).finish()
    session.forget_terms()
    statements = list(printed.of_turn(turn, actions))
    if ruling := _end_turn(session, position, played.state, step, played.legal, statements):
        return ruling
    values = session.only(breaks for broken in played.broken for breaks in broken.values())
    found = [[rule for rule, it in broken.items() if values[it]] for broken in played.broken]
    first = next(index for index, rules in enumerate(found) if rules)
    subject = str(turn.actions[first]) if first < len(actions) else turn.player
    return _refuse(before, step, subject, found[first])


def _refuse(
    before: Ruling[Position], step: int, subject: str, rules: list[str]
) -> Ruling[Position]:
    why = reason(rules[0], before.position.ability_limits)
    illegal = Illegal(step, rules[0], f"{subject}: {why}", frozenset(rules))
    return replace(before, illegal=illegal)


def _parks_near(position: Position, spaces: Iterable[Space]) -> list[Space]:
    board = area_of(position)
    near = (at for space in spaces for at in (space, *board.adjacent(space)))
    return [park for park in near if park in position.tokens]


def _end_turn(
    session: PinnedSession,
    position: Position,
    state: State,
    step: int,
    legal: Bool = TRUE,
    of_turn: Sequence[Statement] = (),
) -> Ruling[Position] | None:
    """The ruling after the awards, the refill and any scoring, or None if the turn is illegal.

    A first question tells which parks are surrounded, and only those are encoded in full.
    """
    closed = {park: awards.surrounded(state, park) for park in state.tokens}
    values = session.only([legal, *closed.values()])
    if not values[legal]:
        return None
    parks = [park for park in state.board.parks if park in closed and values[closed[park]]]
    statements = [*of_turn, *(printed.of_park(state, park) for park in closed)]
    facts: tuple[Fact, ...] = ()
    while len(parks) > _PARKS_AT_ONCE:
        state, some = _award_apart(state, parks[:_PARKS_AT_ONCE], step, session.budget)
        parks, facts = parks[_PARKS_AT_ONCE:], facts + some
    state, of_awards = _award(state, parks)
    statements += of_awards
    drawn, over = hands.refill(state.hand), ending.over(state)
    values = session.only([drawn, over, *state_terms(state), *terms_in(statements)])
    ruling = Ruling(
        next_position(position, state, values, values[drawn]),
        unprinted=facts + facts_of(statements, values, step),
    )
    return _score(session, state, ruling, step) if values[over] else ruling


def _award(state: State, parks: list[Space]) -> tuple[State, list[Statement]]:
    contests = awards.contests(state, parks)
    return awards.award(state, contests), list(printed.of_contests(state, contests))


def _award_apart(
    state: State, parks: list[Space], step: int, budget: Budget
) -> tuple[State, tuple[Fact, ...]]:
    """The state, pinned afresh, and the facts after resolving some parks in their own session."""
    after, statements = _award(state, parks)
    left = {park: after.tokens[park] for park in parks}
    values = PinnedSession(budget).only([*count_terms(after), *terms_in([left, statements])])

    def pinned(terms: Mapping[Token, Bool | Num], pin: Callable[[int], T]) -> dict[Token, T]:
        return {token: pin(values[term]) for token, term in terms.items()}

    state = replace(
        state,
        tokens={**state.tokens, **{park: pinned(it, pinned_flag) for park, it in left.items()}},
        collected={name: pinned(it, pinned_number) for name, it in after.collected.items()},
        ties=pinned(after.ties, pinned_number),
    )
    return state, facts_of(statements, values, step)


def _score(
    session: PinnedSession, state: State, ruling: Ruling[Position], step: int
) -> Ruling[Position]:
    wins = ending.winners(state.collected)
    statements = [*printed.of_end(state), *printed.of_score(state)]
    values = session.only(terms_in([wins, statements]))
    winners = tuple(player for player in state.players if values[wins[player]])
    facts = ruling.unprinted + facts_of(statements, values, step)
    return replace(ruling, over=True, winners=winners, unprinted=facts)


def _with_events(ruling: Ruling[Position], facts: Sequence[Fact]) -> Ruling[Position]:
    """The ruling with all its facts, and with the awards and events that follow from them."""
    won, events = [], []
    for step, rule, figures in facts:
        if rule in ("strength", "tie"):
            what, taker = f"{figures['token']} at {figures['park']}", figures["winner"]
            sums = ", ".join(f"{name} {value}" for name, value in figures["strengths"].items())
            text = f"The {what} {f'goes to {taker}' if taker else 'is tied'}: {sums}."
            won.append(Award(step or 0, what, taker))
            events.append(Event(rule, text, {**figures, "to": taker}, step or 0))
    if end := next((fact for fact in facts if fact.rule in ("end", "stalemate")), None):
        text = f"The game is over, and {' and '.join(ruling.winners)} won."
        events.append(Event(end.rule, text, {"winners": list(ruling.winners)}, end.step or 0))
    return replace(ruling, awards=tuple(won), events=tuple(events), unprinted=tuple(facts))
