"""New positions, and the files that people open."""

from dataclasses import dataclass
from typing import Any

import gyoji
from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.desk import DESKS, desk_for
from gyoji.workbench.texts import read, read_box, standing_alone
from rules.box import Box
from rules.boxes import box_for
from rules.game import game_named, game_of
from rules.reading.document import parse_document
from rules.reading.players import check_player_count
from rules.writing import to_yaml


@dataclass(frozen=True)
class Launch:
    """What the command line gave."""

    id: str  # differs in each run, so that the page takes `text` only once
    text: str = ""
    name: str = ""
    boxes: tuple[Box, ...] = ()

    def box(self, game: str, asked: Asked) -> Any:
        """The box for a game: the page's own, or the command's, or ours."""
        theirs = {box.game: box for box in map(read_box, asked.texts("boxes")[: len(DESKS)])}
        return theirs.get(game) or box_for(game, self.boxes)


def welcome(launch: Launch, asked: Asked) -> Json:
    """The file that the command named, and what each game offers for a new position."""
    boxes = {game: launch.box(game, asked) for game in DESKS}
    games = {game: desk_for(game).choices(box) | {"box": box.name} for game, box in boxes.items()}
    return {"launch": launch.id, "text": launch.text, "name": launch.name, "games": games}


def opened(launch: Launch, asked: Asked) -> Json:
    """A game file's text with any box written into it, or else the game that a box is for."""
    text = asked.get("text", str)
    document = parse_document(text)
    if document.is_mapping and not {"players", "map", "tiles", "chips"} & document.by_key().keys():
        return {"box_of": read_box(text).game}
    return {"text": standing_alone(read(text, launch.box(game_of(document).name, asked)))}


def new(launch: Launch, asked: Asked) -> Json:
    """The text of an empty position, or of a game that is dealt."""
    game = game_named(asked.get("game", str))
    desk, box = desk_for(game.name), launch.box(game.name, asked)
    players, variant = asked.texts("players"), asked.get("variant", str)
    check_player_count(len(players), game.player_counts)
    if asked.get("dealt", bool, False):
        dealt = gyoji.new(
            game.name, len(players), box=box, **desk.deal_flags(variant, box)
        ).to_data()
        names = dict(zip(dealt["players"], players, strict=True))
        keys = {key: _renamed(value, names) for key, value in dealt.items()} | {"players": players}
    else:
        blank = desk.blank(variant, asked.get("puzzle", bool, False))
        keys = {"game": game.name, "players": players, **blank}
    return {"text": standing_alone(read(to_yaml(keys), box))}


def _renamed(value: Any, names: dict[str, str]) -> Any:
    """A key's value in a fresh set-up, where a name is either the value or a key of it."""
    if isinstance(value, dict) and value.keys() <= names.keys():
        return {names[name]: each for name, each in value.items()}
    return names.get(value, value) if isinstance(value, str) else value
