"""Packs Pyodide, the libraries and the package for the browser's worker.

Every part is compressed here, so the download is as small from a host that compresses nothing. The interpreter's parts
are gzip, which a browser unpacks. The rest is Zstandard, which is a quarter smaller, and which Python unpacks.
"""

import json
import shutil
import subprocess
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from deflate import gzip_compress
from deno import find_deno_bin  # type: ignore[import-untyped]

from scripts.site.cache import ROOT, cached, files_in, fingerprint
from scripts.site.runtime.contents import LIBRARIES, is_shipped

PYODIDE = ROOT / "node_modules" / "pyodide"
TOOLS = ("scripts/site/runtime/*", "requirements.txt", "deno.lock")
INTERPRETER = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


def _sources(package: str) -> dict[str, bytes]:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    folder = Path(spec.origin).parent
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in files_in(folder, "**/*")}


def _precompile(folder: Path, parts: Mapping[str, Mapping[str, bytes]]) -> None:
    for part, sources in parts.items():
        with ZipFile(folder / part, "w") as archive:
            for name in filter(is_shipped, sources):
                archive.writestr(name, sources[name])
    script = Path(__file__).with_name("precompile.js")
    permissions = ["--allow-read", "--allow-env", f"--allow-write={folder}"]
    subprocess.run([find_deno_bin(), "run", *permissions, script, *(folder / part for part in parts)], check=True)


def _pack_python(folder: Path) -> None:
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    libraries = {name: source for library in LIBRARIES for name, source in _sources(library).items()}
    _precompile(folder, {"stdlib": stdlib, "libraries": libraries})
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    interpreter = {part: (PYODIDE / name).read_bytes() for part, name in INTERPRETER.items()}
    interpreter |= {"stdlib": (folder / "stdlib").read_bytes(), "lock": json.dumps(lock).encode()}
    for part, content in interpreter.items():
        (folder / part).write_bytes(gzip_compress(content, 12))  # 4% smaller than zlib's best


def _pack_workbook(folder: Path) -> None:
    _precompile(folder, {"workbook": _sources("workbook")})


def publish(site: Path) -> None:
    """Writes the parts under names that change only with their contents, and a list of them for runtime.js."""
    python = cached("python", _pack_python, TOOLS)
    package = cached("package", _pack_workbook, [*TOOLS, "workbook/**/*"])
    (site / "runtime").mkdir(exist_ok=True)
    parts = {}
    for part in sorted([*python.iterdir(), *package.iterdir()]):
        # Some hosts would unpack a file named .gz on its way.
        path = f"runtime/{part.name}-{fingerprint(part.parent, part.name)}.bin"
        shutil.copyfile(part, site / path)
        parts[part.name] = {"path": path, "size": part.stat().st_size}
    (site / "assets/practice/runtime.json").write_text(json.dumps(parts), encoding="utf-8")
