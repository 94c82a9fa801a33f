"""From the bytes that an editor saved to text."""

import sys
from pathlib import Path

from rules import limits
from rules.errors import BadInput, Problem

# Only with `ascii` in the list does the library accept plausible UTF-8 without trying the rest.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_GUESS = "is not plain UTF-8, so its letters are a guess (Windows-1252); saving it as UTF-8 is safe"


def read_text(path: str | Path, name: str) -> tuple[str, list[Problem]]:
    """Return the text of a file, or of standard input for `-`, and a warning if it is a guess."""
    from charset_normalizer import from_bytes

    try:
        if path == "-":
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput([Problem(f"cannot be read: {cause.lower()}", name)]) from None
    check_size(len(data), name)
    # By default, a map's symbols or a name like 赤 look too unlike prose to be decoded rightly.
    found = from_bytes(
        data, 40, chunk_size=8, threshold=9, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if found is None:
        raise BadInput([Problem("is not text that can be read; save it as UTF-8", name)])
    return str(found), [Problem(_GUESS, name)] if found.encoding == "cp1252" else []


def check_size(size: int, name: str) -> None:
    if size > limits.FILE_BYTES:
        raise BadInput([Problem(f"is larger than the limit of {limits.FILE_BYTES:,} bytes", name)])
