"""A generated puzzle's id, which holds all that is needed to make it again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzles.game import COMPOSERS, Criteria, composer_for, puzzle_game
from puzzles.puzzle import Difficulty, Study
from puzzles.recipe import LATEST, RECIPES, Recipe
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.reading.players import check_player_count
from rules.reading.words import fold, one_of
from rules.record import Record

_ID = re.compile(
    r"(?P<game>[a-z]+)-v(?P<recipe>\d{1,4})-s(?P<seed>\d{1,19})-(?P<index>\d{1,19})"
    rf"(?:-(?P<players>\d)p)?(?:-(?P<difficulty>{'|'.join(Difficulty)})\b)?(?:-(?P<theme>.+))?"
)


@dataclass(frozen=True)
class Task:
    """The values that decide which puzzle is generated."""

    game: str
    seed: int
    index: int
    criteria: Criteria
    recipe: Recipe = LATEST

    @property
    def id(self) -> str:
        criteria = self.criteria
        asked = [criteria.players and f"{criteria.players}p", criteria.difficulty, criteria.theme]
        parts = [self.game, f"v{self.recipe.number}", f"s{self.seed}", f"{self.index:04}"]
        return "-".join(map(str, [*parts, *filter(None, asked)]))

    @classmethod
    def from_id(cls, text: str) -> "Task":
        found = _ID.fullmatch(fold(text))
        if not found:
            raise BadInput(f"{quoted(text)} is not a puzzle id, such as `hanami-v2-s7-0003`")
        if not (recipe := RECIPES.get(int(found["recipe"]))):
            known = listed(f"v{number}" for number in RECIPES)
            raise BadInput(f"{quoted(text)} was made by another release; this one makes {known}")
        game = puzzle_game(found["game"])
        players = int(found["players"]) if found["players"] else None
        criteria = checked_criteria(game, players, found["difficulty"], found["theme"])
        return cls(game, int(found["seed"]), int(found["index"]), criteria, recipe)


def _stated_by(puzzle_id: str) -> re.Match[str] | None:
    found = _ID.fullmatch(fold(puzzle_id))
    return found if found and found["game"] in COMPOSERS else None


def is_generated(puzzle_id: str) -> bool:
    """Whether an id has the generator's form. Any other is the author's own affair."""
    return _stated_by(puzzle_id) is not None


def id_faults(record: Record[Any, Any], study: Study[Any]) -> Iterator[str]:
    """What an id in the generator's form says that is not true of its puzzle."""
    stated = _stated_by(record.note("id"))
    if not stated:
        return
    if stated["game"] != record.game.name:
        yield f"`id` says {stated['game']}, but the game is {record.game.name}"
    players = len(record.game.players(record.position))
    if stated["players"] not in (None, str(players)):
        yield f"`id` says {stated['players']} players, but there are {players}"
    if stated["difficulty"] not in (None, study.difficulty):
        yield f"`id` says {stated['difficulty']}, but the computed grade is {study.difficulty}"
    if stated["theme"] not in (None, *study.themes):
        computed = listed(study.themes) or "none"
        yield f"`id` says the theme {stated['theme']}, but the computed themes are {computed}"


def checked_criteria(
    game: str, players: int | None, difficulty: str | None, theme: str | None
) -> Criteria:
    if players is not None:
        check_player_count(players)
    return Criteria(
        players,
        Difficulty(one_of("difficulty", difficulty, Difficulty)) if difficulty else None,
        one_of(f"{game} theme", theme, composer_for(game).themes) if theme else None,
    )
