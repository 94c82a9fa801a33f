"""Comparing what was expected with what came, as JSON values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Difference:
    path: str
    expected: Any
    actual: Any

    def __str__(self) -> str:
        return f"{self.path}: expected {shown(self.expected)}, got {shown(self.actual)}"

    def to_json(self) -> dict[str, Any]:
        return {"path": self.path, "expected": self.expected, "actual": self.actual}


def shown(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return "nothing" if value is None else str(value)


@dataclass(frozen=True)
class Matcher:
    """Zero and an empty list equal a missing value. Lists match in any order, unless `ordered`."""

    ordered: frozenset[str] = frozenset()
    partial: bool = True  # a mapping is matched only on the keys that are expected

    def differences(
        self, expected: Any, actual: Any, path: tuple[str, ...] = ()
    ) -> Iterator[Difference]:
        if isinstance(expected, dict) and expected and isinstance(actual, dict):
            for key in expected if self.partial else expected | actual:
                yield from self.differences(expected.get(key), actual.get(key), (*path, str(key)))
        elif not self._same(expected, actual, path):
            yield Difference(".".join(path), expected, actual)

    def _same(self, expected: Any, actual: Any, path: tuple[str, ...]) -> bool:
        if _is_nothing(expected) or _is_nothing(actual):
            return _is_nothing(expected) and _is_nothing(actual)
        if not (isinstance(expected, list) and isinstance(actual, list)):
            return shown(expected) == shown(actual)
        if len(expected) != len(actual):
            return False
        # Only the first two keys name a part of the file; a deeper one may be a player's name.
        if self.ordered.intersection(path[:2]):
            return all(self._fits(*pair, path) for pair in zip(expected, actual, strict=True))
        return sorted(map(shown, expected)) == sorted(map(shown, actual))

    def _fits(self, expected: Any, actual: Any, path: tuple[str, ...]) -> bool:
        return not any(self.differences(expected, actual, path))


def _is_nothing(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_is_nothing, value.values()))
    return not value
