/** Runs precompile.py in Pyodide on each zip named, in place. */

import { loadPyodide } from "pyodide";

// Without column numbers for tracebacks, the bytecode is smaller. With a fixed hash seed, it is the same in every build.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
python.runPython(await Deno.readTextFile(new URL("precompile.py", import.meta.url)));
python.runPython("import gc; gc.disable(); from compression import zstd; from pathlib import Path");
for (const path of Deno.args) {
  python.FS.writeFile("/sources", await Deno.readFile(path));
  python.runPython("precompile('/sources', '/made')");
  // Python cannot unpack its own standard library.
  if (!path.endsWith("stdlib")) {
    python.runPython("Path('/made').write_bytes(zstd.compress(Path('/made').read_bytes(), level=19))");
  }
  await Deno.writeFile(path, python.FS.readFile("/made"));
}
