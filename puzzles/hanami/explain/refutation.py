"""The one thing that goes wrong with a turn that does not win.

A reason names every award that its final score turns on, so that a reader's own sum agrees.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from puzzles.hanami.explain.causes import (
    Role,
    causes_of,
    lies_there,
    score_before,
    score_if,
    score_if_all,
    type_cleared,
)
from puzzles.hanami.explain.phrases import fate, first_within, tokens_named
from puzzles.puzzle import REASON_WORDS
from rules.english import counted, listed, sentence
from rules.hanami import steps
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.scoring import Score
from rules.hanami.model import TIE_SPACES
from rules.hanami.tiles import TOKENS, Token
from solver.hanami import narration
from solver.hanami.narration import several, types_named
from solver.hanami.played_turn import PlayedTurn, margin

_NARROW = 2


class _Blame(NamedTuple):
    text: str
    told: Sequence[Contest]  # the awards that it names
    has_lead: bool  # it says who leads as a result


def reason(turn: PlayedTurn, solution: PlayedTurn | None = None) -> str:
    """Why a legal turn fails. Where it comes close to `solution`, the difference is blamed."""
    if not turn.after.over:
        return _goes_on(turn, solution)
    defeat, counted_awards = _defeat(turn), _awards_that_count(turn)
    worse = _worse_leads(turn, solution.score) if solution else ""
    blame = (_slip(turn, solution) if solution else None) or _narrow_loss(turn)
    trade, wordings = _costly_trade(turn), []
    if blame and (blame.has_lead or not worse):
        others = _takings(turn, [it for it in counted_awards if it not in blame.told])
        link = ", and " if _stage_lost(turn) == 0 else f". {_level(turn).capitalize()}"
        end = f"{_how_it_ends(turn, solution, blame.text)}{link}{defeat}"
        wordings.append([trade, blame.text, others and f"meanwhile {others}", end])
    takings, end = _takings(turn, counted_awards), _how_it_ends(turn, solution)
    wordings += [
        [trade, takings, f"{end}, but {_deficit(turn, worse)}{defeat}"],
        [trade, takings, f"{end}, but {defeat}"],
        [f"the game ends, but {defeat}"],
    ]
    texts = (" ".join(map(sentence, filter(None, it))) for it in wordings)
    return first_within(REASON_WORDS, texts, "The game ends, but you do not win.")


def _costly_trade(turn: PlayedTurn) -> str:
    """A clause on the token that takoyaki gives up, if the lead in its type changes."""
    now, then = score_before(turn.position).majorities, turn.score.majorities
    given = (it.give for it in turn.actions if isinstance(it, steps.Takoyaki))
    return "".join(f"the trade costs you one {it}" for it in given if now[it] != then[it])


def _stage_lost(turn: PlayedTurn) -> int | None:
    """Where the hero falls behind: 0 on points, or 1 or 2 in a tie-break. None if they never do."""
    standings = turn.score.standings
    pairs = zip(standings[turn.score.winners[0]], standings[turn.hero], strict=True)
    return next((stage for stage, (theirs, ours) in enumerate(pairs) if theirs != ours), None)


def _defeat(turn: PlayedTurn) -> str:
    """The winners' figure against the hero's, whoever else is level with them."""
    score, stage = turn.score, _stage_lost(turn)
    if stage is None:
        return narration.verdict(score, turn.hero)
    theirs, ours = (score.standings[it][stage] for it in (score.winners[0], turn.hero))
    # The rivals' own tie-break is beside the point.
    if stage == 0 and score.decided_by != "majority":
        return f"you lose, with {counted(ours, 'point')} to {score.winners[0]}'s {theirs}"
    how = (
        f", with {counted(theirs, 'point')}",
        f" the tie-break on other tokens, {theirs}",
        f" the second tie-break, on all tokens, {theirs}",
    )
    verb = "win" if score.winners[1:] else "wins"
    return f"{listed(score.winners)} {verb}{how[stage]} to your {ours}"


def _awards_that_count(turn: PlayedTurn) -> list[Contest]:
    """The tokens that a tie-break counts, and those of a type whose lead they can change."""
    taken = [award for award in turn.contests if award.winner]
    level = () if _stage_lost(turn) == 0 else (turn.hero, *turn.score.winners)
    in_play = {token for token in TOKENS if _can_change_lead(turn, token)}
    return [award for award in taken if award.token in in_play or award.winner in level]


def _can_change_lead(turn: PlayedTurn, token: Token) -> bool:
    """Whether some of this turn's awards of a type, left out, would give it another leader."""
    taken = [it for it in turn.contests if it.token == token and it.winner]
    parts = (part for size in range(len(taken)) for part in combinations(taken, size + 1))
    leader = turn.score.majorities[token]
    return any(score_if_all(turn, part, None).majorities[token] != leader for part in parts)


def _takings(turn: PlayedTurn, awards: Sequence[Contest], after: str | None = None) -> str:
    """`you take the rice at P8, and blue takes ...`. The player `after` has just taken another."""
    by_taker: dict[str | None, list[Contest]] = {}
    for award in sorted(awards, key=lambda award: award.winner != turn.hero):
        by_taker.setdefault(award.winner, []).append(award)
    parts: list[str] = []
    for taker, won in by_taker.items():
        who, verb = ("you", "take") if taker == turn.hero else (taker, "takes")
        subject = "also" if taker == after and not parts else who
        parts.append(f"{subject} {verb} {tokens_named(won)}")
    return narration.clauses(parts) if parts else ""


def _slip(turn: PlayedTurn, solution: PlayedTurn) -> _Blame | None:
    """An award that the solution needs, and that this turn at the same parks does not bring."""
    awards = {award[:2]: award for award in turn.contests}
    needed = [cause.award for cause in causes_of(solution) if cause.role is not Role.ENDING]
    for wanted in needed:
        if (award := awards.get(wanted[:2])) and award.winner != wanted.winner:
            blame = _blame(turn, fate([award], turn.hero), award, solution.score)
            if blame.has_lead or turn.parks == solution.parks:
                return blame
    for wanted in needed if {*turn.parks} < {*solution.parks} else ():
        if wanted.winner and wanted.token in turn.after.tokens.get(wanted.park, ()):
            left = f"{tokens_named([wanted])} stays in its park"
            return _blame(turn, left, wanted, solution.score)
    for wanted in needed if {*solution.parks} <= {*turn.parks} else ():
        if wanted.winner and wanted[:2] not in awards and lies_there(turn, wanted):
            gone = f"the swap takes the {wanted.token} away from {wanted.park}"
            return _blame(turn, gone, wanted, solution.score)
    return None


def _narrow_loss(turn: PlayedTurn) -> _Blame | None:
    """A token that a rival only just takes, and with which the hero would win."""
    hero = turn.hero
    for award in sorted(turn.contests, key=lambda award: -margin(award.totals, hero)):
        gained = score_if(turn, award, hero)
        # A tie that ends the game is what the turn was for.
        lost = award.winner != hero and (award.winner or turn.empties_a_type)
        if lost and margin(award.totals, hero) >= -_NARROW and gained.winners == (hero,):
            return _blame(turn, fate([award], hero), award, gained)
    return None


def _blame(turn: PlayedTurn, text: str, blamed: Contest, better: Score) -> _Blame:
    """A token's fate, with who leads in its type if that is not as in a better score."""
    token = blamed.token
    leader = turn.score.majorities[token]
    if leader in (better.majorities[token], turn.hero):
        return _Blame(text, [blamed], has_lead=False)
    alike = [it for it in turn.contests if it.token == token and it.winner and it != blamed]
    if alike:
        taker = blamed.winner if blamed in turn.contests else None
        text += f", and {_takings(turn, alike, after=taker)}"
    is_kept, kind = score_before(turn.position).majorities[token] == leader, types_named([token])
    leads = f"{leader or 'nobody'} {'still ' * is_kept}leads in {kind}"
    if is_kept and leader is None:
        leads = f"you do not gain the lead in {kind}"
    return _Blame(f"{text}, so {leads}", [blamed, *alike], has_lead=True)


def _how_it_ends(turn: PlayedTurn, solution: PlayedTurn | None, just_told: str = "") -> str:
    if gone := [token for token in TOKENS if token in turn.after.endings]:
        usual = solution and type_cleared(solution)
        return f"clearing the {types_named([max(gone, key=lambda it: it == usual)])} ends the game"
    if ties := [award for award in turn.contests if not award.winner]:
        named = tokens_named(ties)
        return f"{'the tie' if just_told.startswith(named) else f'tying {named}'} ends the game"
    return "the game ends"


def _level(turn: PlayedTurn) -> str:
    """The lead-in to a tie-break. Its figures depend on which points have been taken."""
    if points := turn.score.standings[turn.hero][0]:
        return f"the points are level at {points}, and "
    return "nobody has a point, and "


def _deficit(turn: PlayedTurn, worse: str) -> str:
    """The points that cost the win, as a clause that leads up to the verdict."""
    score, now = turn.score, score_before(turn.position).majorities
    if _stage_lost(turn) != 0:
        return f"{worse}. {_level(turn).capitalize()}" if worse else _level(turn)
    if worse:
        return f"{worse}, so "
    if score.winners[1:]:
        return ""
    [winner] = score.winners
    led = [token for token in TOKENS if score.majorities[token] == winner]
    still = "still " * all(now[token] == winner for token in led)
    return f"{winner} {still}leads in {types_named(led)}, so "


def _worse_leads(turn: PlayedTurn, better: Score) -> str:
    """The points that the hero lacks, or that a rival has, as against a better score."""
    hero, now = turn.hero, score_before(turn.position).majorities
    types: dict[str, list[Token]] = {}
    for token in TOKENS:
        leader, wanted = turn.score.majorities[token], better.majorities[token]
        if leader in (wanted, hero) or (leader is None and wanted != hero):
            continue
        counts = {player: held[token] for player, held in turn.after.collected.items()}
        level = [it for it in counts if it != hero and counts[it] == max(counts.values())]
        if leader:
            how = f"{leader} {'still leads' if now[token] == leader else 'takes the lead'}"
        elif now[token] == hero and counts[hero] == max(counts.values()):
            how = f"{listed(level)} {'draw' if level[1:] else 'draws'} level with you"
        else:
            how = "you do not lead"
        types.setdefault(how, []).append(token)
    parts = [
        f"{how} in {types_named(some, 'or' if how == 'you do not lead' else 'and')}"
        for how, some in types.items()
    ]
    return narration.clauses(parts) if parts else ""


def _goes_on(turn: PlayedTurn, solution: PlayedTurn | None) -> str:
    free = TIE_SPACES - len(turn.after.ties)
    left = f"{several(free, 'tie space')} {'is' if free == 1 else 'are'} still free"
    if not turn.contests:
        return "No park is surrounded, so the game goes on."
    ties = [award[:2] for award in solution.contests if not award.winner] if solution else []
    untied = [award for award in turn.contests if award.winner and award[:2] in ties]
    tied = [award for award in turn.contests if not award.winner]
    if untied and solution and not solution.empties_a_type:
        lost_tie = sentence(f"{fate(untied[:1], turn.hero)}, so it is no tie")
        others = f" Only {tokens_named(tied)} {'are' if tied[1:] else 'is'} tied." if tied else ""
        return f"{lost_tie}{others} The game goes on: {left}."
    if not solution and not tied:
        return f"{sentence(fate(turn.contests[:1], turn.hero))} The game goes on: {left}."
    types = "" if turn.position.partial else "no type runs out, and "
    return f"It surrounds {listed(turn.parks)}, but the game goes on: {types}{left}."
