"""Rulings in one line: a park's awards, and a final score. Both engines make each one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from rules.boxes import Boxes, box_for
from rules.english import listed
from rules.errors import BadInput
from rules.hanami.board import Direction
from rules.hanami.box import HanamiBox
from rules.hanami.engine import contest
from rules.hanami.engine.reasons import contest_event
from rules.hanami.model import Placed, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS, TileSet, Token
from rules.reading.players import check_seating
from rules.reading.words import fold
from rules.record import Record
from rules.ruling import Event
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hanami.oneline import phrases
from solver.hanami.oneline.tiles import NOBODY, after_ability, laid_out, read_statement
from solver.hanami.situations import PARK, Beside, final_score, one_park
from solver.oneline.ruling import QuickRuling
from solver.oneline.statements import by_player, read


def park(
    tokens: str | Sequence[str],
    tiles: Sequence[str],
    budget: Budget | None = None,
    *,
    box: Boxes = None,
) -> QuickRuling:
    """Who takes each token of a surrounded park.

    Each of `tiles` touches the park, and is like `blue lantern 2` or `blue copy of green cat 2`.
    """
    own: HanamiBox = box_for("hanami", box)
    held = phrases.read_tokens(tokens if isinstance(tokens, str) else ",".join(tokens))
    statements = read(tiles, phrases.PARK, partial(read_statement, box=own))
    typed = laid_out(statements, own.ability_limits)
    for statement, _ in statements:
        held = after_ability(held, statement, typed)
    if len(typed) > len(Direction):
        raise BadInput(f"a park has six neighbours, so {len(typed)} tiles cannot touch it")
    spellings: dict[str, str] = {}

    def seated(placed: Placed) -> Placed:
        return placed._replace(owner=spellings.setdefault(fold(placed.owner), placed.owner))

    touching = [seated(placed) for placed, _ in typed]
    named = list(spellings.values())
    players = check_seating(named + ["the others", NOBODY][: max(0, 2 - len(named))])
    # Whose tile a copy faces makes no difference, and its owner need not be among these players.
    around = [
        (placed, faced and faced._replace(owner=placed.owner))
        for placed, (_, faced) in zip(touching, typed, strict=True)
    ]
    record = _with_box(one_park(players, held, around), own)
    checked = adjudicate(record, budget=budget)
    winners = {award.what.split()[0]: award.to for award in checked.ruling.awards}

    on_board = contest.touching(record.position.board, record.position.tiles, PARK)
    as_typed = tuple(
        tile._replace(faced=faced and seated(faced))
        for tile, (_, faced) in zip(on_board, typed, strict=True)
    )
    events = [contest_event(contest.contest(PARK, t, as_typed, players), 0, False) for t in held]
    figures = {"awards": {token.value: winners[token] for token in held}}
    shown = (replace(event, details=event.details[: len(named)]) for event in events)
    return (
        QuickRuling.of(checked, figures, shown)
        .compared("strengths", _strengths(events), _strengths(checked.ruling.events))
        .with_remarks(statements, _tile_warnings(around, own.tile_set))
    )


def _with_box(record: Record[Position, Turn], box: HanamiBox) -> Record[Position, Turn]:
    return replace(record, position=box.equip(record.position))


def _strengths(events: Iterable[Event]) -> dict[str, object]:
    contests = (event.figures for event in events if "strengths" in event.figures)
    return {
        each["token"]: (each["winner"], each["strengths"], [t["strength"] for t in each["tiles"]])
        for each in contests
    }


def _tile_warnings(around: Sequence[Beside], tile_set: TileSet) -> Iterator[str]:
    """Warnings of tiles that the set lacks. They are no errors, since an owner's box may differ."""
    in_set = Counter(tile_set.tiles)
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


def score(
    players: Sequence[str], budget: Budget | None = None, *, box: Boxes = None
) -> QuickRuling:
    """Who wins a finished game. Each of `players` is like `blue: 3 blossom, 2 rice`."""
    statements = read(players, phrases.SCORE, phrases.read_collection)
    collected = {
        name: {Token(token): count for token, count in counts.items()}
        for name, counts in by_player(statements).items()
    }
    check_seating(list(collected))
    record = _with_box(final_score(collected), box_for("hanami", box))
    checked = adjudicate(record, budget=budget)
    events = [event for event in checked.ruling.events if event.rule != "end"]
    figures = {"winners": list(checked.ruling.winners), "decided_by": events[-1].rule}
    warnings = _token_warnings(collected, record.position.tokens_per_type)
    ruling = QuickRuling.of(checked, figures, events)
    return ruling.with_remarks(statements, warnings)


def _token_warnings(collected: Mapping[str, Mapping[Token, int]], in_box: int) -> Iterator[str]:
    for token in TOKENS:
        counts = {name: held[token] for name, held in collected.items() if held.get(token)}
        if (total := sum(counts.values())) > in_box:
            whose = listed(f"{name} {count}" for name, count in counts.items())
            yield (
                f"there are {total} {token} tokens ({whose}), "
                f"but {len(collected)} players use {in_box} of each type"
            )
