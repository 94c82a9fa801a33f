"""`export` and `make_faq`: what is made from the cases."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gyoji.files import Paths, output_format, path_list
from gyoji.result import QUIET, Listener, Result
from puzzles import faq
from rules.catalogue import Ground
from rules.english import counted
from rules.game import randomly_played
from solver.export import writing


@dataclass(frozen=True)
class ExportResult(Result):
    files: list[writing.Exported]
    schema: Path
    ground: Ground

    def to_json(self) -> dict[str, Any]:
        return {"files": [asdict(part) for part in self.files], "schema": str(self.schema)}

    def text_lines(self) -> Iterator[str]:
        for part in self.files:
            yield f"{part.file}: {_sizes(part.cases, part.games)}"
            if part.cases_left_out or part.games_left_out:
                lost = _sizes(part.cases_left_out, part.games_left_out)
                yield f"  left out, as less firm than {self.ground}: {lost}"
        yield f"{self.schema}: their schema"


def _sizes(cases: int, games: int) -> str:
    return f"{counted(cases, 'case')}, {counted(games, 'game')}"


def export(
    folder: str | Path,
    paths: Paths = (),
    *,
    games: int = 0,
    ground: Ground | str = Ground.STAND_IN,
    listener: Listener = QUIET,
    **options: Any,
) -> ExportResult:
    """Write cases and random games as plain JSON. `options` go to `solver.export.export`."""
    if options.get("box") and not paths:
        listener.note("note: leaving out the built-in cases that `gyoji box` lists as changed")
    with listener.progress("Playing", games * len(randomly_played())) as advance:
        files = writing.export(
            folder, path_list(paths), games=games, ground=ground, on_game=advance, **options
        )
    return ExportResult(files, Path(folder, writing.SCHEMA.name), Ground(ground))


def make_faq(page: str | Path, paths: Paths = (), *, force: bool = False, **limits: Any) -> faq.Faq:
    """Write cases as a Markdown page with diagrams. It also takes `box`, `seconds`, `rlimit`."""
    output_format(page, "md")
    made = faq.make_faq(Path(page).stem, path_list(paths), **limits)
    made.write(Path(page), force)
    return made
