"""The work that takes a search or Z3. Each job runs in a worker process, and gives JSON."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import gyoji
from gyoji.moments import with_hindsight
from gyoji.result import QUIET
from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.desk import desk_for
from gyoji.workbench.page_words import for_the_page
from gyoji.workbench.texts import read
from gyoji.workbench.view import moment_of
from rules.errors import BadInput, Problem
from rules.reading.words import one_of
from rules.record import Record
from solver.budget import Budget
from solver.solving import Crosscheck, Engine
from solver.wording import crosscheck_lines

_MOVES_SHOWN = 8


def _check(crosscheck: Crosscheck, doubts: Sequence[str] = ()) -> Json:
    said = " ".join(crosscheck_lines(crosscheck, doubts))
    return {"crosscheck": crosscheck.value, "check": said}


def _shown(asked: Asked, budget: Budget) -> Record[Any, Any]:
    """The position that the page shows, as a record with no play."""
    moment = moment_of(asked)
    record = moment.record
    shown = gyoji.at_step(record, moment.step + 1, Engine.RULES) if moment.step else record
    later = record.play[moment.step : moment.legal_steps]
    return replace(with_hindsight(shown, later, QUIET, budget) if later else shown, play=())


def _move(record: Record[Any, Any], label: str, actions: Sequence[str], whole: bool = True) -> Json:
    """A step to list, which the page can draw, and play if it is `whole`."""
    marks = desk_for(record.game.name).step_marks(record.position, actions)
    player = record.game.start(record.position).player
    return {
        "label": label,
        "player": player,
        "step": ", ".join(actions),
        "marks": marks,
        "playable": whole and bool(actions),
    }


def _advice(
    record: Record[Any, Any], answer: Json, lines: Iterable[str], moves: list[Json]
) -> Json:
    agreed = list(crosscheck_lines(Crosscheck.AGREE))
    headline, *rest = (for_the_page(line) for line in lines if line not in agreed)
    return {
        "headline": headline,
        "lines": rest,
        "moves": moves,
        "marks": desk_for(record.game.name).answer_marks(record.position, answer),
        **_check(Crosscheck(answer["crosscheck"]), [answer.get("doubt", "")]),
    }


def _solutions(record: Record[Any, Any], solutions: Iterable[Any]) -> list[Json]:
    described = ((str(solution), solution.to_json()) for solution in solutions)
    return [
        _move(record, label, it.get("actions", ()), "then" not in it) for label, it in described
    ]


def ruling(asked: Asked, budget: Budget) -> Json:
    """Whether both engines agree on the whole record, and what else the ruling turns on."""
    result = gyoji.adjudicate(read(asked.get("text", str)), budget=budget)
    notes = [for_the_page(str(note)) for note in (*result.defaults, *result.other_readings)]
    return {"notes": notes, **_check(result.crosscheck, result.doubts)}


def solve(asked: Asked, budget: Budget) -> Json:
    record = _shown(asked, budget)
    result = gyoji.solve(record, limit=_MOVES_SHOWN, budget=budget)
    headline, *lines = result.text_lines()
    headline = headline.replace("; --all gives all", "")
    lines = [headline, *lines[len(result.solutions) :]]
    return _advice(record, result.to_json(), lines, _solutions(record, result.solutions))


def analyse(asked: Asked, budget: Budget) -> Json:
    record = _shown(asked, budget)
    result = gyoji.analyse(record, limit=_MOVES_SHOWN, budget=budget)
    answer = result.to_json()
    moves = [
        _move(
            record,
            f"{', '.join(turn['actions'])} ({_outcome(turn)})",
            turn["actions"],
            "then" not in turn,
        )
        for turn in answer["turns"]
    ]
    return _advice(record, answer, result.text_lines(), moves)


def _outcome(turn: Json) -> str:
    risk = turn.get("risk")
    if risk is None:
        return str(turn["result"])
    return f"{'risk' if turn['exact'] else 'sampled risk'} {100 * risk:.3g}%"


def review(asked: Asked, budget: Budget) -> Json:
    """The findings, each with the `at` which the page is to show its better move."""
    moment = moment_of(asked)
    record = replace(moment.record, play=moment.record.play[: moment.legal_steps])
    result = gyoji.review(record, budget=budget)
    answer, moves = result.to_json(), []
    for found in answer["findings"]:
        label = f"Step {found['step']}: {found['player']}, {found['kind'].replace('-', ' ')}"
        before = gyoji.at_step(record, found["step"], Engine.RULES)
        moves.append(_move(before, label, found["better"]) | {"at": found["step"] - 1})
    lines = (line for line in result.text_lines() if "--step" not in line)
    return _advice(record, answer, lines, moves)


def aim(asked: Asked, budget: Budget) -> Json:
    from solver.hibachi.aim.heatmap import heat_layer

    hit_rate = asked.get("hit_rate", int, 60) / 100
    result = gyoji.aim(_shown(asked, budget), hit_rate=hit_rate, budget=budget)
    assert result.advice
    headline = "No landing forces the win, so there is no heat map."
    layer = ""
    if best := result.advice.best:
        headline = (
            f"Aim the {best.chip} at the cross: {best.chance:.0%} of throws land in a forced win. "
            "The darker the table, the better the aim."
        )
        layer = heat_layer(result.advice.survey, best)
    lines = replace(result, aims={}).to_text().splitlines()  # without the YAML for a file
    return {"headline": headline, "lines": lines, "moves": [], "marks": [], "layer": layer}


def puzzle(asked: Asked, budget: Budget) -> Json:
    """Whether the position before `play` is a puzzle: its file and words if so, and why not."""
    record = read(asked.get("text", str))
    result = gyoji.annotate(record, budget=budget)
    solutions = result.solved.solutions
    if result.puzzle:
        themes = ", ".join(result.puzzle.themes)
        lines = [
            f"One solution. Its computed grade is {result.puzzle.difficulty}.",
            f"Themes: {themes}",
        ]
    else:
        headline, *rest = result.text_lines()
        lines = [headline, *rest[len(solutions) * result.solved.crosscheck.settled :]]
    answer = _advice(record, result.solved.to_json(), lines, _solutions(record, solutions))
    if not (found := result.puzzle):
        return answer
    words = {"idea": [found.idea], "hints": found.hints, "explanation": found.explanation}
    return answer | {
        "lines": [*answer["lines"], *result.remarks],
        "text": result.text,
        "words": {key: "\n".join(paragraphs) for key, paragraphs in words.items()},
    }


def book(asked: Asked, budget: Budget) -> Json:
    """A book of some puzzles, in base64. They are never files, which could name other files."""
    from puzzles.book import Book, Paper, Refused, book_html, book_pdf, gather
    from puzzles.book.outline import MOST_PUZZLES, Outline, Part, heading

    texts = asked.texts("puzzles")
    if not 0 < len(texts) <= MOST_PUZZLES:
        raise BadInput(f"a book has from 1 to {MOST_PUZZLES:,} puzzles")
    paper = Paper(one_of("paper", asked.get("paper", str, "a4"), Paper))
    cover = Book((), title=heading(asked.get("title", str, "")), paper=paper)
    # A book tells its puzzles apart by name.
    records = [read(text, name=f"puzzle {number}") for number, text in enumerate(texts, 1)]
    try:
        whole = gather(Outline(cover, [Part(records)]), 0, 1, Budget.of, lambda: None)
    except Refused as refused:
        faults = (
            f"{it.record.file} did not pass: {'; '.join(it.faults)}" for it in refused.failures
        )
        raise BadInput(map(Problem, faults)) from None
    is_pdf = one_of("format", asked.get("format", str, "pdf"), ("pdf", "html")) == "pdf"
    return {"file": b64encode(book_pdf(whole) if is_pdf else book_html(whole).encode()).decode()}


JOBS: dict[str, Callable[[Asked, Budget], Json]] = {
    job.__name__: job for job in (ruling, solve, analyse, review, aim, puzzle, book)
}
