"""A contest and a final score, put into a referee's words."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.english import listed
from rules.hanami.engine.contest import Contest, Touching, strength
from rules.hanami.engine.scoring import Score
from rules.hanami.model import Placed
from rules.hanami.notation import describe
from rules.hanami.tiles import TOKENS, Kind, Token
from rules.ruling import Event


def contest_event(result: Contest, step: int, spaces: bool = True) -> Event:
    """Return the event that awards a token. With `spaces` false, it names no coordinates."""
    token, totals = result.token, result.totals
    best, second = sorted(totals.values(), reverse=True)[:2]
    leaders = [player for player, total in totals.items() if total == best]
    tiles = [_tile_figures(tile, token, spaces) for tile in result.touching]
    subject = f"The {token} at {result.park}" if spaces else f"The {token}"
    if result.winner is not None:
        rule, text = "strength", f"{subject} goes to {result.winner}, {best} against {second}."
    elif best:
        rule, text = "tie", f"{subject} goes to the tie spaces: {listed(leaders)} have {best} each."
    else:
        rule, text = "tie", f"{subject} goes to the tie spaces: nobody has any strength for it."
    details = []
    for player, total in totals.items():
        parts = "; ".join(
            _tile_line(tile, shown["strength"], spaces)
            for tile, shown in zip(result.touching, tiles, strict=True)
            if shown["owner"] == player
        )
        details.append(f"{player} has {total}: {parts or 'no tile here'}.")
    figures = {
        "token": token.value,
        "winner": result.winner,
        "strengths": dict(totals),
        "leaders": leaders,
        "runner_up": second,
        "tiles": tiles,
    }
    return Event(
        rule, text, {"park": result.park} | figures if spaces else figures, step, tuple(details)
    )


def _tile_figures(tile: Touching, token: Token, spaces: bool) -> dict[str, Any]:
    figures: dict[str, Any] = {
        "owner": tile.placed.owner,
        "tile": describe(tile.placed),
        "strength": strength(tile.placed, tile.faced, token),
    }
    if tile.placed.facing is not None:
        figures["copies"] = tile.faced and f"{tile.faced.owner} {describe(tile.faced)}"
        figures |= {"faces": tile.faced_space} if spaces else {}
    return {"space": tile.space} | figures if spaces else figures


def _tile_line(tile: Touching, counts: int, spaces: bool) -> str:
    placed = tile.placed
    name = describe(placed) + (f" at {tile.space}" if spaces else "")
    if placed.tile.kind is not Kind.COPY or placed.face_down:
        return f"{name} counts {counts}{'' if counts else _why_nothing(placed)}"
    where = f" at {tile.faced_space}" if spaces else ""
    if tile.faced is None:
        faces = f"no tile{where}" if tile.faced_space else "no space"
        return f"{name} faces {faces} and counts 0 [copy]"
    faces = f"{tile.faced.owner}'s {describe(tile.faced)}{where}"
    why = "" if counts else _why_nothing(tile.faced)
    return f"{name} faces {faces} and counts {counts}{why} [copy]"


def _why_nothing(placed: Placed) -> str:
    if placed.face_down:
        return " (a face-down tile is nothing)"
    if placed.tile.kind is Kind.MOVE:
        return " (a move tile has no strength)"
    if placed.tile.kind is Kind.COPY:
        return " (a copy of a copy is nothing)"
    return f" (it counts only for {placed.tile.kind})"


def score_events(
    collected: Mapping[str, Mapping[Token, int]], score: Score, step: int
) -> Iterator[Event]:
    for token in TOKENS:
        counts = {player: held.get(token, 0) for player, held in collected.items()}
        taker = score.majorities[token]
        outcome = "the lead is shared, so nobody" if taker is None else taker
        text = f"{token.capitalize()}: {_figures(counts)}; {outcome} takes the point."
        yield Event("majority", text, {"token": token.value, "counts": counts, "to": taker}, step)
    headings = {
        "majority": "Victory points",
        "other-tokens": "Tokens of the types whose point they did not take",
        "all-tokens": "Tokens in all",
    }
    level = tuple(collected)
    for index, (rule, leaders) in enumerate(score.stages):
        if rule == "shared":
            text = f"{listed(leaders)} share the victory."
            yield Event(rule, text, {"leaders": list(leaders)}, step)
            continue
        counts = {player: score.standings[player][index] for player in level}
        outcome = f"{leaders[0]} wins" if len(leaders) == 1 else f"{listed(leaders)} are level"
        text = f"{headings[rule]}: {_figures(counts)}; {outcome}."
        yield Event(rule, text, {"counts": counts, "leaders": list(leaders)}, step)
        level = leaders


def _figures(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{player} {count}" for player, count in counts.items())
