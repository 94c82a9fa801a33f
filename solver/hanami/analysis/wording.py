"""An analysis in words, for a player who has not read the manual."""

from collections.abc import Iterator

from rules.english import counted, listed, sentence, victory
from solver.hanami import narration
from solver.hanami.analysis.outlook import Outlook, Risk, WeighedTurn
from solver.hanami.analysis.risk import Reply
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn

_THREATS_SHOWN = 12
_ENDED = {"win": "WINS", "shared": "shares the victory", "loss": "LOSES"}


def outlook_lines(outlook: Outlook) -> Iterator[str]:
    yield headline(outlook)
    for section in (_standings, _parks, _threats, _turns, _limits):
        if lines := list(section(outlook)):
            yield from ("", *lines)


def headline(outlook: Outlook) -> str:
    mover, rival = outlook.position.to_move, outlook.rival.player
    if outlook.winnable:
        return f"{mover} is to move, and can win now."
    if outlook.threats:
        return f"{mover} is to move, and {rival} threatens to win on the next turn."
    if not outlook.threat_risk:
        return f"{mover} is to move. Time ran out before the threats were known."
    if outlook.threat_risk.hands.sampled:
        return f"{mover} is to move. No threat was found in a sample of {rival}'s hands."
    return f"{mover} is to move. Nothing threatens: as things stand, {rival} cannot win next turn."


def move_text(move: Solution) -> str:
    """A turn in the notation. Of a plan it gives one completion, as the rest are alike."""
    opening = ", ".join(map(str, move.actions))
    if not move.then:
        return opening
    tile, rest = next(iter(move.then.items()))
    example = f"with {tile}: {', '.join(map(str, rest)) or 'nothing more'}"
    return f"{opening}, and then whichever tile is drawn ({example})"


def percent(share: float) -> str:
    """A share that is neither 0 nor 1 is never rounded to one of them."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}"


def awards_text(played: PlayedTurn) -> str:
    """A sentence with a turn's awards, if any. A player's name keeps its own spelling."""
    if not (awards := narration.awards(played.contests, None)):
        return ""
    text = narration.clauses(awards)
    return f"{text}." if any(contest.winner for contest in played.contests) else sentence(text)


def _standings(outlook: Outlook) -> Iterator[str]:
    position, standings = outlook.position, outlook.standings
    if not any(position.collected.values()):
        yield "Nobody has collected a token yet."
    else:
        leads = narration.leads(standings, None)
        yield f"If the game ended now, {victory(standings.winners, would=True)}: {leads}."
    if position.ties:
        yield f"Tie spaces filled: {len(position.ties)} of the 4 that end the game."


def _parks(outlook: Outlook) -> Iterator[str]:
    parks = outlook.parks
    needs = {name: " ".join(park.gaps) or "nothing" for name, park in parks.items()}
    yield "Parks with tokens, the empty land that each needs to close, and the strengths there:"
    name_width, width = max(map(len, parks), default=0), max(map(len, needs.values()), default=0)
    for name, park in parks.items():
        contests = (
            f"{token}: {', '.join(f'{player} {total}' for player, total in totals.items())}"
            for token, totals in park.strength.items()
        )
        yield f"  {name:{name_width}}  needs {needs[name]:{width}}  {'; '.join(contests)}"


def _threats(outlook: Outlook) -> Iterator[str]:
    mover, rival, risk = outlook.position.to_move, outlook.rival, outlook.threat_risk
    if not outlook.threats:
        return
    if rival.hand_count > 1:
        known = f"{listed(rival.known)}, and " if rival.known else ""
        unseen = f"any {rival.hidden} of {counted(len(rival.pool), 'unseen tile')}"
        yield f"{rival.player} holds {known}{unseen}: {listed(rival.pool)}."
    odds = f" with {_share_of_hands(risk)}" if risk and rival.hand_count > 1 else ""
    yield f"If {mover} changed nothing, {rival.player} could win{odds}:"
    yield from (f"  {reply_text(threat)}" for threat in outlook.threats[:_THREATS_SHOWN])
    if more := outlook.threats[_THREATS_SHOWN:]:
        yield f"  and with {counted(len(more), 'more set')} of tiles, which --json lists"


def reply_text(reply: Reply) -> str:
    tiles = "no tile that can be placed" if reply.passes else " + ".join(map(str, reply.tiles))
    return f"holding {tiles}: {move_text(reply.solution)}"


def _share_of_hands(risk: Risk) -> str:
    hands = f"{risk.winning:,} of {len(risk.hands.each):,}"
    if risk.hands.sampled:
        return f"{hands} sampled hands ({percent(risk.share)}, give or take {risk.margin:.0%})"
    return f"{hands} possible hands ({percent(risk.share)})"


def _turns(outlook: Outlook) -> Iterator[str]:
    mover, rival, turns = outlook.position.to_move, outlook.rival.player, outlook.turns
    if not turns:
        return
    if outlook.trying:
        yield f"The {'turns' if turns[1:] else 'turn'} that you tried:"
    else:
        best = turns[0]
        is_unsafe = best.result == "loss" or (best.risk and best.risk.winning)
        lead = "No turn is safe. " if is_unsafe and outlook.every_turn else ""
        yield f"{lead}The turns for {mover}, best first:"
    for number, turn in enumerate(turns, 1):
        yield f"{number:>3}. {turn_text(turn, rival)}"
        yield from (f"       {line}" for line in _details(turn, rival))
    if outlook.trying and outlook.win and all(turn.result != "win" for turn in turns):
        yield f"{mover} can win instead, with {move_text(outlook.win)}."


def turn_text(turn: WeighedTurn, rival: str) -> str:
    return f"{move_text(turn.move)}: {_verdict(turn, rival)}"


def _verdict(turn: WeighedTurn, rival: str) -> str:
    if turn.result != "open":
        return _ENDED[turn.result]
    if not (risk := turn.risk):
        return "risk not established"
    if risk.is_safe:
        return "safe"
    if len(risk.hands.each) == 1:
        return f"not safe, as {rival} can then win"
    return f"risky, as {rival} wins with {_share_of_hands(risk)}"


def _details(turn: WeighedTurn, rival: str) -> Iterator[str]:
    played = turn.played
    if played.contests and not turn.move.is_plan:
        yield awards_text(played)
    if played.after.over and not turn.move.is_plan:
        ending = narration.ending(played.after.endings)
        yield f"The game ends, as {ending}: {narration.verdict(played.score, None)}."
    if turn.risk and turn.risk.winning:
        yield f"For instance, {rival} {reply_text(turn.risk.likeliest)}."


def _limits(outlook: Outlook) -> Iterator[str]:
    rival = outlook.rival.player
    yield (
        f"This looks one turn ahead, and no further. Safe means only that {rival} cannot win on "
        "the next turn; it does not mean good."
    )
    if outlook.rival.known and not outlook.rival.hidden:
        yield f"The file lists {rival}'s hand, so only those tiles were considered."
    if not outlook.trying:
        yield "Of equally safe turns, those that collect tokens and keep strong tiles come first."
    if outlook.out_of_time:
        yield "INCOMPLETE: a limit was reached. This is what was found, and no turn is called safe."
    elif not outlook.every_turn:
        yield "INCOMPLETE: there were too many turns to weigh them all, so a better one may exist."
    if outlook.checked:
        yield sentence(_checked(outlook))


def _checked(outlook: Outlook) -> str:
    numbers = [number for number, turn in enumerate(outlook.turns, 1) if turn.confirmed]
    parts = ["the threats" if outlook.threats else "that nothing threatens"]
    if "winnable" in outlook.checked:
        parts.append(f"that there is {'a' if outlook.winnable else 'no'} win now")
    if numbers:
        which = f"1 to {numbers[-1]}" if numbers[2:] else listed(numbers)
        parts.append(f"turn{'s' * (len(numbers) > 1)} {which}")
    return f"the second engine, Z3, confirmed {listed(parts)}; the rest is from the first alone"
