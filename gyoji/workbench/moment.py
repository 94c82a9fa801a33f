"""The point in a record that the page shows."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from gyoji.workbench.texts import edited
from rules.errors import BadInput
from rules.game import P, S
from rules.record import Record
from rules.ruling import Ruling
from rules.state import GameState


@dataclass(frozen=True)
class Moment(Generic[P, S]):
    record: Record[P, S]
    wanted: int | None = None  # how many steps to take; None for all that are legal
    pending: tuple[str, ...] = ()  # the actions so far of an unfinished step

    @cached_property
    def ruling(self) -> Ruling[P]:
        """The procedural engine's ruling on the whole record."""
        try:
            return self.record.game.adjudicate(self.record.position, self.record.play)
        except BadInput as bad:
            raise self.record.placed(bad) from None

    @property
    def legal_steps(self) -> int:
        return self.ruling.illegal.step - 1 if self.ruling.illegal else len(self.record.play)

    @property
    def step(self) -> int:
        """How many steps have been taken."""
        return (
            self.legal_steps if self.wanted is None else max(0, min(self.wanted, self.legal_steps))
        )

    def state(self) -> GameState[P, S]:
        """A game in play after those steps, without the pending actions."""
        return self.record.game.start(self.record.position).replay(self.record.play[: self.step])

    def followed_by(self, player: str, step: object) -> str:
        """The record's text with this step next, in place of any later ones."""
        return edited(self.record, {"play": [*self._taken(), {player: str(step)}]})

    def cut_off(self) -> str:
        """The record's text without the later steps."""
        return edited(self.record, {"play": self._taken() or None})

    def _taken(self) -> list[dict[str, str]]:
        return list(map(self.record.game.write_step, self.record.play[: self.step]))
