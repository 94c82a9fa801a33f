"""A Hibachi puzzle for the HTML book: every throw, with its refutation or the lines that win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from puzzles.book.playable import Piece, Playable
from puzzles.hibachi.pages.choices import Case, cases_after
from puzzles.hibachi.pages.commentary import aim_label
from puzzles.hibachi.pages.table import Scene, Scenes, TableView, chip_piece, table_view
from rules.hibachi.components import Chip, recipe_text
from rules.hibachi.model import Position
from solver.hibachi.answer import Solution
from solver.hibachi.explain.refutation import refutation_of
from solver.hibachi.explain.wording import short_reason
from solver.hibachi.search import Search

_HOW_TO_PLAY = (
    "Find the chip and the aim that win however the throw ends, and whatever your rivals do.",
    "Pick a chip, then an aim, and press Check. A wrong throw shows what beats it.",
    "After the right one, play out each way in which it can end, one choice at a time.",
)


@dataclass(frozen=True)
class AimOption:
    name: str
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
    play = HibachiPlay(
        table=table_view(position),
        scene=Scenes(game).at(game.opening),
        hero=game.hero,
        cooked=[position.cooked[player] for player in game.players],
        recipes={where: ", ".join(map(recipe_text, some)) for where, some in recipes.items()},
        chips=[
            ChipOption(
                f"chip {chip}",
                chip_piece(position, Chip(hero, chip)),
                [_throw(search, chip, aim, remarks.get(Solution(chip, aim))) for aim in game.aims],
            )
            for chip in sorted(search.chips)
        ],
        aims=[
            AimOption(name, aim_label(position, name), [each.landing for each in outcomes])
            for name, outcomes in game.aims.items()
        ],
    )
    return Playable(play, _HOW_TO_PLAY)


def _throw(search: Search, chip: int, aim: str, remark: str | None) -> Throw:
    refutation = refutation_of(search, chip, aim)
    if refutation is None:
        outcomes = search.round.aims[aim]
        return Throw(cases=[case for each in outcomes for case in cases_after(search, chip, each)])
    reasons = [short_reason(refutation), *filter(None, [remark])]
    return Throw(Refuted(refutation.failure.line.outcome.landing, reasons))
