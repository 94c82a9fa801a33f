"""All that the page shows of a record without a search."""

from typing import Any

from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.changes import changed
from gyoji.workbench.desk import desk_for
from gyoji.workbench.moment import Moment
from gyoji.workbench.page_words import for_the_page
from gyoji.workbench.texts import read
from rules import limits
from rules.errors import BadInput
from rules.record import Record
from solver import wording


def moment_of(asked: Asked) -> Moment[Any, Any]:
    if len(pending := asked.texts("pending")) > limits.TURN_ACTIONS:
        raise BadInput(f"a turn has more than the limit of {limits.TURN_ACTIONS} actions")
    step = asked.get("step", int) if "step" in asked else None
    return Moment(read(asked.get("text", str)), step, tuple(pending))


def view(asked: Asked) -> Json:
    """The page's view of a text, after any `change` to it."""
    moment = moment_of(asked)
    if "change" in asked:
        text, pending = changed(moment, Asked(asked.fields["change"]))
        same = text == moment.record.source
        moment = Moment(moment.record, moment.wanted, pending) if same else _at_end(text, pending)
    record, game = moment.record, moment.record.game
    setting_up, secret = (asked.get(flag, bool, False) for flag in ("setting_up", "secret"))
    return {
        "text": record.source,
        "game": game.name,
        "box": record.box.name,
        "data": game.write(record.position),
        "words": _words(record),
        "warnings": [for_the_page(warning.cause) for warning in record.warnings],
        "options": {name: each.values for name, each in game.catalogue.options.items()},
        "steps": [f"{step.player}: {step}" for step in record.play],
        "step": moment.step,
        "legal_steps": moment.legal_steps,
        "pending": moment.pending,
        "ruling": _ruling(moment),
        "scene": desk_for(game.name).scene(moment, setting_up, secret),
    }


def _at_end(text: str, pending: tuple[str, ...]) -> Moment[Any, Any]:
    try:
        return Moment(read(text), None, pending)
    except BadInput as bad:  # its lines are those of a text that nobody has seen
        raise BadInput("; ".join(for_the_page(it.cause) for it in bad.problems)) from None


def _words(record: Record[Any, Any]) -> Json:
    """A puzzle's own words, with one paragraph to a line."""
    return {
        key: "\n".join(
            " ".join(it.text().split()) for it in record.notes[key].items() if it.is_text
        )
        for key in ("title", "idea", "hints", "explanation")
    }


def _ruling(moment: Moment[Any, Any]) -> Json:
    ruling, rules = moment.ruling, moment.record.game.catalogue.rules
    cited = {each.rule for each in (*ruling.events, ruling.illegal) if each}
    return {
        "verdict": for_the_page(wording.verdict_line(ruling)),
        "illegal": ruling.illegal and ruling.illegal.to_json(),
        "events": [
            {"step": each.step, "rule": each.rule, "text": each.text, "details": each.details}
            for each in ruling.events
        ],
        "rests_on": list(wording.basis_lines(ruling.rests_on)),
        "rules": {id: {"text": rules[id].text, "ground": rules[id].ground} for id in sorted(cited)},
    }
