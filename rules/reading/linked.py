"""Data that a file may give in place, or by naming another file."""

from collections.abc import Iterable

from rules.reading.document import read_document
from rules.reading.node import Fields, Node
from rules.reading.words import one_of, unknown
from rules.record import check_format


def follow(node: Node, what: str, built_in: Iterable[str] = ()) -> Node:
    """Return the document that a node names by a path. Its errors join those of the naming file."""
    typed = node.text()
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
