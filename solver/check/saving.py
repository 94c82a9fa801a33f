"""Turning a dispute into a case."""

from typing import Any

from rules.json_text import TEXT_NOTES
from solver.crosscheck import Adjudication
from solver.wording import verdict_line


def case_text(result: Adjudication[Any, Any], **given: Any) -> str:
    """A file that expects this very ruling. `given` has notes that replace the usual ones."""
    record, ruling = result.record, result.ruling
    game = record.game
    before, after = game.write(record.position), game.write(ruling.position)
    cited = [event.rule for event in ruling.events] + (
        [ruling.illegal.rule] if ruling.illegal else []
    )
    expect: dict[str, Any] = {"legal": ruling.legal}
    if ruling.illegal:
        expect["illegal"] = {"step": ruling.illegal.step, "rule": ruling.illegal.rule}
    expect |= {"over": ruling.over, "winners": list(ruling.winners)}
    changed = {key: _with_gone(before.get(key), value) for key, value in after.items()}
    if changed := {key: value for key, value in changed.items() if after[key] != before.get(key)}:
        expect["position"] = changed
    notes = {key: record.note(key) for key in TEXT_NOTES if record.note(key)}
    defaults = {"title": "A saved ruling", "reasoning": verdict_line(ruling)}
    rules = list(record.rules or dict.fromkeys(cited))
    return record.to_yaml(**(defaults | notes | {"rules": rules} | given), expect=expect)


def _with_gone(before: Any, after: Any) -> Any:
    """A mapping is matched on the keys given, so a list that has gone must be given as empty."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    return {key: [] for key, value in before.items() if isinstance(value, list)} | after
