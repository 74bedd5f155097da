"""The README's command for reading the site."""

import os
import socket
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_serve_serves_the_home_page():
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with subprocess.Popen(
        [ROOT / "scripts/serve", "--dev-addr", address],
        env=os.environ | {"WORKBOOK_QUICK": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as server:
        try:
            assert any("Serving on" in line for line in server.stdout)
            with build_opener(ProxyHandler({})).open(f"http://{address}/") as response:
                assert "What the test covers" in response.read().decode()
        finally:
            server.terminate()
