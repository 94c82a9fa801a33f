"""The one thing that goes wrong with a turn that does not win."""

from puzzles.hanami.explain.causes import Role, causes_of, score_before, score_if, type_cleared
from puzzles.hanami.explain.phrases import fate, first_within, tokens_named
from puzzles.puzzle import REASON_WORDS
from rules.english import listed, sentence
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.scoring import Score
from rules.hanami.model import TIE_SPACES
from rules.hanami.tiles import TOKENS, Token
from solver.hanami import narration
from solver.hanami.narration import several, types_named
from solver.hanami.played_turn import PlayedTurn, margin

_NARROW = 2


def reason(turn: PlayedTurn, solution: PlayedTurn | None = None) -> str:
    """Why a legal turn fails. Where it comes close to `solution`, the difference is blamed."""
    if not turn.after.over:
        return _goes_on(turn, solution)
    verdict = narration.verdict(turn.score, turn.hero)
    if slip := (_slip(turn, solution) if solution else "") or _narrow_loss(turn):
        wordings = [f"{sentence(slip)} {_how_it_ends(turn, slip)}, and {verdict}."]
    else:
        wordings = [f"{_how_it_ends(turn)}, but {_deficit(turn, solution)}{verdict}."]
        if gains := _tie_break_gains(turn):
            wordings.insert(0, f"{sentence(fate(gains, turn.hero))} {wordings[0]}")
    shorter = f"The game ends, but {verdict}.", "The game ends, but you do not win."
    return first_within(REASON_WORDS, [*wordings, *shorter])


def _tie_break_gains(turn: PlayedTurn) -> list[Contest]:
    """The tokens that a winner on a tie-break takes in this turn, unless the ending names them."""
    if turn.score.decided_by == "majority" or len(turn.score.winners) > 1:
        return []
    gains = [award for award in turn.contests if award.winner in turn.score.winners]
    return gains if any(award.token != type_cleared(turn) for award in gains) else []


def _slip(turn: PlayedTurn, solution: PlayedTurn) -> str:
    """An award that the solution needs, and that this turn at the same parks does not bring."""
    awards = {award[:2]: award for award in turn.contests}
    needed = [cause.award for cause in causes_of(solution) if cause.role is not Role.ENDING]
    for wanted in needed:
        if (award := awards.get(wanted[:2])) and award.winner != wanted.winner:
            lead = _lead(turn, award, solution.score)
            if lead or turn.parks == solution.parks:
                return fate([award], turn.hero) + lead
    for wanted in needed if {*turn.parks} < {*solution.parks} else ():
        if wanted.winner and wanted.token in turn.after.tokens.get(wanted.park, ()):
            left = f"{tokens_named([wanted])} stays in its park"
            return left + _lead(turn, wanted, solution.score)
    return ""


def _also_lost(turn: PlayedTurn, blamed: Contest) -> str:
    """A clause on the other tokens of its type that rivals take, as the lead turns on them too."""
    by_rival: dict[str, list[Contest]] = {}
    for award in turn.contests:
        is_other = award.token == blamed.token and award.park != blamed.park
        if is_other and award.winner and award.winner != turn.hero:
            by_rival.setdefault(award.winner, []).append(award)
    taker = next((it.winner for it in turn.contests if it[:2] == blamed[:2]), None)
    return "".join(
        f", and {'also' if name == taker else name} takes {tokens_named(won)}"
        for name, won in by_rival.items()
    )


def _narrow_loss(turn: PlayedTurn) -> str:
    """A token that a rival only just takes, and with which the hero would win."""
    hero = turn.hero
    for award in sorted(turn.contests, key=lambda award: -margin(award.totals, hero)):
        gained = score_if(turn, award, hero)
        # A tie that ends the game is what the turn was for.
        lost = award.winner != hero and (award.winner or turn.empties_a_type)
        if lost and margin(award.totals, hero) >= -_NARROW and gained.winners == (hero,):
            return fate([award], hero) + _lead(turn, award, gained)
    return ""


def _lead(turn: PlayedTurn, blamed: Contest, better: Score) -> str:
    """A clause on who leads in this token's type, if that is not as in a better score."""
    token = blamed.token
    leader = turn.score.majorities[token]
    if leader in (better.majorities[token], turn.hero):
        return ""
    still = "still " * (
        leader is not None and score_before(turn.position).majorities[token] == leader
    )
    leads = f"{leader or 'nobody'} {still}leads in {types_named([token])}"
    return f"{_also_lost(turn, blamed)}, so {leads}"


def _how_it_ends(turn: PlayedTurn, just_told: str = "") -> str:
    if token := type_cleared(turn):
        takers = {award.winner for award in turn.contests if award.token == token}
        if len(takers) == 1 and (taker := takers.pop()) not in (None, turn.hero):
            return f"Letting {taker} have the last {token} ends the game"
        return f"Clearing the {types_named([token])} ends the game"
    if ties := [award for award in turn.contests if not award.winner]:
        named = tokens_named(ties)
        return f"{'That tie' if just_told.startswith(named) else f'Tying {named}'} ends the game"
    return "The game ends"


def _deficit(turn: PlayedTurn, solution: PlayedTurn | None) -> str:
    """The points that the solution does better on, as a clause that leads up to the verdict."""
    score, now = turn.score, score_before(turn.position).majorities
    worse = _worse_leads(turn, solution.score) if solution else ""
    if score.decided_by != "majority":
        return f"{worse}. The points are level, and " if worse else "the points are level, and "
    if worse:
        return f"{worse}, so "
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
    if untied and solution and not solution.empties_a_type:
        return f"{sentence(fate(untied[:1], turn.hero))} With no tie there, the game goes on."
    if not solution and all(award.winner for award in turn.contests):
        return f"{sentence(fate(turn.contests[:1], turn.hero))} The game goes on: {left}."
    types = "" if turn.position.partial else "no type runs out, and "
    return f"It surrounds {listed(turn.parks)}, but the game goes on: {types}{left}."
