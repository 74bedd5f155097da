/** Runs the `workbook` package in Pyodide. runtime.js sends it the runtime's parts, and then one call at a time. */

const START_WORKBOOK = `
import gc, sys
from compression import zstd
from pathlib import Path

for part in (Path("/libraries"), Path("/workbook")):
    archive = part.with_suffix(".zip")
    archive.write_bytes(zstd.decompress(part.read_bytes()))
    part.unlink()
    sys.path.append(str(archive))

gc.disable()  # Starting makes many objects and little garbage.
import workbook
from workbook.browser import call
workbook.problem("inverse", A="[sqrt(2)]").check(det="1/sqrt(3)")  # Builds the parser while the student is still reading.
gc.freeze()
gc.enable()
call
`;

/** @type {PromiseWithResolvers<Record<string, Blob>>} */
const packages = Promise.withResolvers();

/** @type {(name: string, json: string) => string} */
let call;

/**
 * @param {Blob} gzipped
 * @param {string} type
 */
function unpacked(gzipped, type) {
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @param {Blob} gzipped */
async function imported(gzipped) {
  return await import(URL.createObjectURL(await unpacked(gzipped, "text/javascript").blob()));
}

/** @param {Record<string, Blob>} parts */
async function startPython({ loader, glue, wasm, lock, stdlib }) {
  // Pyodide takes these two only by fetching them. This also leaves the worker no way to reach the network.
  const responses = new Map([
    ["/pyodide.asm.wasm", unpacked(wasm, "application/wasm")],
    ["/python_stdlib.zip", unpacked(stdlib, "application/zip")],
  ]);
  globalThis.fetch = (url) => Promise.resolve(responses.get(new URL(String(url)).pathname) ?? Response.error());
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, emscripten] = await Promise.all([imported(loader), imported(glue)]);
  return await loadPyodide({
    indexURL: "/",
    createPyodideModule: emscripten.default,
    lockFileContents: unpacked(lock, "application/json").json(),
  });
}

/** @param {Record<string, Blob>} interpreter */
async function start(interpreter) {
  const python = await startPython(interpreter);
  for (const [name, part] of Object.entries(await packages.promise)) {
    python.FS.writeFile(`/${name}`, new Uint8Array(await part.arrayBuffer()));
  }
  call = python.runPython(START_WORKBOOK);
  postMessage("ready");
}

// An error that escapes is how runtime.js learns that this worker is of no more use.
onmessage = ({ data }) => {
  if (data.interpreter) start(data.interpreter).catch(reportError);
  else if (data.packages) packages.resolve(data.packages);
  else postMessage(call(data.name, data.json));
};
