"""Repairs for values that people quote in ways that YAML does not know."""

import json
import re

from rules import limits

# Straight-quoted values, comments and block text are matched only so that they are left alone.
_PIECES = re.compile(
    r"""
    (?P<block>^(?P<indent>\ *+)[^\n#]*:\ +[|>][-+]?\ *(?:\n(?:(?P=indent)\ [^\n]*|\ *$))*)
  | (?P<comment>(?<!\S)\#[^\n]*)
  | (?P<lead>(?:^\ *+(?:-\ +)*+|[\[{,]\ *+|:\ ++|(?<=[”"]):))
    (?: (?P<straight>"(?:[^"\\\n]|\\.){0,2000}+"|'(?:[^'\n]|''){0,2000}+')
      | [“”„](?P<double>(?:(?![,:\[{]\ *+[“”„].).){0,2000}?)[”“"](?=\ *(?:[,\]}:\#]|$))
      | [‘’](?P<single>(?:(?![,:\[{]\ *+[‘’].).){0,2000}?)[’'](?=\ *(?:[,\]}:\#]|$))
      | (?P<unseen>\?)(?=\ *(?:[,\]}\#]|$))
    )
    """,
    re.MULTILINE | re.VERBOSE,
)
_OPENERS = re.compile("[“”„‘’?]")


def straighten(text: str) -> str:
    """Turn curly quotes around a whole value into straight ones, and quote a lone `?`."""
    return _PIECES.sub(_repair, text, count=limits.VALUES) if _OPENERS.search(text) else text


def _repair(piece: re.Match[str]) -> str:
    for kind in ("double", "single", "unseen"):
        if piece[kind] is not None and not _inside_prose(piece):
            return piece["lead"] + json.dumps(piece[kind], ensure_ascii=False)
    return piece[0]


def _inside_prose(piece: re.Match[str]) -> bool:
    """In `title: Blue says, “pass”` the comma is punctuation, not part of a list."""
    if not piece["lead"].startswith(","):
        return False
    before = piece.string[max(0, piece.start() - 2000) : piece.start()]
    return before.count("[") + before.count("{") <= before.count("]") + before.count("}")
