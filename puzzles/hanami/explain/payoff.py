"""What a winning turn brings, in few words: the tokens, the ending and the lead."""

from collections.abc import Callable, Collection, Sequence

from puzzles.hanami.explain.causes import (
    Cause,
    Role,
    causes_of,
    lies_there,
    score_before,
    score_if,
    type_cleared,
)
from puzzles.hanami.explain.phrases import between_rivals, tokens_named
from rules.english import listed
from rules.hanami import steps
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.ending import TIES_FULL
from rules.hanami.tiles import Token
from solver.hanami.narration import several, types_named
from solver.hanami.played_turn import PlayedTurn

Naming = Callable[[PlayedTurn, Sequence[Contest]], str]


def effects(turn: PlayedTurn, causes: Sequence[Cause], naming: Naming) -> str:
    """What becomes of the tokens, as in `take the last rice and tie the lantern at P8`."""
    by_verb: dict[str, list[Contest]] = {}
    for award in (cause.award for cause in causes):
        tie = "let your rivals tie" if between_rivals(award, turn.hero) else "tie"
        verb = {turn.hero: "take", None: tie}.get(award.winner, f"let {award.winner} have")
        by_verb.setdefault(verb, []).append(award)
    # After `let red have ...`, a verb would seem to be red's.
    verbs = sorted(by_verb, key=lambda verb: verb.startswith("let "))
    return listed(f"{verb} {naming(turn, by_verb[verb])}" for verb in verbs)


def by_park(turn: PlayedTurn, awards: Sequence[Contest]) -> str:
    """The tokens, with no park named for a type's last, or for one that a swap has brought."""
    if all(is_last(turn, award) for award in awards):
        return f"the last {listed(award.token for award in awards)}"
    shown = [award for award in awards if lies_there(turn, award)]
    types = {award.token for award in shown}
    swapped = [
        f"{'another' if it.token in types else 'a'} {it.token} token"
        for it in awards
        if it not in shown
    ]
    return listed([tokens_named(shown)] * bool(shown) + swapped)


def by_count(turn: PlayedTurn, awards: Sequence[Contest], told: Collection[Token] = ()) -> str:
    """`two lanterns and the last rice`. Tokens of the types `told` are further ones."""
    if all(is_last(turn, award) for award in awards):
        return by_park(turn, awards)
    parts = []
    for token in dict.fromkeys(award.token for award in awards):
        first, *more = (award for award in awards if award.token == token)
        noun = "rice token" if token is Token.RICE else str(token)
        one = f"the last {token}" if is_last(turn, first) else f"a {noun}"
        if token in told:
            one, noun = f"another {noun}", f"more {noun}"
        parts.append(several(1 + len(more), noun) if more else one)
    return listed(parts)


def is_last(turn: PlayedTurn, award: Contest) -> bool:
    left = sum(award.token in held for held in turn.position.tokens.values())
    return left == 1 and not turn.position.partial


def endings(turn: PlayedTurn, told: Collection[Contest], naming: Naming) -> list[str]:
    """What ends the game, after a clause on the `told` awards. The fullest wording comes first."""
    if token := type_cleared(turn):
        if any(award.token == token and is_last(turn, award) for award in told):
            return ["that ends the game"]
        gone = f"the {types_named([token])} {'runs' if token is Token.RICE else 'run'} out"
        return [f"{gone}, and the game ends", gone]
    if TIES_FULL not in turn.after.endings:
        return ["the game ends"]
    ties = [award for award in turn.contests if award.winner is None]
    if ties[2:]:
        return [f"{several(len(ties), 'tie')} at once end the game"]
    if untold := [award for award in ties if award not in told]:
        return [f"tying {naming(turn, untold)}{' too' * (untold != ties)} ends the game"]
    if ties[1:]:
        return ["the ties end the game"]
    return [f"{'the' if len(told) > 1 else 'that'} fourth tie ends the game"]


def advantage(turn: PlayedTurn) -> str:
    """Why the hero is ahead at the end."""
    hero, now, then = turn.hero, score_before(turn.position), turn.score.majorities
    causes = causes_of(turn)
    if now.winners == (hero,) and all(c.role in (Role.DENIAL, Role.ENDING) for c in causes):
        return "while you lead"
    traded = [action.take for action in turn.actions if isinstance(action, steps.Takoyaki)]
    taken = (cause.award.token for cause in causes if cause.award.winner == hero)
    gained = [cause.award.token for cause in causes if cause.role is Role.POINT]
    gained += [token for token in (*taken, *traded) if then[token] == hero != now.majorities[token]]
    if gained:
        return f"with you ahead in {types_named(dict.fromkeys(gained))}"
    blocked = [cause.award.token for cause in causes if cause.role is Role.BLOCK] + traded
    for token in blocked:
        if (leader := now.majorities[token]) not in (None, hero, then[token]):
            return f"with {leader}'s {token} lead gone"
    for award, _, rival in causes:
        token = award.token
        if rival and score_if(turn, award, rival).majorities[token] == rival != then[token]:
            return f"before {rival} can lead in {types_named([token])}"
    return "with you ahead" + " on the tie-break" * (turn.score.decided_by != "majority")
