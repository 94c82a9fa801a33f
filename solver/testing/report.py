"""A wrong answer in words, and as a case file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rules.english import counted, listed
from rules.record import Record
from rules.ruling import Ruling
from solver.check.saving import case_text
from solver.crosscheck import Adjudication
from solver.solving import Crosscheck
from solver.testing.failures import WrongAnswer
from solver.testing.grouping import Failure
from solver.testing.matching import Unmatched
from solver.wording import event_lines, rule_lines, solved_lines, verdict_line

_MOST_DIFFERENCES = 6
_MOST_LETTERS = 300
_MOST_IDS = 3


def difference_lines(wrong: WrongAnswer) -> Iterator[str]:
    # Once the engines have taken different steps, all else differs too and says nothing.
    verdict = [each for each in wrong.differences if each.path.startswith(("legal", "illegal"))]
    is_only_the_rule = all(each.path == "illegal.rule" for each in verdict)
    for found in (wrong.differences if is_only_the_rule else verdict)[:_MOST_DIFFERENCES]:
        theirs, ours = _json(found.expected), _json(found.actual)
        if isinstance(found, Unmatched):
            parts = [f"your engine has {theirs} in error"] * bool(found.expected)
            parts += [f"{'it' if parts else 'your engine'} lacks {ours}"] * bool(found.actual)
            yield f"{found.path}: {', and '.join(parts)}"
        else:
            yield f"{found.path}: your engine has {theirs}, but it should be {ours}"


def _json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}..."


def failure_lines(failure: Failure) -> Iterator[str]:
    """The smallest case, what the engine said, what happens, and the rules with their grounds."""
    wrong, others = failure.smallest, failure.ids[1:]
    record, result = wrong.question.record, wrong.question.result
    game = record.game
    yield f"Found in {wrong.question.id}"
    if others:
        more = [f"{len(others) - _MOST_IDS} more"] if len(others) > _MOST_IDS else []
        yield f"and in {listed([*others[:_MOST_IDS], *more])}"
    yield from ("", *game.text(record.position).splitlines(), *_order_lines(record), "")
    for number, step in enumerate(record.play, 1):
        yield from (f"Step {number}. {who}: {what}" for who, what in game.write_step(step).items())
    if not record.play:
        yield "The question is how to win this turn." if wrong.question.solving else "No steps."
    yield from ("", "What differs:", *_indented(difference_lines(wrong)))
    last = len(record.play)
    if wrong.needs_history:
        yield from ("", f"Your engine gets step {last} right from the position just before it.")
        yield "So look for something that it keeps from earlier steps, such as a flag or a count."
    where = f" in step {last}" * wrong.is_long
    yield from ("", f"What happens{where}, by both of gyoji's engines:")
    if isinstance(result, Ruling):
        events = [event for event in result.events if event.step == last or not wrong.is_long]
        yield from _indented([*event_lines(events), verdict_line(result)])
    else:
        yield from _indented(solved_lines(replace(result, explanation=(), defaults=())))
    if wrong.rules:
        yield from ("", "The rules, and their grounds:")
        for rule in wrong.rules:
            yield from _indented(rule_lines(game.catalogue.rules[rule]))
    for name, value in wrong.fitting_options:
        meaning = game.catalogue.options[name].values[value]
        yield from ("", f"Your answer is right under another reading. {meaning}")
        yield f"To test by that reading, add --option {name}={value}"


def _order_lines(record: Record[Any, Any]) -> Iterator[str]:
    """The order of each player's face-down pieces, which the picture keeps hidden."""
    for key, held in record.to_data().items():
        if key in record.game.ordered_keys and isinstance(held, dict):
            for player, pieces in held.items():
                if len(set(pieces)) > 1:
                    yield f"{key}.{player}, top first: {', '.join(pieces)}"


def heading(failure: Failure) -> str:
    wrong = failure.smallest
    about = listed(wrong.rules) or wrong.kinds[0]
    return f"{about} ({counted(len(failure.ids), 'wrong answer')})"


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def saved_case(wrong: WrongAnswer) -> str:
    """Return a file that expects our result."""
    record, result = wrong.question.record, wrong.question.result
    notes = {"title": f"Shrunk from {wrong.question.id}", "rules": wrong.rules}
    if isinstance(result, Ruling):
        return case_text(Adjudication(record, result, Crosscheck.AGREE), **notes)
    solutions = [solution.to_file() for solution in result.solutions]
    return record.to_yaml(**notes, expect={"winnable": result.winnable, "solutions": solutions})
