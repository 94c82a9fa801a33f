"""Z3's ruling on a position and its play.

Each turn is pinned in a session of its own. Z3 gives its outcome and proves that there is no other,
and the next turn starts from the position that it gave.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.hanami.board import Space
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS
from rules.ruling import Award, Event, Illegal, Ruling
from solver.budget import Budget
from solver.hanami.smt import awards, ending, hands
from solver.hanami.smt.acts import given_acts, spaces_named
from solver.hanami.smt.given import PINNED, cell_terms, given_state, read_cell
from solver.hanami.smt.reasons import REASONS
from solver.hanami.smt.state import State
from solver.hanami.smt.turn import Actions
from solver.smt.session import Session, Values
from solver.smt.terms import TRUE, Bool, Num

T = TypeVar("T")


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
    contests = awards.contests(state, parks)
    state = awards.award(state, contests)
    drawn, ends = (
        hands.refill(state.hand),
        {"end": ending.end(state), "stalemate": ending.stalemate(state)},
    )
    wanted: list[Bool | Num] = [legal, drawn, *closed.values(), *ends.values()]
    wanted += _state_terms(state)
    for contest in contests:
        wanted += (contest.held, *contest.strengths.values(), *contest.strongest.values())
    values = session.only(wanted)
    told = [_tell(contest, values, step) for contest in contests if values[contest.held]]
    ruling = Ruling(
        _next_position(position, state, values, values[drawn]),
        awards=tuple(award for award, _ in told),
        events=tuple(event for _, event in told),
    )
    cause = next((rule for rule, holds in ends.items() if values[holds]), None)
    return ruling if cause is None else _score(session, state, ruling, cause, step)


def _score(
    session: Session, state: State, ruling: Ruling[Position], cause: str, step: int
) -> Ruling[Position]:
    wins = ending.winners(state.collected)
    values = session.only(wins.values())
    winners = tuple(player for player in state.players if values[wins[player]])
    text = f"The game is over, and {' and '.join(winners)} won."
    event = Event(cause, text, {"winners": list(winners)}, step)
    return replace(ruling, over=True, winners=winners, events=(*ruling.events, event))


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


def _state_terms(state: State) -> list[Bool | Num]:
    hand = state.hand
    terms: list[Bool | Num] = [state.passes, state.ability.made, hand.unseen, hand.taken]
    terms += hand.held.values()
    terms += (many for mine in (state.ties, *state.collected.values()) for many in mine.values())
    terms += (lies for there in state.tokens.values() for lies in there.values())
    return terms + [term for cell in state.changed.values() for term in cell_terms(cell)]


def _next_position(before: Position, state: State, values: Values, drawn: int) -> Position:
    """Z3's values, written as a position."""
    mover, players = before.to_move, before.players
    tiles, tokens = dict(before.tiles), dict(before.tokens)
    for space, cell in state.changed.items():
        _store(tiles, space, read_cell(cell, values))
    for park, there in state.tokens.items():
        _store(tokens, park, _listed(before.tokens.get(park, ()), there, values))
    collected = {
        player: {token: values[mine[token]] for token in TOKENS if values[mine[token]]}
        for player, mine in state.collected.items()
    }
    abilities = dict(before.abilities)
    _store(abilities, mover, abilities.get(mover) if values[state.ability.made] else None)
    return replace(
        _refilled(before, state, values, drawn),
        to_move=players[(players.index(mover) + 1) % len(players)],
        tiles=tiles,
        tokens=tokens,
        collected={player: mine for player, mine in collected.items() if mine},
        ties=_listed(before.ties, state.ties, values),
        abilities=abilities,
        passes=values[state.passes],
    )


def _refilled(before: Position, state: State, values: Values, drawn: int) -> Position:
    mover, hand = before.to_move, state.hand
    if not hand.listed:
        return before
    known = _listed([tile for tile in before.hands[mover] if tile], hand.held, values)
    kept = (*known, *[None] * values[hand.unseen])
    if hand.pile is None:
        return replace(before, hands={**before.hands, mover: (*kept, *[None] * drawn)})
    pile = hand.pile[values[hand.taken] :]
    hands_after = {**before.hands, mover: (*kept, *pile[:drawn])}
    return replace(before, hands=hands_after, piles={**before.piles, mover: pile[drawn:]})


def _listed(old: Iterable[T], counts: Mapping[T, Bool | Num], values: Values) -> tuple[T, ...]:
    """Counts as a list, with the old items that are left in their old order."""
    left = Counter({item: values[many] for item, many in counts.items()})
    kept = []
    for item in old:
        if left[item]:
            left[item] -= 1
            kept.append(item)
    return (*kept, *left.elements())


def _store(mapping: dict[str, T], key: str, value: T | None) -> None:
    if value:
        mapping[key] = value
    else:
        mapping.pop(key, None)
