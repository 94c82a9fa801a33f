"""The edits that every game has. Each gives the file's new text."""

from typing import Any

from gyoji.workbench.asked import Asked
from gyoji.workbench.desk import Change, Changed, desk_for
from gyoji.workbench.moment import Moment
from gyoji.workbench.texts import edited
from rules.errors import BadInput
from rules.reading.words import one_of

_WORDS = ("title", "idea", "explanation", "hints")
_ABOUT_THE_OLD_START = ("play", "expect", "solution", "tries", "proof_game", "id", *_WORDS[1:])


def _set(moment: Moment[Any, Any], asked: Asked) -> Changed:
    """Set each `key`, or one `entry` of it, to a `value`. Null removes it."""
    record = moment.record
    written, values = record.game.write(record.position), {}
    for edit in map(Asked, asked.get("edits", list)):
        key = one_of("key", edit.get("key", str), (*record.game.keys, *_WORDS))
        value = edit.fields.get("value")
        if "entry" in edit:
            if not isinstance(entries := written.get(key) or {}, dict):
                raise BadInput(f"`{key}` has no entries")
            entries = entries | {edit.get("entry", str): value}
            value = {name: each for name, each in entries.items() if each is not None} or None
        written[key] = values[key] = value
    try:
        return Changed(edited(record, values))
    except RecursionError:
        raise BadInput("the value is nested too deeply") from None


def _step(moment: Moment[Any, Any], asked: Asked) -> Changed:
    """Add a whole step, legal or not: the ruling says which."""
    return Changed(moment.followed_by(asked.get("player", str), asked.get("step", str)))


def _restart(moment: Moment[Any, Any], asked: Asked) -> Changed:
    """Make the position that is shown the file's start."""
    record = moment.record
    old, new = record.game.write(record.position), record.game.write(moment.state().position)
    values = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    return Changed(edited(record, values | dict.fromkeys(_ABOUT_THE_OLD_START)))


def _cut(moment: Moment[Any, Any], asked: Asked) -> Changed:
    """Remove the steps after the one that is shown."""
    return Changed(moment.cut_off(), moment.pending)


_CHANGES: dict[str, Change] = {"set": _set, "step": _step, "restart": _restart, "cut": _cut}


def changed(moment: Moment[Any, Any], asked: Asked) -> Changed:
    changes = {**_CHANGES, **desk_for(moment.record.game.name).changes}
    return changes[one_of("change", asked.get("do", str), changes)](moment, asked)
