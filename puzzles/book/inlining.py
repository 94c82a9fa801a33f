"""The scripts, styles and fonts of `static/` and `fonts/`, as text for a single HTML file."""

import re
from base64 import b64encode
from pathlib import Path

STATIC = Path(__file__).resolve().with_name("static")

_FONTS = Path(__file__).with_name("fonts")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:class|const|function) (\w+))", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


def script(entry: str) -> str:
    """A module and all that it imports, as one script that leaves their exports in `modules`.

    Modules may use only `import { name } from "./file.js"`, and `export` before a declaration.
    """
    bodies: dict[str, str] = {}

    def add(file: Path) -> str:
        def bound(found: re.Match[str]) -> str:
            return f'const {found[1]} = modules["{add((file.parent / found[2]).resolve())}"];\n'

        name = file.relative_to(STATIC).as_posix()
        if name not in bodies:
            source = _IMPORT.sub(bound, _DOC_COMMENT.sub("", file.read_text("utf-8")))
            exports = ", ".join(_EXPORT.findall(source))
            bodies[name] = f"{_EXPORT.sub('', source)}return {{ {exports} }};"
        return name

    add(STATIC / entry)
    scoped = (f'modules["{name}"] = (() => {{\n{body}\n}})();\n' for name, body in bodies.items())
    return "".join(['"use strict";\nconst modules = {};\n', *scoped])


def style(*names: str) -> str:
    """The style sheets, after the book's typeface and the licence that must travel with it."""
    licence = (_FONTS / "OFL.txt").read_text("utf-8")
    sheets = ((STATIC / name).read_text("utf-8") for name in names)
    return "\n".join(
        [f"/* {licence} */", *map(_font_face, sorted(_FONTS.glob("*.woff2"))), *sheets]
    )


def _font_face(file: Path) -> str:
    *_, weight, slant = file.stem.split("-")
    return (
        f'@font-face {{ font-family: "Libertinus Serif"; font-weight: {weight};'
        f" font-style: {slant};"
        f" src: url(data:font/woff2;base64,{b64encode(file.read_bytes()).decode()}); }}"
    )
