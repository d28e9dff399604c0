// Runs the package in Pyodide. Only the static site has the files that this loads.

/** @param {string} name @param {RequestCache} cache */
async function download(name, cache = "default") {
  const response = await fetch(name, { cache });
  if (!response.ok) {
    throw new Error(`${name}: ${response.statusText}`);
  }
  return response;
}

/** The runtime is stored compressed, since not every host would compress it. */
async function downloadRuntime() {
  const { body } = await download("pyodide/pyodide.asm.wasm.bin");
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Pyodide asks for its runtime by `fetch`. @param {Promise<ArrayBuffer>} runtime */
function supplyOnFetch(runtime) {
  const plainFetch = self.fetch;
  self.fetch = async (address, options) =>
    String(address).endsWith(".wasm")
      ? new Response(await runtime, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(address, options);
}

/** @returns {Promise<(request: string) => string>} */
async function loadCall() {
  const runtime = downloadRuntime();
  supplyOnFetch(runtime);
  const { wheel } = await (await download("engine.json", "no-cache")).json();
  const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", import.meta.url).href);
  // Pyodide would wait for ever on a runtime that failed to arrive.
  const [pyodide, archive] = await Promise.all([loadPyodide(), download(wheel), runtime]);
  pyodide.unpackArchive(await archive.arrayBuffer(), "wheel");
  return pyodide.pyimport("fastpuzzles._web.calls").call;
}

// Pyodide avoids a crash on iPadOS, which it tells from macOS by a property that a worker lacks.
if (!("maxTouchPoints" in navigator)) {
  const value = Number(new URL(import.meta.url).searchParams.get("touches"));
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}

loadCall()
  .then((call) => {
    self.onmessage = ({ data }) => self.postMessage(call(data));
    self.postMessage("ready");
  })
  .catch(reportError);
