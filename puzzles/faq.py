"""An FAQ page in Markdown, made from cases."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Protocol, cast
from urllib.parse import quote

from rules.boxes import Boxes, load_boxes
from rules.catalogue import Ground, Rule
from rules.english import counted, listed, one_line, printable, victory
from rules.errors import BadInput, Problem
from rules.game import GAMES, Game, game_named
from rules.ruling import Award, Ruling
from rules.writing import write_atomically
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.export.results import CaseResult, case_result, confirmed, load_cases
from solver.matching import shown
from solver.solving import Solved

MARK = "<!-- Made by `gyoji faq`. Change the cases, not this page. -->"

_INTRODUCTION = """\
Each answer is a case that `gyoji check` runs on both engines. Its *ground* says what it rests on:

- **told**: the rules as the game's how-to-play video states them;
- **reported**: a card or tile that was not compared with the box;
- **reading**: the video is silent, and the choice is ours;
- **stand-in**: a made-up measurement, which an owner of the game can replace.

Players are listed clockwise. A diagram shows a piece of a board before any step is played: a tile
has its owner's colour, its type and its strength, and a bolt if it is fast."""
_SOLUTIONS_SHOWN = 5
_DIAGRAM_LINK = re.compile(r'^<img align="right" src="[^"/]+/([a-z0-9-]+\.svg)"', re.MULTILINE)


class Sketcher(Protocol):
    """Each game's `views.sketch` module: a short description of a small position."""

    def diagram(self, position: Any) -> str | None: ...

    def facts(self, position: Any) -> Sequence[tuple[str, str]]: ...

    def outcome(self, award: Award) -> str: ...


@dataclass(frozen=True)
class Faq:
    text: str
    diagrams: Mapping[str, str]  # each file's name, and its SVG
    answers: int

    def write(self, page: Path, force: bool = False) -> None:
        """Write the page and its diagrams. Only files of an earlier FAQ are replaced or removed."""
        folder = page.with_suffix("")
        earlier = page.read_text("utf-8", "replace") if page.is_file() else ""
        ours = earlier.startswith(MARK)
        linked = {folder / name for name in _DIAGRAM_LINK.findall(earlier)} if ours else set()
        files = {folder / name: svg for name, svg in self.diagrams.items()} | {page: self.text}
        changed = {
            path: content
            for path, content in files.items()
            if not path.is_file() or path.read_bytes() != content.encode()
        }
        others = [
            path
            for path in changed
            if path.is_file() and path not in linked and not (ours and path == page)
        ]
        if others and not force:
            cause = "already exists, and is not part of an FAQ; add --force to overwrite it"
            raise BadInput(Problem(cause, str(path)) for path in others)
        for path, content in changed.items():
            write_atomically(path, content)
        for path in linked - files.keys():
            path.unlink(missing_ok=True)


def make_faq(
    folder: str,
    paths: Sequence[str | Path] = (),
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    box: Boxes = None,
) -> Faq:
    """An FAQ of the cases in `paths`, by default the built-in ones. Both engines confirm each.

    `folder` is the name of the page without `.md`, which is where the page looks for its diagrams.
    """
    cases = []
    for record in load_cases(paths, load_boxes(box)):
        budget = Budget.of(seconds, rlimit)
        cases.append(case := case_result(record, budget))
        confirmed(record, case.result, budget)
    return lay_out(folder, cases)


def lay_out(folder: str, cases: Sequence[CaseResult]) -> Faq:
    """The page for cases that are already settled, by game and then by rule."""
    contents, sections = [], []
    files: dict[str, str] = {}  # each different SVG, and its file's name
    for game in GAMES:
        links, blocks = [], [f"## {game.title()}"]
        for rule, group in _by_rule(game, cases):
            name = rule.id if rule else "Other cases"
            links.append(f"[{name}](#{game}-{name.lower().replace(' ', '-')}) ({len(group)})")
            blocks.append(f"### {game.title()}: {name}")
            blocks += [f"> {rule.text} *({rule.ground})*"] if rule else []
            blocks += [block for case in group for block in _answer(case, folder, files)]
        if links:
            contents.append(f"**{game.title()}:** " + ",\n".join(links))
            sections += blocks
    text = "\n\n".join([MARK, "# Questions about the rules", _INTRODUCTION, *contents, *sections])
    return Faq(text + "\n", {name: svg for svg, name in files.items()}, len(cases))


def _by_rule(game: str, cases: Sequence[CaseResult]) -> list[tuple[Rule | None, list[CaseResult]]]:
    """One game's cases, under the first rule that each names, or under None."""
    rules = game_named(game).catalogue.rules
    groups: dict[str | None, list[CaseResult]] = {name: [] for name in (*rules, None)}
    for case in sorted(cases, key=_reading_order):
        if case.record.game.name == game:
            groups[next(iter(case.record.rules), None)].append(case)
    return [(rules[name] if name else None, group) for name, group in groups.items() if group]


def _reading_order(case: CaseResult) -> tuple[bool, bool, bool, str]:
    result = case.result
    illegal = isinstance(result, Ruling) and not result.legal
    return isinstance(result, Solved), case.ground is not Ground.TOLD, illegal, _title(case)


def _title(case: CaseResult) -> str:
    return case.record.title or Path(case.record.file).stem


def _sketcher(game: Game[Any, Any]) -> Sketcher:
    """A game with no `views` has its position given key by key."""
    if find_spec(views := f"rules.{game.name}.views"):
        return cast(Sketcher, import_module(f"{views}.sketch"))
    return SimpleNamespace(
        diagram=lambda position: None,
        facts=lambda position: [(key, shown(value)) for key, value in game.write(position).items()],
        outcome=lambda award: f"{award.what} goes to {award.to or 'nobody'}",
    )


def _answer(case: CaseResult, folder: str, files: dict[str, str]) -> Iterator[str]:
    """One case's Markdown blocks. A new diagram is given a name in `files`."""
    record = case.record
    sketcher = _sketcher(record.game)
    yield f"#### {_text(_title(case))}"
    if svg := sketcher.diagram(record.position):
        words = re.findall("[a-z0-9]+", _title(case).lower().replace("'", ""))
        stem = "-".join(words)[:80] or "board"
        names = (f"{stem}-{n}.svg" if n else f"{stem}.svg" for n in range(len(files) + 1))
        file = files.setdefault(svg, next(name for name in names if name not in files.values()))
        yield f'<img align="right" src="{quote(folder, safe="")}/{file}" alt="The board">'
    rows = list(sketcher.facts(record.position))
    if isinstance(case.result, Ruling):
        for number, step in enumerate(record.play, 1):
            ((player, action),) = record.game.write_step(step).items()
            rows.append((f"step {number}", f"{player}: {action}"))
    yield _table(rows)
    yield f"{_verdict(case, sketcher)} {_text(record.note('reasoning'))}".rstrip()
    yield _ground(case) + ('<br clear="right">' if svg else "")


def _verdict(case: CaseResult, sketcher: Sketcher) -> str:
    result = case.result
    if isinstance(result, Solved):
        if not result.winnable:
            return "**Not winnable.**"
        first = [f"*{_text(str(found))}*" for found in result.solutions[:_SOLUTIONS_SHOWN]]
        more = ["…"] if len(result.solutions) > _SOLUTIONS_SHOWN else []
        return f"**{counted(len(result.solutions), 'solution')}:** {' or '.join(first + more)}."
    if illegal := result.illegal:
        return f"**Step {illegal.step} is illegal** (`{illegal.rule}`)."
    parts = [sketcher.outcome(award) for award in result.awards]
    if result.over:
        parts.append(victory(result.winners))
    outcome = _text("; ".join(filter(None, parts)))
    return f"**Legal:** {outcome}." if outcome else "**Legal.**"


def _ground(case: CaseResult) -> str:
    deciding = [b for b in case.rests_on if b.ground is case.ground and not case.is_component(b)]
    rules = dict.fromkeys(f"`{basis.rule}`" for basis in deciding)
    ground = f"Ground: {case.ground}" + (f" ({', '.join(rules)})" if rules else "")
    if components := sorted({b.ground for b in case.rests_on if case.is_component(b)}):
        ground += f", with {listed(components)} components"
    return f"<sub>{ground}.</sub>"


def _table(rows: Sequence[tuple[str, str]]) -> str:
    """A code block, with a fence longer than any run of backticks inside it."""
    width = max(len(label) for label, _ in rows)
    body = "\n".join(_one_line(label).ljust(width + 2) + _one_line(text) for label, text in rows)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}text\n{body}\n{fence}"


def _one_line(text: str) -> str:
    return printable(one_line(text))


def _text(text: str) -> str:
    """Users' words, within a line, so that neither Markdown nor HTML takes them for markup."""
    plain = escape(_one_line(text), quote=False)
    return re.sub(r"[\\`*_\[\]#|~$@]|:(?=\S)|(?<=www)\.", lambda found: "\\" + found[0], plain)
