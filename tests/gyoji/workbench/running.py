"""A real `gyoji serve` on 127.0.0.1, and a person at its page."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples"
SERVE = [sys.executable, "-c", "import cli; cli.main()", "serve", "--no-browser"]
PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 800}


@contextmanager
def served(*arguments, port=0):
    """The server's process, with its `address`."""
    command = [*SERVE, "--port", str(port), *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        try:
            process.address = process.stdout.readline().strip()
            assert process.address, process.stderr.read()
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(30)


class User:
    def __init__(self, page, address):
        self.page, self.troubles = page, []
        page.on("pageerror", lambda error: self.troubles.append(str(error)))
        page.on(
            "console", lambda it: "Content Security" in it.text and self.troubles.append(it.text)
        )
        page.on("request", lambda it: it.url.startswith(address) or self.troubles.append(it.url))
        page.goto(address)
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]", state="attached")

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).first.click()
            self.settle()

    def choose_job(self, title):
        self.page.get_by_role("button", name=title).click()

    def tap(self, *spaces):
        for space in spaces:
            self.page.click(f'[data-spot="{space}"]')
            self.settle()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Tab")
        self.settle()

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text", text);
                document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
            }""",
            text,
        )
        self.settle()

    def pick(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open a game file or a box")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def download(self, button):
        with self.page.expect_download() as started:
            self.press(button)
        return Path(started.value.path()).read_bytes()

    @property
    def text(self):
        return self.page.evaluate("JSON.parse(sessionStorage['gyoji-workbench']).work.text")
