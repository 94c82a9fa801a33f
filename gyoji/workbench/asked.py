"""The fields of a request, and the answer to one that fails."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from rules.english import quoted
from rules.errors import BadInput, NoVerdict

T = TypeVar("T")
Json = dict[str, Any]

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


class Asked:
    """A JSON object from the page. A field of the wrong kind is bad input."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise BadInput("expected a JSON object")
        self.fields: Json = fields

    @classmethod
    def parse(cls, body: bytes) -> "Asked":
        try:
            return cls(json.loads(body))
        except (ValueError, RecursionError):
            raise BadInput("the request is not a JSON object") from None

    def __contains__(self, name: str) -> bool:
        return self.fields.get(name) is not None

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.fields[name] if name in self else default
        if type(value) is not kind:
            raise BadInput(f"{quoted(name)} must be {_KINDS[kind]}")
        return value

    def texts(self, name: str) -> list[str]:
        items: list[Any] = self.get(name, list, [])
        if not all(isinstance(item, str) for item in items):
            raise BadInput(f"{quoted(name)} must be a list of texts")
        return items


def answered(work: Callable[[], Json]) -> tuple[int, Json]:
    """The HTTP status and the JSON of some work, whether it succeeds or not."""
    try:
        return 200, work()
    except BadInput as bad:
        return 400, {"errors": [{"cause": p.cause, "line": p.line} for p in bad.problems]}
    except NoVerdict as limit:
        return 503, failure(f"No verdict: {limit}")
    except Exception as error:
        return 500, failure(f"No verdict: a bug in gyoji: {error!r}")


def failure(cause: str) -> Json:
    return {"errors": [{"cause": cause, "line": None}]}
