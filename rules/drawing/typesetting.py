"""PDF and PNG through typst, from its built-in fonts alone, so that any machine gives the same."""

import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING, cast

from rules.errors import BadInput, Problem
from rules.reading.words import printable, quoted

if TYPE_CHECKING:
    import typst

_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg")
"""
_MISSING_GLYPH = re.compile(r'the text `"(.*)"` could not be displayed', re.DOTALL)
_LONGEST_SIDE = 6000  # pixels
_SIZE = re.compile(r'<svg[^>]* width="([\d.]+)" height="([\d.]+)"')


def to_pdf(source: bytes, inputs: Mapping[str, str], fonts: Sequence[Path], advice: str) -> bytes:
    """Typeset as PDF/A, in which a missing glyph is an error. `advice` ends its message.

    Users' text belongs in `inputs`, never in `source`. Letters that the built-in fonts lack are
    looked for in `fonts`, which are files or folders.
    """
    import typst

    with TemporaryDirectory() as scratch:
        folders = [_font_folder(font, Path(scratch, str(i))) for i, font in enumerate(fonts)]
        compiler = _compiler(source, inputs, folders)
        try:
            return _interruptibly(lambda: compiler.compile(pdf_standards=["a-2b"], timestamp=0))
        except typst.TypstError as error:
            if missing := _MISSING_GLYPH.search(error.message):
                raise BadInput(
                    f"no font has the letters for {quoted(missing[1])}; {advice}"
                ) from None
            if error.message.startswith("PDF/A"):  # such as a font that may not be embedded
                raise BadInput(f"cannot be printed: {printable(error.message)}") from None
            raise


def to_png(svg: str, scale: float = 2) -> bytes:
    """A picture at `scale` pixels to its unit, or fewer if it is huge."""
    inputs = {"svg": str(svg)}
    if not svg.isascii():  # a PNG would show a box in place of a missing glyph, and say nothing
        to_pdf(_PICTURE, inputs, (), "write an .svg file, which uses its viewer's fonts")
    if size := _SIZE.search(svg):
        scale = min(scale, _LONGEST_SIDE / max(map(float, size.groups())))
    return cast(bytes, _compiler(_PICTURE, inputs, ()).compile(format="png", ppi=96 * scale))


def _interruptibly(work: Callable[[], object]) -> bytes:
    """Python sees Ctrl-C only between its own steps, so a long compilation gets a thread."""
    outcome: Future[object] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return cast(bytes, outcome.result())


def _font_folder(font: Path, spare: Path) -> Path:
    """typst searches only folders, so a single file is copied into one of its own."""
    import typst

    folder = font
    if font.is_file():
        spare.mkdir()
        folder = Path(shutil.copy(font, spare)).parent
    if not typst.Fonts(False, False, [folder]).families():
        cause = "holds no font; give a .ttf, .otf or .ttc file, or a folder of them"
        raise BadInput([Problem(cause if font.exists() else "no such file", str(font))])
    return folder


def _compiler(source: bytes, inputs: Mapping[str, str], fonts: Sequence[Path]) -> "typst.Compiler":
    import typst

    available = typst.Fonts(False, True, list(fonts))
    return typst.Compiler(
        source, font_paths=available, ignore_system_fonts=True, sys_inputs=dict(inputs)
    )
