"""Checks of what an author gives for the copyright page and the cover."""

import datetime
import re
from itertools import cycle
from pathlib import Path

from rules.english import quoted
from rules.errors import BadInput

_LARGEST_PICTURE = 40  # megabytes
_SIGNATURES = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff"}


def checked_isbn(text: str) -> str:
    """An ISBN with the author's own hyphens, if its check digit is right."""
    bare = re.sub(r"^ISBN(?:-1[03](?=[:\s]))?:?\s*", "", text.upper())
    isbn = re.sub(r"[\s\u2010-\u2015-]+", "-", bare)
    digits = isbn.replace("-", "")
    if re.fullmatch(r"97[89][0-9]{10}", digits):
        rest = sum(int(digit) * weight for digit, weight in zip(digits, cycle((1, 3)))) % 10
    elif re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        values = (10 if digit == "X" else int(digit) for digit in digits)
        rest = sum(place * value for place, value in enumerate(values, 1)) % 11
    else:
        raise BadInput(f"{quoted(text)} is no ISBN, which has 10 digits, or 13 from 978 or 979")
    if rest:
        raise BadInput(f"the ISBN {quoted(text)} has a wrong digit: its check digit does not match")
    return isbn


def checked_date(text: str) -> datetime.date:
    try:
        return datetime.datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date; write a day as YYYY-MM-DD") from None


def read_picture(path: Path) -> bytes:
    """The bytes of a PNG or JPEG file."""
    name = quoted(path.name)
    if not path.is_file() or path.stat().st_size > _LARGEST_PICTURE * 10**6:
        raise BadInput(f"{name} must be a file of at most {_LARGEST_PICTURE} MB")
    try:
        picture = path.read_bytes()
    except OSError as error:
        raise BadInput(f"{name} cannot be read: {error.strerror}") from None
    if not picture_format(picture):
        raise BadInput(f"{name} is not a PNG or JPEG picture")
    return picture


def picture_format(picture: bytes) -> str | None:
    return next((name for name, start in _SIGNATURES.items() if picture.startswith(start)), None)
