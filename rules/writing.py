"""YAML text that reads back the same, and files that are never left half-written."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

# Quotes and escapes keep the characters that, at the edge of a value, would be read as layout.
NEEDS_ESCAPE = re.compile("[^\n -~\u00a1-\u1fff\u3001-\ud7ff]")

_BLOCK_KEYS = frozenset(
    {"tiles", "play", "tries", "hints", "aims", "chips", "hands", "piles", "proof_game", "expect"}
    | {"explanation"}
)


class _Block(list[Any]):
    """A list with one item to a line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


class _BlockMap(dict[str, Any]):
    """A mapping with one key to a line."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    if NEEDS_ESCAPE.search(text):
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"')
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    _Block, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, False)
)
_Dumper.add_representer(
    _BlockMap, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, False)
)


def _laid_out(value: Any, block: bool) -> Any:
    """Plain values, marked where a person would write one entry to a line."""
    if isinstance(value, Mapping):
        pairs = {str(key): _laid_out(item, key in _BLOCK_KEYS) for key, item in value.items()}
        multiline = any(isinstance(item, str) and "\n" in item for item in pairs.values())
        return _BlockMap(pairs) if block or multiline else pairs
    if isinstance(value, list | tuple):
        items = [_laid_out(item, block) for item in value]
        return _Block(items) if block else items
    return str(value) if isinstance(value, str) else value


def to_yaml(data: Mapping[str, Any]) -> str:
    return yaml.dump(
        _laid_out(data, block=True),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=1000,
    )


def write_atomically(path: str | Path, content: str | bytes) -> None:
    """Write beside the target and rename, so that a failure leaves the old file whole."""
    data = content.encode() if isinstance(content, str) else content
    if Path(path).exists() and not Path(path).is_file():
        Path(path).write_bytes(data)  # a device or a pipe must not be replaced
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
    try:
        if not target.parent.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
