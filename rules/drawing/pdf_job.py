"""A script that typesets one PDF: the job comes as JSON, and the PDF is the output.

It has a process to itself, which Ctrl-C can stop and whose memory is all given back.
"""

import json
import sys

REFUSED = 65  # the exit code when typst has an error to report


def _main() -> None:
    import typst

    job = json.load(sys.stdin.buffer)
    compiler = typst.Compiler(
        job["source"].encode(),
        root=job["root"],
        font_paths=typst.Fonts(False, True, job["fonts"]),
        ignore_system_fonts=True,
        sys_inputs=job.pop("inputs"),
    )
    try:
        pdf = compiler.compile(pdf_standards=job["standards"], timestamp=0)
    except typst.TypstError as error:
        sys.stderr.buffer.write(error.message.encode())
        sys.exit(REFUSED)
    assert isinstance(pdf, bytes)
    sys.stdout.buffer.write(pdf)


if __name__ == "__main__":
    _main()
