"""The cases and random games that a run asks, each with our own result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rules.english import listed
from rules.errors import BadInput, Problem
from rules.record import Record
from solver.budget import Budget
from solver.export.entries import expected, question, with_every_hand
from solver.export.games import Series
from solver.export.results import Result, checked_result, load_cases, named, procedural_result
from solver.solving import Solved


@dataclass(frozen=True)
class Question:
    """A record with every hand listed, and the procedural engine's result."""

    id: str
    record: Record[Any, Any]
    result: Result
    dealt: bool = False  # tiles were chosen that the case does not list

    @property
    def solving(self) -> bool:
        return isinstance(self.result, Solved)

    def to_json(self) -> dict[str, Any]:
        """What the engine is sent."""
        return question(self.id, self.record, self.solving, self.dealt)

    def about(self, record: Record[Any, Any], budget: Budget) -> "Question":
        """Return the same kind of question about another record."""
        return replace(self, record=record, result=procedural_result(record, self.solving, budget))

    @property
    def outcome(self) -> dict[str, Any]:
        """Its `expect`, less the options, which a position only repeats."""
        found = expected(self.record, self.result)
        found.get("position", {}).pop("options", None)
        return found


def cases_for(series: Series, paths: Sequence[str | Path]) -> list[tuple[str, Record[Any, Any]]]:
    """Return the game's cases in `paths`, or else the built-in ones of the box's edition."""
    game, box = series.game, series.box
    loaded = load_cases(paths, [box] if box.name else [], [game.name])
    cases = [case for case in loaded if case.game is game]
    if not cases:
        raise BadInput([Problem(f"no cases of {game.name} were found", listed(paths))])
    return named(
        case for case in cases if paths or game.edition(case.position) == box.further_edition
    )


def questions(
    series: Series, cases: Sequence[tuple[str, Record[Any, Any]]], games: int
) -> Iterator[Question | None]:
    """One for each case and game, which is None if it does not fit the options or the selection."""
    game = series.game
    for name, record in cases:
        yield _from_case(series, f"{game.name}/{name}", record)
    for name, played in series.games(games):
        result = played and game.adjudicate(played.position, played.play)
        yield Question(f"{game.name}/{name}", played, result) if played and result else None


def _from_case(series: Series, name: str, written: Record[Any, Any]) -> Question | None:
    game, budget, wanted = series.game, Budget(), series.options_in_force
    options = game.options(written.position)
    others = [option for option, value in options.items() if value != wanted[option]]
    defaults = game.box_options(game.our_box)
    if any(options[option] != defaults[option] for option in others):
        return None
    result = checked_result(written, budget)
    if not series.selection.keeps(written, result, budget):
        return None
    record, result = with_every_hand(written, result, budget)
    record = replace(record, play=()) if isinstance(result, Solved) else record
    asked = Question(name, record, result, record.position != written.position)
    if not others:
        return asked
    try:
        changed = replace(record, position=series.with_options(record.position))
        variant = asked.about(changed, budget)
    except BadInput:
        return None
    return variant if variant.outcome == asked.outcome else None
