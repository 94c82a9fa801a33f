"""The one thing that goes wrong with a turn that does not win."""

from collections.abc import Iterator

from puzzles.hanami.explain.causes import score_before, score_if
from puzzles.hanami.explain.phrases import fate, first_within, tokens_named
from puzzles.puzzle import REASON_WORDS
from rules.english import listed, sentence
from rules.hanami.engine.contest import Contest
from rules.hanami.model import TIE_SPACES
from rules.hanami.tiles import TOKENS
from solver.hanami import narration
from solver.hanami.narration import several
from solver.hanami.played_turn import PlayedTurn, margin


def reason(turn: PlayedTurn, solution: PlayedTurn | None = None) -> str:
    """Why a legal turn fails. A token that `solution` sends another way is blamed first."""
    if not turn.after.over:
        return _goes_on(turn, solution)
    hero, score = turn.hero, turn.score
    verdict = narration.verdict(score, hero)
    wordings = [f"The game ends, but {verdict}.", "The game ends, but you do not win."]
    if award := min(_decisive(turn), key=lambda it: _blame(it, turn, solution), default=None):
        taken, lead = fate(award, hero), _lead(turn, award)
        wordings.insert(0, f"{sentence(taken + lead)} The game ends, and {verdict}.")
    else:
        wordings.insert(0, f"{_how_it_ends(turn)}, but {_deficit(turn)}{verdict}.")
    return first_within(REASON_WORDS, wordings)


def _decisive(turn: PlayedTurn) -> Iterator[Contest]:
    """The tokens that the hero does not take, and with any one of which they would be ahead."""
    for award in turn.contests:
        if award.winner != turn.hero and score_if(turn, award, turn.hero).winners == (turn.hero,):
            # A tie that ends the game is what the turn was for.
            if award.winner or turn.empties_a_type or len(turn.after.ties) > TIE_SPACES:
                yield award


def _blame(award: Contest, turn: PlayedTurn, solution: PlayedTurn | None) -> tuple[bool, int]:
    return not _differs(award, solution), -margin(award.totals, turn.hero)


def _differs(award: Contest, solution: PlayedTurn | None) -> bool:
    others = solution.contests if solution else ()
    return any(it[:2] == award[:2] and it.winner != award.winner for it in others)


def _lead(turn: PlayedTurn, award: Contest) -> str:
    token = award.token
    leader = turn.score.majorities[token]
    if leader == score_if(turn, award, turn.hero).majorities[token]:
        return ", and you needed it for the tie-break"
    return f", so {leader} leads in {token}" if leader else f", so nobody leads in {token}"


def _how_it_ends(turn: PlayedTurn) -> str:
    if gone := [token for token in TOKENS if token in turn.after.endings]:
        return f"Clearing the {listed(gone)} ends the game"
    if ties := [award for award in turn.contests if not award.winner]:
        return f"Tying {tokens_named(ties)} ends the game"
    return "The game ends"


def _deficit(turn: PlayedTurn) -> str:
    """The points of whoever wins, as a clause that leads up to the verdict."""
    score, now = turn.score, score_before(turn.position).majorities
    if score.decided_by != "majority":
        return "the points are level, and "
    [winner] = score.winners
    led = [token for token in TOKENS if score.majorities[token] == winner]
    still = "still " * all(now[token] == winner for token in led)
    return f"{winner} {still}leads in {listed(led)}, so "


def _goes_on(turn: PlayedTurn, solution: PlayedTurn | None) -> str:
    free = TIE_SPACES - len(turn.after.ties)
    left = f"{several(free, 'tie space')} {'is' if free == 1 else 'are'} still free"
    if not turn.contests:
        return "No park is surrounded, so the game goes on."
    untied = [award for award in turn.contests if award.winner and _differs(award, solution)]
    if untied and solution and not solution.empties_a_type:
        return f"{sentence(fate(untied[0], turn.hero))} That is no tie, so the game goes on."
    types = "" if turn.position.partial else "no type runs out, and "
    return f"It surrounds {listed(turn.parks)}, but the game goes on: {types}{left}."
