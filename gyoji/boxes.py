"""`new_box` and `examine_box`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gyoji.result import QUIET, Listener, Result
from rules import box_text
from rules.box import Box
from rules.boxes import box_for, load_boxes
from rules.english import counted, quoted
from solver.budget import Budget
from solver.check.boxed import built_in_cases


@dataclass(frozen=True)
class NewBox(Result):
    text: str  # of a box file

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text}

    def text_lines(self) -> list[str]:
        return self.text.splitlines()


def new_box(game: str, edition: str | None = None) -> NewBox:
    """A commented box file with our values and their grounds, for an owner to correct."""
    return NewBox(box_text.template(box_for(game).with_edition(edition)))


@dataclass(frozen=True)
class BoxReport(Result):
    box: Box
    differs: list[str]  # from ours, a line for each part
    changed: dict[str, str]  # the ids of the built-in rulings that come out otherwise, and how
    cases: int  # how many were run

    def to_json(self) -> dict[str, Any]:
        return {
            "game": self.box.game,
            "name": self.box.name,
            "fingerprint": box_text.fingerprint(self.box),
            "differs": self.differs,
            "changed": [{"id": name, "differs": how} for name, how in self.changed.items()],
            "warnings": [str(warning) for warning in self.box.warnings],
        }

    def text_lines(self) -> Iterator[str]:
        name = quoted(self.box.name) if self.box.name else "The box"
        if not self.differs:
            yield f"{name} does not differ from our box of {self.box.game}."
            return
        yield f"{name} differs from our box of {self.box.game}:"
        yield from (f"  {line}" for line in self.differs)
        yield f"Puzzles made for it have box{box_text.fingerprint(self.box)} in their ids."
        yield ""
        rulings = counted(self.cases, "built-in ruling")
        verb = "come" if len(self.changed) > 1 else "comes"
        yield f"{len(self.changed) or 'None'} of the {rulings} {verb} out otherwise with it."
        for case, how in self.changed.items():
            yield from (f"  {case}", f"    {how}")


def examine_box(
    box: Box | str | Path, budget: Budget | None = None, listener: Listener = QUIET
) -> BoxReport:
    """What in a box differs from ours, and which built-in rulings come out otherwise with it."""
    [box] = load_boxes(box)
    listener.warn(*box.warnings)
    differs = [f"{part}: {how}" for part, how in box_text.differences(box).items()]
    cases = list(built_in_cases(box, budget or Budget())) if differs else []
    changed = {case.id: case.differs for case in cases if case.differs}
    return BoxReport(box, differs, changed, len(cases))
