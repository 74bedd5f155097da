"""A static host and a browser, for the tests and the benchmark to try a built site with."""

import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

SUB_PATH = "/courses/review/"
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]


def chromium_options(playwright: Playwright) -> dict[str, Any]:
    names = [chosen] if (chosen := os.environ.get("WORKBOOK_CHROMIUM")) else BROWSERS
    found = next(filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None)
    if not found:
        raise FileNotFoundError("Chromium was not found. Install it, or set WORKBOOK_CHROMIUM to its path.")
    return {"executable_path": found, "args": ["--disable-gpu", "--disable-quic"]}


@contextmanager
def serving(directory: Path, port: int = 0, bits_per_second: float | None = None) -> Iterator[str]:
    """Serves a folder on localhost, uncompressed and under a sub-path, as a university might. Gives its address."""
    line = threading.Lock()  # All connections share the one speed.

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args: Any) -> None:
            with suppress(ConnectionError):  # A browser may hang up at any time.
                super().__init__(*args, directory=directory)

        def translate_path(self, path: str) -> str:
            return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/absent")

        def copyfile(self, source: Any, outputfile: Any) -> None:
            while chunk := source.read(32_768):
                if bits_per_second:
                    with line:
                        time.sleep(8 * len(chunk) / bits_per_second)
                outputfile.write(chunk)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # A browser opens many connections at once.

    with Server(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
