"""WebKit and Firefox, which Playwright cannot drive as Debian builds them.

`with webkit() as browser` and `with firefox() as browser` give the same `Browser`.
"""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

PATIENCE_S = 120  # Pyodide and the recogniser start slowly on a small machine that is busy
KEYS = {"Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "Space": " "}

# Each WebDriver command, by its name in Marionette, with its method and path over HTTP.
ROUTES = {
    "Navigate": "POST url",
    "ExecuteScript": "POST execute/sync",
    "PerformActions": "POST actions",
    "TakeScreenshot": "GET screenshot",
}

FIREFOX_PREFS = """
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("javascript.options.wasm_optimizingjit", false);
"""

# With no GPU, compositing is half of WebKit's work. No test repays optimised WebAssembly either.
WEBKIT_SETTINGS = ("WEBKIT_DISABLE_COMPOSITING_MODE=1", "JSC_useOMGJIT=false")

Value = TypeVar("Value")


class BrowserError(Exception):
    pass


class Browser:
    def __init__(self, command: Callable[[str, dict[str, Any]], Any]) -> None:
        self._command = command

    def open(self, url: str) -> None:
        self._command("Navigate", {"url": url})

    def run(self, script: str, *arguments: object) -> Any:
        """The script is a function's body. A promise that it returns is awaited."""
        return self._command("ExecuteScript", {"script": script, "args": arguments})

    def until(self, script: str, *arguments: object) -> Any:
        """Runs the script until it returns something true."""
        try:
            return _eventually(lambda: self.run(script, *arguments))
        except TimeoutError:
            says = self.run("return document.body.innerText")
            raise BrowserError(f"Never true: {script} {arguments}. It says {says!r}") from None

    def click(self, selector: str) -> None:
        """A real click, on the middle of the element once there is one."""
        x, y = self.until(
            """const element = document.querySelector(arguments[0]);
            element?.scrollIntoView({ block: "nearest" });
            const box = element?.getBoundingClientRect();
            return box?.width && [box.x + box.width / 2, box.y + box.height / 2];""",
            selector,
        )
        self._perform(
            "pointer",
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        )

    def press(self, key: str) -> None:
        """A real key: a character, or one of `KEYS`."""
        value = KEYS.get(key, key)
        self._perform("key", {"type": "keyDown", "value": value}, {"type": "keyUp", "value": value})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._command("TakeScreenshot", {"full": False}))

    def _perform(self, device: str, *actions: dict[str, object]) -> None:
        source = {"type": device, "id": device, "actions": actions}
        self._command("PerformActions", {"actions": [source]})


@contextmanager
def webkit() -> Iterator[Browser]:
    """WebKitGTK on a display of its own, through WebDriver."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def ask(method: str, path: str, body: dict[str, Any]) -> Any:
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]

        if response.status != 200:
            raise BrowserError(value)
        return value

    def command(name: str, parameters: dict[str, Any]) -> Any:
        method, path = ROUTES[name].split()
        return ask(method, f"/session/{session['sessionId']}/{path}", parameters)

    display = ("xvfb-run", "-a", "--server-args=-screen 0 1280x1024x24")
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _running(home, *display, "env", *WEBKIT_SETTINGS, "WebKitWebDriver", f"--port={port}"),
    ):
        session = _eventually(lambda: ask("POST", "/session", {"capabilities": {}}))
        yield Browser(command)


@contextmanager
def firefox() -> Iterator[Browser]:
    """Headless Firefox, through Marionette: JSON messages, each after its length and a colon."""

    def receive() -> Any:
        length = b""
        while (byte := stream.read(1)).isdigit():
            length += byte
        return json.loads(stream.read(int(length)))

    def command(name: str, parameters: dict[str, Any]) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))

        *_, error, result = receive()
        if error:
            raise BrowserError(error)
        return result.get("value")

    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "user.js").write_text(FIREFOX_PREFS)

        with _running(home, "firefox-esr", "--headless", "--marionette", "--profile", home):
            port = int(_eventually(Path(home, "MarionetteActivePort").read_text))

            with (
                socket.create_connection(("127.0.0.1", port), PATIENCE_S) as connection,
                connection.makefile("rb") as stream,
            ):
                receive()  # its greeting
                command("NewSession", {})
                yield Browser(command)


@contextmanager
def _running(home: str, *command: str) -> Iterator[None]:
    """In a process group of its own, so that all that it starts ends with it."""
    process = subprocess.Popen(
        command,
        env={**os.environ, "HOME": home, "TMPDIR": home},
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE_S)


def _eventually(attempt: Callable[[], Value]) -> Value:
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError, FileNotFoundError):  # it is still starting
            if value := attempt():
                return value
        time.sleep(0.05)
    raise TimeoutError
