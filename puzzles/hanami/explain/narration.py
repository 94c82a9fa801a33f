"""What came of a turn, in words spoken to the player who took it."""

from collections.abc import Iterable, Sequence

from puzzles.hanami.explain.played_turn import PlayedTurn
from rules.english import counted, listed, sentence
from rules.hanami.engine import contest
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.scoring import Score
from rules.hanami.model import TIE_SPACES
from rules.hanami.tiles import TOKENS, Token

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def several(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def clauses(parts: Iterable[str]) -> str:
    """Joined with commas throughout, as each may have an "and" of its own."""
    *first, last = parts
    return f"{', '.join(first)}, and {last}" if first else last


def names(players: Iterable[str], hero: str) -> str:
    ordered = sorted(players, key=lambda player: player != hero)
    return listed("you" if player == hero else player for player in ordered)


def awards(contests: Sequence[Contest], hero: str) -> list[str]:
    """A clause for each fate, such as "you take the rice at P8 (5 to 4)"."""
    by_winner: dict[str, list[str]] = {}
    ties = []
    for result in sorted(contests, key=lambda result: result.winner != hero):
        second, best = sorted(result.totals.values())[-2:]
        token = f"the {result.token} at {result.park}"
        if result.winner:
            taker = "you take" if result.winner == hero else f"{result.winner} takes"
            by_winner.setdefault(taker, []).append(f"{token} ({best} to {second})")
        else:
            ties.append(f"{token} is tied ({best} each)")
    return [*(f"{taker} {listed(tokens)}" for taker, tokens in by_winner.items()), *ties]


def working(result: Contest, hero: str) -> str:
    """A contest with its sums, as a sentence."""

    def total(player: str) -> str:
        own = (tile for tile in result.touching if tile.placed.owner == player)
        strengths = (contest.strength(tile.placed, tile.faced, result.token) for tile in own)
        terms = [str(amount) for amount in strengths if amount]
        sums = f"{' + '.join(terms)} = " * (len(terms) > 1)
        return f"{'you have' if player == hero else f'{player} has'} {sums}{result.totals[player]}"

    ranked = sorted(result.totals, key=lambda player: (player != hero, -result.totals[player]))
    figures = [total(player) for player in ranked if result.totals[player]]
    if len(figures) < 2:
        figures.append("nobody else has anything" if figures else "nobody has any strength")
    fate = {None: "is tied", hero: "is yours"}.get(result.winner, f"goes to {result.winner}")
    return f"For the {result.token} at {result.park}, {listed(figures)}, so it {fate}."


def leads(result: Score, hero: str, types: Sequence[Token] = TOKENS) -> str:
    """Who has the majority of each of these types."""
    by_player: dict[str | None, list[str]] = {}
    for token in types:
        by_player.setdefault(result.majorities[token], []).append(token)
    parts = []
    for name in sorted(by_player, key=lambda name: (name is None, name != hero)):
        tokens = by_player[name]
        if name is None:
            parts.append(f"nobody leads in {listed(tokens, 'or')}")
        else:
            parts.append(f"{'you lead' if name == hero else f'{name} leads'} in {listed(tokens)}")
    return clauses(parts)


def verdict(result: Score, hero: str) -> str:
    """Who wins, and by what figures."""
    winner = result.winners[0]
    if len(result.winners) > 1:
        only = "only " * (hero in result.winners)
        return f"{names(result.winners, hero)} {only}share the victory, level on both tie-breaks"
    stage = len(result.stages) - 1
    level = result.stages[stage - 1][1] if stage else tuple(result.standings)
    second, best = sorted(result.standings[player][stage] for player in level)[-2:]
    wins = "you win" if winner == hero else f"{winner} wins"
    if not stage:
        return f"{wins} by {counted(best, 'point')} to {second}"
    if stage == 1:
        return f"{wins} the tie-break on other tokens, {best} to {second}"
    return f"{wins} the second tie-break, on all tokens, {best} to {second}"


def failure(turn: PlayedTurn) -> str:
    """Why a legal turn does not win."""
    hero = turn.hero
    told = sentence(clauses(awards(turn.contests, hero) or ["no park is surrounded"]))
    if turn.after.over:
        scoring = f"{leads(turn.score, hero)}, so {verdict(turn.score, hero)}"
        return f"{told} The game ends. {sentence(scoring)}"
    free = TIE_SPACES - len(turn.after.ties)
    types = "" if turn.position.partial else "all three types are still in the parks, and "
    spaces = f"{several(free, 'tie space')} {'is' if free == 1 else 'are'} still free"
    return f"{told} {'But the' if turn.contests else 'The'} game goes on: {types}{spaces}."
