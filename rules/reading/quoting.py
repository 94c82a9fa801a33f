"""Quotes and brackets as people type them, rewritten so that either YAML parser reads them."""

import json
import re

WIDE_SPACES = "\u00a0\u202f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
GAPS = f" \t{WIDE_SPACES}\u200b\ufeff"
GAP = f"[{GAPS}]"
STRAIGHT = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+\'"""
# `“A” and “B”` is a text with two quotations in it, not one in quotes.
CURLY = r"""[“”„](?:[^“”„]|(?<=\s)[“„][^“”„]*+[”“]){0,2000}?[”“"]|[‘’][^‘]{0,2000}?[’']"""

# Unicode's noncharacters carry these through a plain value, which YAML would end at them.
_SYNTAX, _STAND_INS = "\t?#:", "\ufdd0\ufdd1\ufdd2\ufdd3"
RESTORED = str.maketrans(_STAND_INS, _SYNTAX)

_PLAIN_GAPS = str.maketrans(f"\t{WIDE_SPACES}", " " * (1 + len(WIDE_SPACES)), "\u200b\ufeff")
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_PIECE = re.compile(
    rf"""(?P<straight>{STRAIGHT})|(?P<unclosed>["'].*)|(?P<comment>\#.*)
    |(?P<marks>(?:[\[\]{{}},:{GAPS}]|\?(?={GAP}++[^,\]}}\#])|[&*!][^\[\]{{}},{GAPS}]*+)++)
    |(?P<curly>(?:{CURLY})(?={GAP}*+(?:[,\]}}:\#]|$)))
    |(?P<plain>(?:[^\[\]{{}},:{GAPS}]|:(?=[^\[\]{{}},{GAPS}])|{GAP}++(?=[^\[\]{{}},:\#]))++)""",
    re.VERBOSE,
)


def masked(text: str, syntax: str = _SYNTAX) -> str:
    """Return the text with placeholders for these characters. `RESTORED` brings them back."""
    for mark in syntax:
        text = text.replace(mark, _STAND_INS[_SYNTAX.index(mark)])
    return text


def plain_spaces(layout: str) -> str:
    return layout.translate(_PLAIN_GAPS)


def repair_flow_line(line: str) -> tuple[str, int, str]:
    """Return a line of YAML's flow style repaired, the brackets it opens, and any open quote."""
    parts, depth, left_open = [], 0, ""
    for piece in _PIECE.finditer(line):
        text = piece[0]
        match piece.lastgroup:
            case "straight" if text[0] == '"':  # YAML refuses JSON's two escapes for an emoji
                text = _SURROGATE_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)
            case "unclosed":
                left_open = text[0]
            case "marks":
                text = re.sub(r":(?=[\[\]{},])", ": ", plain_spaces(text))
                depth += sum(map(text.count, "[{")) - sum(map(text.count, "]}"))
            case "curly":
                text = json.dumps(text[1:-1], ensure_ascii=False)
            case "plain":
                text = masked(text, "\t?")
        parts.append(text)
    return "".join(parts), depth, left_open
