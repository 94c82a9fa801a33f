"""A solution's explanation: what is needed, the move and why it works, and its table."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzles.hanami.actions import tile_of
from puzzles.hanami.explain.causes import (
    Cause,
    Role,
    causes_of,
    ends_the_game,
    gaps_filled,
    held_back,
    joint_causes,
    lies_there,
    score_before,
    score_if,
    standing,
    type_cleared,
)
from puzzles.hanami.explain.idea import chief_action
from puzzles.hanami.explain.jobs import (
    greed_text,
    loss_without,
    plain_action,
    rivals_copies,
    shortfall,
    strength_lifted,
)
from puzzles.hanami.explain.phrases import (
    action_name,
    describe,
    fate,
    tile_name,
    tokens_named,
)
from puzzles.puzzle import EXPLANATION_WORDS, Figures
from rules.english import counted, listed, sentence, word_count
from rules.hanami import steps
from rules.hanami.engine.ending import TIES_FULL
from rules.hanami.model import TIE_SPACES
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Kind
from solver.hanami import narration
from solver.hanami.narration import several, types_named
from solver.hanami.played_turn import PlayedTurn
from solver.hanami.search.replay import pile_of

QUESTION = "Find the turn that ends the game with you as its only winner."

_NEED, _MOVE, _WHY, _OTHER_DRAWS = range(4)  # the paragraphs


class Sentence(NamedTuple):
    """`rests_on` is the action or the awards that it tells of. Without one, the win is lost."""

    paragraph: int
    text: str
    rests_on: Action | tuple[Cause, ...] = ()  # nothing, for the state before and after the turn
    spare: bool = False  # it may be left out, to keep to the limit


def explanation(turns: Sequence[PlayedTurn]) -> tuple[str, ...]:
    """Short paragraphs. Of the branches of a plan, the first is told in full."""
    told = list(sentences(turns))
    while word_count(*(each.text for each in told)) > EXPLANATION_WORDS:
        spare = [each for each in told if each.spare] or [each for each in told if each.rests_on]
        told.remove((spare or told)[-1])
    paragraphs = groupby(told, key=lambda each: each.paragraph)
    return tuple(" ".join(each.text for each in group) for _, group in paragraphs)


def sentences(turns: Sequence[PlayedTurn]) -> Iterator[Sentence]:
    turn = turns[0]
    causes = causes_of(turn)
    yield Sentence(_NEED, _state_of_play(turn))
    yield Sentence(_NEED, _way_to_end(turn))
    if turn.top:
        yield Sentence(_NEED, "Your hand alone cannot win, so you must draw.")
    yield from _move(turn, causes)
    groups: dict[object, tuple[Cause, ...]] = {}
    for cause in causes:
        by_type = cause.award.token if cause.role in (Role.POINT, Role.BLOCK) else None
        key = cause.role, cause.rival, cause.award.winner, by_type
        groups[key] = (*groups.get(key, ()), cause)
    ties = len(turn.position.ties)
    for group in groups.values():
        ties += sum(cause.award.winner is None for cause in group)
        yield Sentence(_WHY, _why_needed(turn, group, ties), group)
    if joint := [cause.award for cause in joint_causes(turn)]:
        some = "some" if joint[2:] else "at least one"
        yield Sentence(_WHY, f"You also take {tokens_named(joint)}, and need {some} of them.")
    for change in _other_points(turn, causes):
        yield Sentence(_WHY, change, spare=True)
    yield Sentence(_WHY, _result(turn))
    for other in turns[1:]:
        yield Sentence(_OTHER_DRAWS, _other_draw(other), spare=True)


def _state_of_play(turn: PlayedTurn) -> str:
    hero, now = turn.hero, score_before(turn.position)
    if now.winners[1:]:
        sharers = narration.names(now.winners, hero)
        return f"If the game ended now, {sharers} would share the victory."
    [leader] = now.winners
    led = [token for token in TOKENS if now.majorities[token] == leader]
    how = (
        f"with the lead in {types_named(led)}" if now.decided_by == "majority" else "on a tie-break"
    )
    return f"If the game ended now, {'you' if leader == hero else leader} would win, {how}."


def _way_to_end(turn: PlayedTurn) -> str:
    position = turn.position
    if token := type_cleared(turn):
        parks = [park for park, held in position.tokens.items() if token in held]
        last = f"last {token} tokens, at {listed(parks)}, are" if parks[1:] else ""
        return f"It ends once the {last or f'last {token}, at {listed(parks)}, is'} gone."
    if TIES_FULL in turn.after.endings:
        needed = TIE_SPACES - len(position.ties)
        return sentence(f"{several(needed, 'more tie')} will end it")
    return "It ends once every player has passed."


def _move(turn: PlayedTurn, causes: list[Cause]) -> Iterator[Sentence]:
    """The job of each action, and then what would go wrong without those that fill no gap."""
    # A copy is told last, as it may face what the other actions place.
    actions = sorted(turn.actions, key=lambda it: isinstance(it, steps.Place) and bool(it.facing))
    filled = {action: gaps_filled(turn, action) for action in actions}
    closers = {park: action for action in actions for park in filled[action]}
    losses: dict[str, Action] = {}
    for action in actions:
        closed = [park for park in filled[action] if closers[park] == action]
        gaps = {"the last gap": closed, "a gap": [at for at in filled[action] if at not in closed]}
        fills = listed(f"{gap} at {listed(parks)}" for gap, parks in gaps.items() if parks)
        job = fills and f"fills {fills}"
        if special := describe(turn, action):
            subject = "The moved tile" if isinstance(action, steps.Move) else "That also"
            text = f"{special} {subject} {job}." if job else special
        else:
            text = plain_action(turn, action, job)
        yield Sentence(_MOVE, text, action)
        if isinstance(action, steps.Move | steps.Bicycle) and (
            lifted := strength_lifted(turn, action, causes)
        ):
            yield Sentence(_MOVE, lifted, action)
        draws = isinstance(action, steps.Place) and action.tile.kind is Kind.DRAW
        if draws and not turn.top and len(set(pile_of(turn.position))) > 1:
            yield Sentence(_MOVE, "Whatever it draws stays in your hand.", action, spare=True)
        if draws and turn.top:
            yield Sentence(_MOVE, f"Suppose that you draw the {tile_name(turn.top)}.", action)
        elif not job and (loss := loss_without(turn, action, causes)):
            losses.setdefault(loss, action)
    yield from (Sentence(_MOVE, text) for text in rivals_copies(turn))
    # These come last, since their figures count all the other actions.
    for loss, action in losses.items():
        yield Sentence(_MOVE, f"Without {action_name(turn, action)}, {loss}.", action, spare=True)
    star = chief_action(turn)
    if isinstance(star, steps.Place) and not turn.top and (greedy := held_back(turn, star)):
        yield Sentence(_MOVE, greed_text(turn, star, greedy), star, spare=True)


def _why_needed(turn: PlayedTurn, causes: Sequence[Cause], ties: int) -> str:
    """A sentence or two on awards that go the same way for one reason, and bring `ties` in all."""
    (award, role, rival), hero = causes[0], turn.hero
    awards, token = [cause.award for cause in causes], award.token
    told, them = fate(awards, hero), "them" if causes[1:] else "it"
    kind = types_named([token])
    is_tie_needed = award.winner is None and not turn.empties_a_type and ends_the_game(turn, award)
    if is_tie_needed:
        spaces = several(len(awards), "tie space") if causes[1:] else "a tie space"
        told += ", which ends the game" if ties >= TIE_SPACES else f", which fills {spaces}"
    elif role is Role.ENDING:
        told += f", and no {token} is left"
    second, best = sorted(counts[token] for counts in turn.after.collected.values())[-2:]
    match role:
        case Role.POINT:
            return sentence(
                f"{told}, and so lead in {kind}, by {counted(best, 'token')} to {second}"
            )
        case Role.BLOCK:
            level = f", as the lead is shared at {counted(best, 'token')}" * (best == second)
            loser = f"{rival} gets no point" if rival else f"{award.winner} gets the point"
            return sentence(f"{told}, so {loser} for {kind}{level}")
        case Role.TIE_BREAK:
            return sentence(f"{told}, and you need {them} for the tie-break")
        case Role.DENIAL if not is_tie_needed:  # else the game would not be scored at all
            taken = "one of them" if causes[1:] else "it"
            setbacks = {shortfall(score_if(turn, each, rival), turn) for each in awards}
            setback = (len(setbacks) == 1 and setbacks.pop()) or "you would not win"
            return f"{sentence(told)} Had {rival} taken {taken}, {setback}."
    return sentence(told) + f" You can spare {them}." * (award.winner not in (None, hero))


def _other_points(turn: PlayedTurn, causes: Sequence[Cause]) -> Iterator[str]:
    """Each point that changes hands though no one token of it is needed, so the score adds up."""
    hero, now = turn.hero, score_before(turn.position).majorities
    told = {cause.award.token for cause in causes if cause.role in (Role.POINT, Role.BLOCK)}
    for token in TOKENS:
        was, leader = now[token], turn.score.majorities[token]
        counts = {player: held[token] for player, held in turn.after.collected.items()}
        top = {it for it in counts if it != was and counts[it] == max(counts.values())}
        awards = [it for it in turn.contests if it.token == token and it.winner in top]
        if token in told or was == leader or not awards:
            continue
        taker = awards[0].winner
        tokens = tokens_named(it for it in awards if it.winner == taker)
        verb = "take" if leader else "share"
        who = f"you {verb}" if taker == hero else f"{taker} {verb}s"
        whose = "your" if was == hero else f"{was}'s"
        cost = f", which cancels {whose} point" * (leader is None)
        yield f"With {tokens}, {who} the lead in {types_named([token])}{cost}."


def _result(turn: PlayedTurn) -> str:
    score, hero = turn.score, turn.hero
    led = [token for token in TOKENS if score.majorities[token]]
    leads = narration.leads(score, hero, led) if led else "nobody leads in any type"
    verdict = narration.verdict(score, hero)
    if score.decided_by == "majority":
        return f"At the end {leads}, so {verdict}."
    level = "the points" if score.decided_by == "other-tokens" else "points and other tokens"
    return f"At the end {leads}. With {level} level, {verdict}."


def _other_draw(turn: PlayedTurn) -> str:
    assert turn.top
    kinds = [tile and tile.kind for tile in map(tile_of, turn.actions)]
    draw = kinds.index(Kind.DRAW)
    rest = listed(turn.actions[draw + 1 :]) or "nothing more"
    return f"If you draw the {tile_name(turn.top)}, play {rest}."


def figures(turn: PlayedTurn) -> Figures:
    """For each token that a turn resolves, the strengths at its park before and after."""
    hero = turn.hero
    rows = []
    for award in turn.contests:
        before = standing(turn.position, award).totals
        rivals = [p for p in award.totals if p != hero and (before[p] or award.totals[p])]
        cells = [
            ", ".join([f"you {totals[hero]}", *(f"{rival} {totals[rival]}" for rival in rivals)])
            for totals in (before, award.totals)
        ]
        taker = {hero: "you", None: "tied"}.get(award.winner, str(award.winner))
        rows.append((tokens_named([award]).removeprefix("the "), *cells, taker))
    after = f"After, with the {tile_name(turn.top)}" if turn.top else "After"
    is_swapped = not all(lies_there(turn, award) for award in turn.contests)
    first = ("Token, after the swap", "Before your tiles") if is_swapped else ("Token", "Before")
    return Figures((*first, after, "Goes to"), tuple(rows))
