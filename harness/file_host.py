"""A plain host of static files, under a sub-path, with no header but a type and a length."""

import mimetypes
from collections.abc import Mapping
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import Self

SUB_PATH = "/games/snap/"
LONGEST_STALL_S = 300


class FileHost:
    """`with FileHost(files) as host`. Its files may be changed while it runs."""

    def __init__(self, files: Mapping[str, bytes], knows_wasm: bool = True) -> None:
        self.files = files
        self.asked: list[str] = []
        self.breaks_off = ""  # the end of the name of a file of which only half is sent
        self.stalls = False  # and then nothing more, with the connection left open
        self._stopped = Event()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                path = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
                host.asked.append(path)
                if (content := host.files.get(path)) is None:
                    self.send_error(404)
                    return

                is_known = knows_wasm or not path.endswith(".wasm")
                kind = mimetypes.guess_type(path)[0] if is_known else None
                self.send_response(200)
                self.send_header("Content-Type", kind or "application/octet-stream")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()

                is_broken = host.breaks_off and path.endswith(host.breaks_off)
                with suppress(ConnectionError):
                    self.wfile.write(content[: len(content) // 2] if is_broken else content)
                if is_broken and host.stalls:
                    host._stopped.wait(LONGEST_STALL_S)

            def log_message(self, format: str, *args: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        Thread(target=self._server.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()
