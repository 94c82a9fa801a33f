"""Any game's box in words: a file to correct, its differences from ours, and its fingerprint."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, replace

from rules.box import Box
from rules.catalogue import Basis, Ground, Rule
from rules.game import game_named

FINGERPRINT_LENGTH = 8

_HEADING = """\
# Your copy of {title}, for gyoji. These are our values, the least certain first. Correct what
# differs from yours, and delete what you have not checked: rulings name this box for all that it
# has. Then see `gyoji box FILE`, and give any command `--box FILE`, or set GYOJI_BOX to its path.
game: {game}
format: 1
name: Our copy

"""


def template(box: Box) -> str:
    """A commented box file with every replaceable value. It reads back as `box`."""
    game = game_named(box.game)
    lines = ["# House rules. Each is a reading: the video is silent, and we chose.", "options:"]
    for name, chosen in game.box_options(box).items():
        lines += (f"  # {v}: {means}" for v, means in game.catalogue.options[name].values.items())
        lines.append(f"  {name}: {chosen}")
    heading = _HEADING.format(title=box.game.capitalize(), game=box.game)
    return f"{heading}{game.box_template(box)}\n" + "".join(f"{line}\n" for line in lines)


def differences(box: Box) -> dict[str, str]:
    """Each part of a box that is not as in ours, and how it differs."""
    game = game_named(box.game)
    found = dict(game.box_differences(box))
    for name, chosen in game.box_options(box).items():
        if chosen != (usual := next(iter(game.catalogue.options[name].values))):
            found[name] = f"{chosen}, not {usual}"
    return found


def fingerprint(box: Box) -> str:
    """A few letters that stand for a box's values, whatever its name, layout and comments."""
    values = game_named(box.game).write_box(replace(box, sources={}))
    text = json.dumps([values, asdict(box.options)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:FINGERPRINT_LENGTH]


def rule_with_box(rule: Rule, box: Box) -> Rule:
    """The rule, with what the box says in place of each detail that it supplied."""
    kept = {key: basis for key, basis in rule.details.items() if not box.replaces(basis.part)}
    return replace(rule, details=kept | dict(_box_details(rule, box)))


def _box_details(rule: Rule, box: Box) -> Iterator[tuple[str, Basis]]:
    labels, unlike = game_named(box.game).catalogue.parts, differences(box)
    for part, name in box.sources.items():
        kind, _, which = part.partition("s.")  # as in `boards.tokyo`
        if kind in rule.parts:
            what = f"{labels.get(kind, f'the option `{kind}`')} {which}".rstrip()
            text = f"`{name}` gives {what}: {unlike.get(part, 'the same as ours')}"
            yield f"box-{part}", Basis(rule.id, Ground.BOX, text)
