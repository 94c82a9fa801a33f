"""What a game supplies to the workbench."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, cast

from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.moment import Moment
from rules.errors import BadInput
from rules.game import P, S


class Changed(NamedTuple):
    """The work after a change: the file's text, and the actions of an unfinished step."""

    text: str
    pending: tuple[str, ...] = ()


DESKS = ("hanami", "hibachi")  # the games that have one

Change = Callable[[Moment[Any, Any], Asked], Changed]


def mark(space: str, kind: str, label: str = "", art: str = "") -> Json:
    """Something for `static/stage.js` to draw on a space. `kind` is a class of the style sheet."""
    return {"space": space, "kind": kind, "label": label, "art": art}


class Desk(ABC, Generic[P, S]):
    """Each game's `desk` module has one of these, named `DESK`."""

    changes: Mapping[str, Change]  # besides those that every game has

    @abstractmethod
    def choices(self, box: Any) -> Json:
        """What the form for a new position offers: `Choices` in `static/start.js`."""

    @abstractmethod
    def blank(self, variant: str, for_puzzle: bool) -> Json:
        """The keys of a file with nothing on the board, besides `game` and `players`."""

    @abstractmethod
    def deal_flags(self, variant: str, box: Any) -> Json:
        """The flags of `gyoji.new` for a variant."""

    @abstractmethod
    def scene(self, moment: Moment[P, S], setting_up: bool, secret: bool) -> Json:
        """All that the game's scripts draw. When `setting_up`, it is the position before `play`."""

    @abstractmethod
    def step_marks(self, position: P, actions: Sequence[str]) -> list[Json]:
        """A suggested step, drawn on the board."""

    @abstractmethod
    def answer_marks(self, position: P, answer: Json) -> list[Json]:
        """The JSON of `solve` or `analyse`, drawn on the board."""


def desk_for(game: str) -> Desk[Any, Any]:
    if game not in DESKS:
        raise BadInput(f"{game} has no workbench")
    return cast(Desk[Any, Any], import_module(f"gyoji.workbench.{game}.desk").DESK)
