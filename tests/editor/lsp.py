"""As much of an editor as it takes to try a quick fix."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class Editor:
    """One open file, and the language server that watches it."""

    def __init__(self, server: Path, source: Path) -> None:
        self.process = subprocess.Popen(
            [server, "--log=error", "--background-index=false"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.uri = source.as_uri()
        self.text = source.read_bytes().decode()
        self.version = 1
        self.requests = 0
        features = {
            "codeAction": {"codeActionLiteralSupport": {}},
            "publishDiagnostics": {"relatedInformation": True},
        }
        self.request("initialize", {"capabilities": {"textDocument": features}})
        document = {"uri": self.uri, "languageId": "cpp", "version": 1, "text": self.text}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})
        self.diagnostics = self.await_diagnostics()

    def close(self) -> int:
        """Returns the server's exit status."""
        with self.process:
            self.request("shutdown", {})
            self.send({"method": "exit"})
        return self.process.returncode

    def send(self, message: Json) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        header = self.process.stdout.readline()
        assert header, f"the server ended with status {self.process.wait()} on:\n{self.text}"
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(int(header.split(b":")[1])))

    def request(self, method: str, params: Json) -> Any:
        self.requests += 1
        self.send({"id": self.requests, "method": method, "params": params})
        while (message := self.receive()).get("id") != self.requests:
            pass
        return message["result"]

    def await_diagnostics(self) -> list[Json]:
        while True:
            params = self.receive().get("params", {})
            if params.get("uri") == self.uri and params.get("version") == self.version:
                return list(params["diagnostics"])

    def replace_text(self, text: str) -> None:
        self.text = text
        self.version += 1
        params = {
            "textDocument": {"uri": self.uri, "version": self.version},
            "contentChanges": [{"text": text}],
            "wantDiagnostics": True,
        }
        self.send({"method": "textDocument/didChange", "params": params})
        self.diagnostics = self.await_diagnostics()

    def actions(self, where: Json, diagnostics: list[Json]) -> list[Json]:
        params = {
            "textDocument": {"uri": self.uri},
            "range": where,
            "context": {"diagnostics": diagnostics},
        }
        return list(self.request("textDocument/codeAction", params))

    def apply_quick_fix(self, diagnostic: Json) -> None:
        actions = self.actions(diagnostic["range"], [diagnostic])
        (fix,) = (action for action in actions if action["kind"] == "quickfix")
        (edits,) = fix["edit"]["changes"].values()
        # LSP counts columns in UTF-16 units.
        lines = [line.encode("utf-16-le") for line in self.text.splitlines(keepends=True)]

        def offset(edit: Json, side: str) -> int:
            position = edit["range"][side]
            return sum(map(len, lines[: position["line"]])) + 2 * int(position["character"])

        text = b"".join(lines)
        for edit in sorted(edits, key=lambda edit: offset(edit, "start"))[::-1]:
            new = edit["newText"].encode("utf-16-le")
            text = text[: offset(edit, "start")] + new + text[offset(edit, "end") :]
        self.replace_text(text.decode("utf-16-le"))
