"""A Hibachi puzzle for the HTML book: every throw, with its refutation or the lines that win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from puzzles.book.playable import Piece, Playable
from puzzles.hibachi.explain.tries import meals_of
from puzzles.hibachi.pages.choices import Case, cases_after
from puzzles.hibachi.pages.commentary import aim_label
from puzzles.hibachi.pages.facts import recipes_text
from puzzles.hibachi.pages.table import Scene, Scenes, TableView, chip_piece, table_view
from rules.hibachi.components import Chip, space_name
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.hibachi.answer import Solution
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.failure_wording import whole_reason
from solver.hibachi.explain.refutation import refutation_of
from solver.hibachi.policy import Meal
from solver.hibachi.search import Search

_HOW_TO_PLAY = (
    "Find the chip and the aim that win however the throw ends, and whatever your rivals do.",
    "Pick a chip, then an aim, and press Check. A wrong throw shows what beats it.",
    "After the right one, play out each way in which it can end, one choice at a time.",
)


@dataclass(frozen=True)
class AimOption:
    name: str
    title: str
    label: str
    landings: Sequence[str]


@dataclass(frozen=True)
class Refuted:
    landing: str
    reasons: Sequence[str]


@dataclass(frozen=True)
class Throw:
    refuted: Refuted | None = None
    cases: Sequence[Case] | None = None


@dataclass(frozen=True)
class ChipOption:
    label: str
    piece: Piece
    throws: Sequence[Throw]  # by aim


@dataclass(frozen=True)
class HibachiPlay:
    table: TableView
    scene: Scene
    hero: int
    cooked: Sequence[int]
    recipes: Mapping[str, str]  # by where they lie
    chips: Sequence[ChipOption]
    aims: Sequence[AimOption]


def playable(position: Position, tries: Sequence[tuple[Solution, str]]) -> Playable:
    search, remarks = Search(position), dict(tries)
    game = search.round
    hero = game.players[game.hero]
    recipes = {"Menu": position.menu} | {
        f"Reserved by {player}": own for player, own in position.reserved.items() if own
    }
    meals = meals_of(
        Chooser(search, chip, outcome).main_line
        for outcomes in game.aims.values()
        for chip in search.chips
        if all(search.wins(chip, outcome) for outcome in outcomes)
        for outcome in outcomes
    )
    play = HibachiPlay(
        table=table_view(position),
        scene=Scenes(game).at(game.opening),
        hero=game.hero,
        cooked=[position.cooked[player] for player in game.players],
        recipes={where: recipes_text(some) for where, some in recipes.items()},
        chips=[
            ChipOption(
                f"chip {chip}",
                chip_piece(position, Chip(hero, chip)),
                [_throw(search, Solution(chip, aim), meals, remarks) for aim in game.aims],
            )
            for chip in sorted(search.chips)
        ],
        aims=[
            AimOption(
                name, space_name(name), aim_label(position, name), [it.landing for it in outcomes]
            )
            for name, outcomes in game.aims.items()
        ],
    )
    return Playable(play, _HOW_TO_PLAY)


def _throw(
    search: Search, move: Solution, meals: Mapping[Outcome, Meal], remarks: Mapping[Solution, str]
) -> Throw:
    chip, aim = move.chip, move.aim
    refutation = refutation_of(search, chip, aim, meals)
    if refutation is None:
        outcomes = search.round.aims[aim]
        return Throw(cases=[case for each in outcomes for case in cases_after(search, chip, each)])
    reasons = [whole_reason(refutation), *filter(None, [remarks.get(move)])]
    return Throw(Refuted(refutation.failure.line.outcome.landing, reasons))
