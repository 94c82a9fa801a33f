"""A solution's explanation: what is needed, the move and why it works, with a table of strengths."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzles.hanami.explain.causes import (
    Cause,
    Role,
    causes_of,
    decided_by,
    ends_the_game,
    gaps_filled,
    score_before,
    standing,
    without,
)
from puzzles.hanami.explain.phrases import describe, fate, tile_name, tokens_named, word_count
from puzzles.puzzle import EXPLANATION_WORDS, Figures
from rules.english import counted, listed, sentence
from rules.hanami import steps
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.ending import TIES_FULL
from rules.hanami.model import TIE_SPACES
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Kind
from solver.hanami import narration
from solver.hanami.narration import several
from solver.hanami.played_turn import PlayedTurn

QUESTION = "Find the turn that ends the game with you as its only winner."

_NEED, _MOVE, _WHY, _OTHER_DRAWS = range(4)  # the paragraphs


class Sentence(NamedTuple):
    """`rests_on` is the action or the award that it tells of. Without that, the win is lost."""

    paragraph: int
    text: str
    rests_on: Action | Cause | None = None  # None for the state before and after the turn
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
    yield from _move(turn, causes)
    yield from (Sentence(_WHY, _why_needed(turn, cause), cause) for cause in causes)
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
    how = f"with the lead in {listed(led)}" if now.decided_by == "majority" else "on a tie-break"
    return f"If the game ended now, {'you' if leader == hero else leader} would win, {how}."


def _way_to_end(turn: PlayedTurn) -> str:
    position = turn.position
    for token in (token for token in TOKENS if token in turn.after.endings):
        parks = [park for park, held in position.tokens.items() if token in held]
        last = f"last {token} tokens, at {listed(parks)}, are" if parks[1:] else ""
        return f"It ends once the {last or f'last {token}, at {listed(parks)}, is'} gone."
    if TIES_FULL in turn.after.endings:
        needed = TIE_SPACES - len(position.ties)
        return sentence(f"{several(needed, 'more tie')} will end it")
    return "It ends once every player has passed."


def _move(turn: PlayedTurn, causes: list[Cause]) -> Iterator[Sentence]:
    """A sentence or two on the job of each action."""
    # A copy is told last, as it may face what the other actions place.
    actions = sorted(turn.actions, key=lambda it: isinstance(it, steps.Place) and bool(it.facing))
    filled = {action: gaps_filled(turn, action) for action in actions}
    closers = {park: action for action in actions for park in filled[action]}
    told: set[str] = set()
    for action in actions:
        closed = [park for park in filled[action] if closers[park] == action]
        job = f"surrounds {listed(closed)}" if closed else ""
        job = job or (f"fills a gap by {listed(filled[action])}" if filled[action] else "")
        if special := describe(turn, action):
            text = f"{special} That {job}." if job else special
        else:
            text = _plain_action(turn, action, job)
        yield Sentence(_MOVE, text, action)
        if turn.top and isinstance(action, steps.Place) and action.tile.kind is Kind.DRAW:
            yield Sentence(_MOVE, f"Suppose that you draw the {tile_name(turn.top)}.", action)
        for cause in () if job else decided_by(turn, action, causes)[:1]:
            other = without(turn, action, cause.award)
            if other and (loss := fate(other, turn.hero, would=True)) not in told:
                told.add(loss)
                yield Sentence(_MOVE, f"Without it, {loss}.", action, spare=True)


def _plain_action(turn: PlayedTurn, action: Action, job: str) -> str:
    if not isinstance(action, steps.Place):
        return "No tile of yours can be placed, so you pass."
    tile = action.tile
    if not job:
        near = [park for park in turn.parks if action.space in turn.position.board.neighbours[park]]
        job = (
            f"adds {tile.strength} at {listed(near)}"
            if near
            else "is there for the rest of the turn"
        )
        if any(isinstance(it, steps.Place) and it.facing == action.space for it in turn.actions):
            job = f"{job}, and gives the copy its target" if near else "gives the copy its target"
        elif not near and len(turn.actions) == 1:
            job = "is the tile that you have to place"
    return f"The {tile_name(tile)} at {action.space} {job}."


def _why_needed(turn: PlayedTurn, cause: Cause) -> str:
    award, hero = cause.award, turn.hero
    token, held = award.token, turn.after.collected
    second, best = sorted(counts[token] for counts in held.values())[-2:]
    if cause.role is Role.ENDING:
        last = f"clears the {token}" if token in turn.after.endings else "fills a tie space"
        harmless = ", at a price that you can afford" if award.winner not in (None, hero) else ""
        return sentence(f"{fate(award, hero)}, which {_helps(turn, award)}{last}{harmless}")
    gain = {
        Role.POINT: f"so you finish ahead in {token}, with {counted(best, 'token')} to {second}",
        Role.BLOCK: f"so {cause.rival or 'nobody else'} does not get the point for {token}",
        Role.TIE_BREAK: "and the tie-break needs it",
        Role.DENIAL: f"which keeps it from {cause.rival}, who must not have it",
    }[cause.role]
    if award.winner is None and TIES_FULL in turn.after.endings and ends_the_game(turn, award):
        gain = f"which fills a tie space and {gain.removeprefix('which ')}"
    return sentence(f"{fate(award, hero)}, {gain}")


def _helps(turn: PlayedTurn, award: Contest) -> str:
    alike = sum(other.token == award.token for other in turn.contests)
    return "in part " * (alike > 1 and award.token in turn.after.endings)


def _result(turn: PlayedTurn) -> str:
    score, hero = turn.score, turn.hero
    led = [token for token in TOKENS if score.majorities[token]]
    leads = narration.leads(score, hero, led) if led else "nobody leads in any type"
    verdict = narration.verdict(score, hero)
    if score.decided_by == "majority":
        return f"At the end {leads}, so {verdict}."
    return f"At the end {leads}. With the points level, {verdict}."


def _other_draw(turn: PlayedTurn) -> str:
    assert turn.top
    draw = next(i for i, it in enumerate(turn.actions) if getattr(it, "tile", [0])[0] is Kind.DRAW)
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
    return Figures(("Token", "Before", after, "Goes to"), tuple(rows))
