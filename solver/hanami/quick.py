"""Rulings in one line: a park's awards, and a final score. Both engines make each one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.errors import BadInput
from rules.hanami.board import Direction
from rules.hanami.engine import contest
from rules.hanami.engine.reasons import contest_event
from rules.hanami.model import Placed
from rules.hanami.tiles import standard_tiles
from rules.reading.players import check_seating
from rules.reading.words import fold
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hanami import quick_phrases as phrases
from solver.hanami.situations import PARK, Beside, final_score, one_park
from solver.quick import QuickRuling

_OTHERS = "the others"


def park(
    tokens: str | Sequence[str], tiles: Sequence[str], budget: Budget | None = None
) -> QuickRuling:
    """Who takes each token of a surrounded park.

    Each of `tiles` touches the park, and is like `blue lantern 2` or `blue copy of green cat 2`.
    """
    held = phrases.read_tokens(tokens if isinstance(tokens, str) else ",".join(tokens))
    if len(tiles) > len(Direction):
        raise BadInput(f"a park has six neighbours, so {len(tiles)} tiles cannot touch it")
    typed = phrases.read_tiles(tiles)
    spellings: dict[str, str] = {}

    def seated(placed: Placed) -> Placed:
        return placed._replace(owner=spellings.setdefault(fold(placed.owner), placed.owner))

    touching = [seated(placed) for placed, _ in typed]
    named = list(spellings.values())
    players = check_seating(named + [_OTHERS, phrases.NOBODY][: max(0, 2 - len(named))])
    # Whose tile a copy faces makes no difference, and its owner need not be among these players.
    around = [
        (placed, faced and faced._replace(owner=placed.owner))
        for placed, (_, faced) in zip(touching, typed, strict=True)
    ]
    record = one_park(players, held, around)
    checked = adjudicate(record, budget=budget)
    winners = {award.what.split()[0]: award.to for award in checked.ruling.awards}

    laid_out = contest.touching(record.position.board, record.position.tiles, PARK)
    as_typed = tuple(
        tile._replace(faced=faced and seated(faced))
        for tile, (_, faced) in zip(laid_out, typed, strict=True)
    )
    events = [contest_event(contest.contest(PARK, t, as_typed, players), 0, False) for t in held]
    return QuickRuling(
        {"awards": {token.value: winners[token] for token in held}},
        tuple(replace(event, details=event.details[: len(named)]) for event in events),
        record,
        checked.crosscheck,
        checked.doubts,
        checked.ruling.rests_on,
        tuple(_beyond_the_set(around)),
    )


def _beyond_the_set(around: Sequence[Beside]) -> Iterator[str]:
    """These are only warnings, since an owner's box may differ from the reported set."""
    in_set = Counter(standard_tiles().tiles)
    owned = Counter(
        (placed.owner, tile) for placed, _ in around for tile in (placed.tile, placed.under) if tile
    )
    # A faced tile may be one of those that touch the park, so it is not counted again.
    faced = [target.tile for _, target in around if target]
    for tile in dict.fromkeys([*(tile for _, tile in owned), *faced]):
        if tile not in in_set:
            yield f"the tile set has no `{tile}`"
    for (owner, tile), count in owned.items():
        if count > in_set[tile] > 0:
            yield f"{owner} has {count} of `{tile}`, but a set has {in_set[tile]}"


def score(players: Sequence[str], budget: Budget | None = None) -> QuickRuling:
    """Who wins a finished game. Each of `players` is like `blue: 3 blossom, 2 rice`."""
    collections = phrases.read_collections(players)
    check_seating([name for name, _ in collections])
    checked = adjudicate(final_score(dict(collections)), budget=budget)
    events = tuple(event for event in checked.ruling.events if event.rule != "end")
    figures = {"winners": list(checked.ruling.winners), "decided_by": events[-1].rule}
    return QuickRuling(figures, events, checked.record, checked.crosscheck, checked.doubts)
