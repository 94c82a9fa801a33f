"""PDF and PNG through typst, from its built-in fonts alone, so that any machine gives the same."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from rules.drawing import pdf_job
from rules.english import printable, quoted
from rules.errors import BadInput, NoVerdict, Problem

_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg")
"""
_MISSING_GLYPH = re.compile(r'the text `"(.*)"` could not be displayed', re.DOTALL)
# These keep typst's memory steady on any machine: few threads, and glibc giving large blocks back.
_LOW_MEMORY = {"RAYON_NUM_THREADS": "2", "MALLOC_MMAP_THRESHOLD_": "131072"}
_LONGEST_SIDE = 6000  # pixels
_SIZE = re.compile(r'<svg[^>]* width="([\d.]+)" height="([\d.]+)"')


def to_pdf(
    source: bytes,
    inputs: Mapping[str, str],
    fonts: Sequence[Path],
    advice: str,
    standards: Sequence[str] = ("a-2b",),
    picture: bytes = b"",
) -> bytes:
    """Typeset to PDF/A or PDF/UA, in which a missing glyph is an error. `advice` ends its message.

    Users' text belongs in `inputs`, never in `source`. Letters that the built-in fonts lack are
    looked for in `fonts`, which are files or folders. `source` can read `picture` as "/picture".
    """
    with TemporaryDirectory() as scratch:
        folders = [str(_font_folder(font, Path(scratch, str(i)))) for i, font in enumerate(fonts)]
        Path(scratch, "picture").write_bytes(picture)
        settings = {"fonts": folders, "root": scratch, "standards": standards}
        job = subprocess.run(
            [sys.executable, "-P", pdf_job.__file__],
            input=json.dumps({"source": source.decode(), "inputs": inputs, **settings}).encode(),
            capture_output=True,
            env=os.environ | _LOW_MEMORY,
        )
    if not job.returncode:
        return job.stdout
    message = job.stderr.decode(errors="replace")
    if job.returncode != pdf_job.REFUSED:
        raise NoVerdict(f"typesetting was stopped, perhaps for want of memory {message}".strip())
    raise _refusal(message, advice)


def to_pngs(
    source: bytes, jobs: Sequence[Mapping[str, str]], fonts: Sequence[Path], advice: str, ppi: int
) -> Iterator[list[bytes]]:
    """Yield the pages of a short document for each job's inputs. The rest is as for `to_pdf`.

    Every job is checked before the first is yielded.
    """
    import typst

    with TemporaryDirectory() as scratch:
        folders = [_font_folder(font, Path(scratch, str(i))) for i, font in enumerate(fonts)]
        found = typst.Fonts(False, True, list(folders))
        compiler = partial(typst.Compiler, source, font_paths=found, ignore_system_fonts=True)
        try:
            for inputs in map(dict, jobs):  # a PNG would show a missing glyph as a box, unremarked
                compiler(sys_inputs=inputs).compile(pdf_standards=["a-2b"], timestamp=0)
        except typst.TypstError as error:
            raise _refusal(error.message, advice) from None
        for inputs in map(dict, jobs):
            yield cast(list[bytes], compiler(sys_inputs=inputs).compile(format="png", ppi=ppi))


def _refusal(message: str, advice: str) -> BadInput:
    if missing := _MISSING_GLYPH.search(message):
        return BadInput(f"no font has the letters for {quoted(missing[1])}; {advice}")
    return BadInput(f"cannot be printed: {printable(message.removeprefix('assertion failed: '))}")


def to_png(svg: str, scale: float = 2) -> bytes:
    """Return a picture at `scale` pixels to its unit, or fewer if it is huge."""
    import typst

    inputs = {"svg": str(svg)}
    if not svg.isascii():  # a PNG would show a box in place of a missing glyph, and say nothing
        to_pdf(_PICTURE, inputs, (), "write an .svg file, which uses its viewer's fonts")
    if size := _SIZE.search(svg):
        scale = min(scale, _LONGEST_SIDE / max(map(float, size.groups())))
    fonts = typst.Fonts(False, True, [])
    compiler = typst.Compiler(
        _PICTURE, font_paths=fonts, ignore_system_fonts=True, sys_inputs=inputs
    )
    return cast(bytes, compiler.compile(format="png", ppi=96 * scale))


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
