"""Messages that name a file's keys, reworded to name the page's controls."""

import re

_WHOLE_GAME = "“This is the whole game” under Set up, “Whose turn, and ties”"
_PHASE = "“The round so far”"
# A pattern, and what takes its place. They are tried in order.
_REWORDINGS = (
    (
        r"the hand of (.+), who is to move; list it under `hands`",
        r"\1's hand; add it under Set up, “\1: hand”",
    ),
    (r"but it holds a `\?`", "but one is unseen"),
    (r"add `partial: true`", f"untick {_WHOLE_GAME}"),
    (r", with `partial: true`", ""),
    (r"add `as boat`", "tick “as a boat”"),
    (r"`abilities` lists none for them", "none is chosen for them under Set up"),
    (r"is `phase` missing\?", f"is {_PHASE} right?"),
    (r"the file has no `phase`", f"{_PHASE} is not set"),
    (r"the phase is `\w+`", f"under Set up, {_PHASE} is not “Throwing”"),
    (r"in the phase `\w+`, chips", "this late in the round, chips"),
    (r"but the file lists", "but the table has"),
    (r"; the file lists no (\w+)", r"; nothing is set for \1 under Set up"),
    (r"The file has no ((?:`\w+`(?:, | or )?)+)", r"Nothing is set for \1"),
    (r"give the value of `(.+?) \?`", r"under Set up, put \1's face-down chip face up"),
    (r"there is no `play` to review; `gyoji analyse`", "no step has been played; Analyse"),
    (r"`([^`]+)`", r"“\1”"),
)


def for_the_page(message: str) -> str:
    for pattern, replacement in _REWORDINGS:
        message = re.sub(pattern, replacement, message)
    return message
