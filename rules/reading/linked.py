"""Data that a file may give in place, or by naming another file."""

from collections.abc import Iterable

from rules.errors import BadInput
from rules.reading.document import read_document
from rules.reading.node import Fields, Node
from rules.reading.words import one_of, unknown

FORMAT = 1  # of game files, and of the files that they name
NOT_FOLLOWED = "no file is read from here"


def follow(node: Node, what: str, built_in: Iterable[str] = ()) -> Node:
    """Return the document that a node names by a path. Its errors join those of the naming file."""
    typed = node.text()
    if not node.report.follows_paths:
        advice = f"{NOT_FOLLOWED}, so write out what the {what} holds"
        raise node.refusal(f"{unknown(what, typed, built_in)} ({advice})")
    path = node.report.folder / typed.replace("\\", "/")
    try:
        is_file = path.is_file()
    except OSError:
        is_file = False
    if not is_file:
        raise node.refusal(f"{unknown(what, typed, built_in)} (there is no file of that name)")
    document = read_document(path)
    document.report.errors = node.report.errors
    node.report.warnings += document.report.warnings
    document.report.warnings = node.report.warnings
    return document


def component_fields(node: Node, game: str, *keys: str) -> Fields:
    """Return the fields of a board or the like, having checked any `game` and `format`."""
    fields = node.fields(("game", "format", "name", *keys))
    fields["game"].read(lambda typed: one_of("game", typed.text(), [game]), "")
    fields["format"].read(check_format, None)
    return fields


def check_format(node: Node) -> None:
    if (version := node.number(1, 1000)) != FORMAT:
        raise BadInput(f"format {version} is from a later gyoji; this one reads format {FORMAT}")
