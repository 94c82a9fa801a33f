"""A played turn in words, for `solve`, for refuted claims and for the puzzles.

`reader` is the player who is addressed as "you". With None, every player is named. Most functions
return a clause, with no capital or full stop, so that a caller can join several in a sentence.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.english import counted, listed, sentence
from rules.hanami.board import Space
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.ending import STALEMATE, TIES_FULL
from rules.hanami.engine.scoring import Score
from rules.hanami.model import TIE_SPACES
from rules.hanami.tiles import TOKENS, Token
from solver.hanami.played_turn import PlayedTurn

Reader = str | None

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_ENDINGS = {TIES_FULL: "the four tie spaces are full", STALEMATE: "every player has passed"}


class Fact(NamedTuple):
    """One clause about a turn's result, with the id of the rule that decides it."""

    text: str
    rule: str
    park: Space | None = None  # for an award
    token: Token | None = None  # for an award, or a type's point

    def __str__(self) -> str:
        return f"{sentence(self.text)} [{self.rule}]"


def facts(turn: PlayedTurn, reader: Reader = None) -> list[Fact]:
    """The whole result: each award, whether the game ends, and then each point and the winner."""
    found = [
        Fact(awards([c], reader)[0], "strength" if c.winner else "tie", c.park, c.token)
        for c in turn.contests
    ]
    if not turn.after.over:
        return [*found, Fact(f"the game goes on: {why_not_over(turn)}", "end")]
    rule = STALEMATE if turn.after.endings == (STALEMATE,) else "end"
    found.append(Fact(f"the game ends, as {ending(turn.after.endings)}", rule))
    for token in TOKENS:
        counts = _top_two(held[token] for held in turn.after.collected.values())
        found.append(
            Fact(f"{leads(turn.score, reader, [token])} ({counts})", "majority", token=token)
        )
    return [*found, Fact(verdict(turn.score, reader), turn.score.decided_by)]


def all_awards(turn: PlayedTurn, reader: Reader) -> str:
    """One sentence with every token that a turn resolves."""
    return sentence(clauses(awards(turn.contests, reader) or ["no park is surrounded"]))


def awards(contests: Sequence[Contest], reader: Reader) -> list[str]:
    """A clause for each taker and each tie, such as "you take the rice at P8 (5 to 4)"."""
    by_winner: dict[str, list[str]] = {}
    ties = []
    for contest in sorted(contests, key=lambda contest: contest.winner != reader):
        token = f"the {contest.token} at {contest.park} "
        figures = f"({_top_two(contest.totals.values())})"
        if contest.winner:
            by_winner.setdefault(contest.winner, []).append(token + figures)
        else:
            ties.append(f"{token}is tied {figures}")
    taken = (f"{_does(name, 'take', reader)} {listed(won)}" for name, won in by_winner.items())
    return [*taken, *ties]


def ending(reasons: Sequence[str]) -> str:
    """Why the game is over, given the engine's `endings`."""
    parts = [_ENDINGS[why] for why in reasons if why in _ENDINGS]
    if gone := [why for why in reasons if why in TOKENS]:
        parts.append(f"no {listed(gone, 'or')} is left in the parks")
    return listed(parts)


def why_not_over(turn: PlayedTurn) -> str:
    free = TIE_SPACES - len(turn.after.ties)
    types = "" if turn.position.partial else "all three types are still in the parks, and "
    return f"{types}{several(free, 'tie space')} {'is' if free == 1 else 'are'} still free"


def scoring(score: Score, reader: Reader) -> str:
    """Who leads in each type, and so who wins."""
    return f"{leads(score, reader)}, so {verdict(score, reader)}"


def leads(score: Score, reader: Reader, types: Sequence[Token] = TOKENS) -> str:
    """Who has the majority of each of these types."""
    by_player: dict[str | None, list[str]] = {}
    for token in types:
        by_player.setdefault(score.majorities[token], []).append(token)
    unled = by_player.pop(None, None)
    parts = [
        f"{_does(name, 'lead', reader)} in {types_named(by_player[name])}"
        for name in sorted(filter(None, by_player), key=lambda name: name != reader)
    ]
    return clauses([*parts, f"nobody leads in {types_named(unled, 'or')}"] if unled else parts)


def verdict(score: Score, reader: Reader) -> str:
    """Who wins, and by what figures."""
    if len(score.winners) > 1:
        only = "only " * (reader in score.winners)
        return f"{names(score.winners, reader)} {only}share the victory, level on both tie-breaks"
    stage = len(score.stages) - 1
    level = score.stages[stage - 1][1] if stage else tuple(score.standings)
    second, best = sorted(score.standings[player][stage] for player in level)[-2:]
    how = (
        f"by {counted(best, 'point')}",
        f"the tie-break on other tokens, {best}",
        f"the second tie-break, on all tokens, {best}",
    )
    return f"{_does(score.winners[0], 'win', reader)} {how[stage]} to {second}"


def names(players: Iterable[str], reader: Reader) -> str:
    ordered = sorted(players, key=lambda player: player != reader)
    return listed("you" if player == reader else player for player in ordered)


def types_named(types: Iterable[str], conjunction: str = "and") -> str:
    """`lanterns and rice`: whole types, as against single tokens."""
    return listed((name + "s" * (name != Token.RICE) for name in types), conjunction)


def several(count: int, noun: str) -> str:
    """`one tile`, `two tiles`, `7 tiles`."""
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}{'s' * (count != 1)}"


def clauses(parts: Iterable[str]) -> str:
    """The parts joined with commas throughout, as each may have an "and" of its own."""
    *first, last = parts
    return f"{', '.join(first)}, and {last}" if first else last


def _does(player: str, verb: str, reader: Reader) -> str:
    return f"you {verb}" if player == reader else f"{player} {verb}s"


def _top_two(amounts: Iterable[int]) -> str:
    second, best = sorted(amounts)[-2:]
    return f"{best} each" if best == second else f"{best} to {second}"
