"""`review`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from gyoji.files import refuse_to_overwrite
from gyoji.result import QUIET, Listener, Result, Status
from rules.english import counted, listed, victory
from rules.errors import BadInput, NoVerdict
from rules.record import Record, loads
from rules.ruling import Ruling
from rules.writing import write_atomically
from solver.analysing import Judgement, Mistake
from solver.budget import Budget
from solver.crosscheck import legal_ruling
from solver.game import solver_for
from solver.solving import Crosscheck, Engine
from solver.wording import crosscheck_lines

_HEADINGS = {Mistake.MISSED_WIN: "missed a win", Mistake.ALLOWED_WIN: "allowed a win"}


@dataclass(frozen=True)
class ReviewResult(Result):
    record: Record[Any, Any]
    ruling: Ruling[Any]  # on the whole game
    judgements: tuple[Judgement[Any], ...]  # one for each step, in order
    engine: Engine
    puzzles: tuple[Path, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def findings(self) -> list[Judgement[Any]]:
        return [each for each in self.judgements if each.finding]

    @property
    def unjudged(self) -> list[Judgement[Any]]:
        return [each for each in self.judgements if each.unjudged]

    @property
    def checked(self) -> list[int]:
        """The steps whose verdict Z3 has confirmed."""
        return [each.step for each in self.judgements if each.crosscheck is Crosscheck.AGREE]

    @property
    def crosscheck(self) -> Crosscheck:
        on_play = Crosscheck.SKIPPED if self.engine is Engine.RULES else Crosscheck.AGREE
        return Crosscheck.worst([on_play, *(each.crosscheck for each in self.judgements)])

    @property
    def doubts(self) -> list[str]:
        """Each doubt once, with its steps."""
        doubtful = [each for each in self.judgements if each.doubt]
        return [
            f"{_steps([each.step for each in alike])}: {doubt}"
            for doubt, alike in groupby(doubtful, lambda each: each.doubt)
        ]

    @property
    def status(self) -> Status:
        return Status.of(True, self.crosscheck)

    def to_json(self) -> dict[str, Any]:
        return {
            "findings": [
                {
                    "step": each.step,
                    "player": each.player,
                    "kind": each.finding.kind.value,
                    "better": list(each.finding.better),
                    "text": "\n".join(each.finding.lines),
                }
                for each in self.judgements
                if each.finding
            ],
            "unjudged": [
                {"step": each.step, "player": each.player, "cause": each.unjudged}
                for each in self.unjudged
            ],
            "puzzles": [str(path) for path in self.puzzles],
            "checked": self.checked,
            "crosscheck": self.crosscheck.value,
            **({"doubts": self.doubts} if self.doubts else {}),
            "warnings": [str(warning) for warning in self.record.warnings],
        }

    def text_lines(self) -> Iterator[str]:
        yield self._summary()
        for each in self.judgements:
            if each.finding:
                yield from ("", f"Step {each.step}: {each.player} {_HEADINGS[each.finding.kind]}.")
                yield from (f"  {line}" for line in each.finding.lines)
            elif each.remark:
                yield from ("", f"Step {each.step}: {each.remark}")
        yield ""
        for cause in dict.fromkeys(each.unjudged for each in self.unjudged):
            steps = [each.step for each in self.unjudged if each.unjudged == cause]
            yield f"Not judged, {_steps(steps)}: {cause}."
        if self.findings:
            yield "To see one of these positions, run `gyoji show` or `analyse` with --step N."
        if self.puzzles:
            yield f"Wrote {counted(len(self.puzzles), 'puzzle')}: {listed(self.puzzles)}"
        if self.engine is not Engine.RULES:
            more = f", and the verdict on {_steps(self.checked)}" if self.checked else ""
            rest = "; the rest is from the first alone" * (len(self.checked) < len(self.judgements))
            yield f"The second engine, Z3, confirmed that the play is legal{more}{rest}."
        yield from crosscheck_lines(self.crosscheck, self.doubts, self.engine)

    def messages(self) -> Iterator[str]:
        return (f"note: {note}" for note in self.notes)

    def _summary(self) -> str:
        steps = counted(len(self.judgements), "step")
        end = victory(self.ruling.winners) if self.ruling.over else "the game is not over"
        kinds = [each.finding.kind for each in self.judgements if each.finding]
        found = listed(
            counted(kinds.count(kind), kind.replace("-", " ")) for kind in Mistake if kind in kinds
        )
        if len(self.unjudged) == len(self.judgements):
            return f"After {steps}, {end}. No step could be judged."
        among = " in the steps that could be judged" if self.unjudged else ""
        return f"After {steps}, {end}. Found {found or 'no missed or allowed win'}{among}."


def _steps(numbers: list[int]) -> str:
    """`step 4`, or `steps 1 to 7 and 9`."""
    runs = [list(run) for _, run in groupby(numbers, lambda step: step - numbers.index(step))]
    parts = [
        part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))
    ]
    return f"step{'s' if numbers[1:] else ''} {listed(parts)}"


def review(
    record: Record[Any, Any],
    output: str | Path | None = None,
    *,
    engine: Engine | str = Engine.BOTH,
    force: bool = False,
    budget: Budget | None = None,
    listener: Listener = QUIET,
) -> ReviewResult:
    """The wins that were missed or allowed in a record's `play`, each with a better move.

    With a folder as `output`, each position that had one solution is written there as a puzzle.
    """
    engine, budget = Engine(engine), budget or Budget()
    judgements = []
    try:
        if not record.play:
            raise BadInput("there is no `play` to review; `gyoji analyse` advises on a position")
        analyst = solver_for(record.game.name).analyst()
        ruling = legal_ruling(record, Engine.BOTH if engine is Engine.Z3 else engine, budget)
        with listener.progress("Reviewing", len(record.play)) as advance:
            for judgement in analyst.review(record.position, record.play, engine, budget):
                judgements.append(judgement)
                advance()
    except BadInput as bad:
        raise record.placed(bad) from None
    judgements.sort(key=lambda each: each.step)
    result = ReviewResult(record, ruling, tuple(judgements), engine)
    return _with_puzzles(result, Path(output), force, budget) if output else result


def _with_puzzles(result: ReviewResult, folder: Path, force: bool, budget: Budget) -> ReviewResult:
    """The result, once its puzzles are written: all of them, or none if a file is in the way."""
    from puzzles.annotating import annotate

    texts, notes = {}, []
    for each in (each for each in result.judgements if each.puzzle is not None):
        title = f"{result.record.title or 'A recorded game'}, step {each.step}"
        bare = loads(Record(result.record.game, each.puzzle).to_yaml(title=title))
        try:
            annotation = annotate(bare, bare.source, budget, False)
            if not annotation.puzzle:
                raise NoVerdict(annotation.solved.doubt or "it is not unique")
            texts[folder / f"step-{each.step}.yaml"] = annotation.text
        except NoVerdict as limit:
            notes.append(f"no puzzle was made of step {each.step}: {limit}")
    if not texts and not notes:
        notes.append("no position had exactly one solution, so no puzzle was written")
    for path, text in texts.items():
        if path.is_file() and path.read_bytes() != text.encode():
            refuse_to_overwrite(path, force)
    for path, text in texts.items():
        write_atomically(path, text)
    return replace(result, puzzles=tuple(texts), notes=tuple(notes))
