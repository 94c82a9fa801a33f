"""A generated puzzle's id, which holds all that is needed to make it again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzles.game import COMPOSERS, Criteria, composer_for, puzzle_game
from puzzles.puzzle import Difficulty, Study
from puzzles.recipe import LATEST, RECIPES, Recipe
from rules.box import Box
from rules.box_text import FINGERPRINT_LENGTH, differences, fingerprint
from rules.boxes import Boxes, box_for
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.game import game_named
from rules.reading.players import check_player_count
from rules.reading.words import fold, one_of
from rules.record import Record

_ID = re.compile(
    r"(?P<game>[a-z]+)-v(?P<recipe>\d{1,4})-s(?P<seed>\d{1,19})-(?P<index>\d{1,19})"
    rf"(?:-box(?P<box>[0-9a-f]{{{FINGERPRINT_LENGTH}}})|-(?P<edition>retail)\b)?"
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
        box = criteria.box and _box_label(criteria.box)
        players = criteria.players and f"{criteria.players}p"
        asked = [box, players, criteria.difficulty, criteria.theme]
        parts = [self.game, f"v{self.recipe.number}", f"s{self.seed}", f"{self.index:04}"]
        return "-".join(map(str, [*parts, *filter(None, asked)]))

    @classmethod
    def from_id(cls, text: str, boxes: Boxes = None) -> "Task":
        """The task with this id. If that names a box, it must be among `boxes`."""
        found = _ID.fullmatch(fold(text))
        if not found:
            raise BadInput(f"{quoted(text)} is not a puzzle id, such as `hanami-v2-s7-0003`")
        if not (recipe := RECIPES.get(int(found["recipe"]))):
            known = listed(f"v{number}" for number in RECIPES)
            raise BadInput(f"{quoted(text)} was made by another release; this one makes {known}")
        game = puzzle_game(found["game"])
        players = int(found["players"]) if found["players"] else None
        box = _box_named(found["box"], box_for(game, boxes), text) if found["box"] else None
        asked = players, found["difficulty"], found["theme"]
        criteria = checked_criteria(game, *asked, box, found["edition"])
        return cls(game, int(found["seed"]), int(found["index"]), criteria, recipe)


def _ours_like(box: Box) -> Box | None:
    """Our box in the same edition, if it has all the same values."""
    ours: Box = box_for(box.game).with_edition(box.further_edition)
    return ours if fingerprint(ours) == fingerprint(box) else None


def _box_label(box: Box) -> str:
    """What an id says of a box: only its edition, unless the box is needed to make it again."""
    return (_ours_like(box) and box.further_edition) or f"box{fingerprint(box)}"


def _box_named(wanted: str, box: Box, puzzle_id: str) -> Box:
    for edition in (None, *game_named(box.game).editions):
        if fingerprint(box.with_edition(edition)) == wanted:
            return box.with_edition(edition)
    made = f"{quoted(puzzle_id)} was made for a box of {box.game}, box{wanted}"
    if not box.name:
        raise BadInput(f"{made}; give its file with --box to make the puzzle again")
    raise BadInput(f"{made}, but {quoted(box.name)} has other values: it is box{fingerprint(box)}")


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
    if stated["edition"] not in (None, record.game.edition(record.position)):
        yield f"`id` says {stated['edition']}, but the puzzle is not of that edition"
    players = len(record.game.players(record.position))
    if stated["players"] not in (None, str(players)):
        yield f"`id` says {stated['players']} players, but there are {players}"
    if stated["difficulty"] not in (None, study.difficulty):
        yield f"`id` says {stated['difficulty']}, but the computed grade is {study.difficulty}"
    if stated["theme"] not in (None, *study.themes):
        computed = listed(study.themes) or "none"
        yield f"`id` says the theme {stated['theme']}, but the computed themes are {computed}"


def checked_criteria(
    game: str,
    players: int | None,
    difficulty: str | None,
    theme: str | None,
    boxes: Boxes = None,
    edition: str | None = None,
) -> Criteria:
    """The criteria as typed. A theme of one edition brings it, unless another was chosen."""
    box, composer = box_for(game, boxes).with_edition(edition), composer_for(game)
    theme = one_of(f"{game} theme", theme, composer.themes) if theme else None
    if (needed := composer.theme_editions.get(theme or "")) not in (None, box.further_edition):
        if edition or box.replaces("edition"):
            raise BadInput(f"the theme {theme} needs the {needed} edition; give --edition {needed}")
        box = box.with_edition(needed)
    if players is not None:
        check_player_count(players)
    return Criteria(
        players,
        Difficulty(one_of("difficulty", difficulty, Difficulty)) if difficulty else None,
        theme,
        (_ours_like(box) or box) if differences(box) else None,
    )
