"""The schemas in yaml-language-server, which is what VS Code and other editors run."""

import json
import os
import subprocess

import pytest

from puzzles import schema_for
from tests.samples import DISPUTE, ROOT

SERVER = ROOT / "node_modules/.bin/yaml-language-server"


class Editor:
    def __init__(self, process, folder):
        self.process, self.folder, self.opened = process, folder, 0
        self.send(id=0, method="initialize", params={"processId": None, "capabilities": {}})
        self.wait_for(lambda message: message.get("id") == 0)
        self.send(method="initialized", params={})

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, wanted):
        while True:
            length = int(self.process.stdout.readline().split()[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if message.get("method") == "workspace/configuration":
                offline = {"schemaStore": {"enable": False}, "validate": True}
                self.send(id=message["id"], result=[offline, {}, {}, {}, {}])
            elif "method" in message and "id" in message:
                self.send(id=message["id"], result=None)
            elif wanted(message):
                return message

    def complaints(self, kind, text):
        (self.folder / f"{kind}.json").write_text(json.dumps(schema_for(kind)))
        self.opened += 1
        uri = (self.folder / f"{self.opened}.yaml").as_uri()
        text = f"# yaml-language-server: $schema={kind}.json\n{text}"
        document = {"uri": uri, "languageId": "yaml", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        report = self.wait_for(lambda message: message.get("params", {}).get("uri") == uri)
        return " ".join(each["message"] for each in report["params"]["diagnostics"])


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    if not SERVER.exists():
        assert os.environ.get("GYOJI_REQUIRE_NODE") != "1", "run `npm install`"
        pytest.skip("yaml-language-server is not installed; run `npm install`")
    pipe = subprocess.PIPE
    with subprocess.Popen([SERVER, "--stdio"], stdin=pipe, stdout=pipe) as process:
        yield Editor(process, tmp_path_factory.mktemp("editor"))
        process.kill()


@pytest.mark.parametrize(
    ("kind", "file"),
    [
        ("game", "puzzles/hanami-v1-s1-0000.yaml"),
        ("game", "puzzles/hibachi-v1-s1-0000.yaml"),
        ("hanami", "case.yaml"),
        ("hibachi", "bowl.yaml"),
        ("book", "book.yaml"),
    ],
)
def test_a_good_file_draws_no_complaint(editor, kind, file):
    assert editor.complaints(kind, (ROOT / "tests/released/files" / file).read_text()) == ""


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (DISPUTE + "ties: [rise]\n", "blossom"),
        ("game: hibachi\nplayers: [a, b]\nmony: {}\n", "mony"),
        ("game: hibachi\nplayers: [a, b]\nproof_game: {game: hibachi}\n", "players"),
    ],
)
def test_a_slip_is_marked(editor, text, complaint):
    assert complaint in editor.complaints("game", text)
