// Runs Pyodide inside the sandbox. It can fetch nothing, so this file imports nothing and is sent all it needs.

/** @typedef {import("./sandbox.ts").Supplies} Supplies */

/** @param {ArrayBuffer} code */
const importScript = (code) =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([code], { type: "text/javascript" })));

/** Past the limit an allocation fails, and Python raises MemoryError. @param {number} megabytes */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > megabytes * 2 ** 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** @param {Supplies} supplies @returns {Promise<(request: string, host?: (line: string) => string) => string>} */
async function start({ pyodide: files, packageName, packageFiles, megabytes }) {
  limitMemory(megabytes);
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? files.wasm : files.library, {
      headers: { "content-type": "application/wasm" },
    });
  /** @type {[typeof import("pyodide"), { default: any }]} */
  const [{ loadPyodide }, glue] = await Promise.all([importScript(files.loader), importScript(files.glue)]);
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: glue.default,
    lockFileContents: new TextDecoder().decode(files.lock),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });

  // Python polls this for signals. A real buffer would need a second thread to write to it.
  let deadline = Infinity;
  const signals = Object.defineProperty(Object.create(null), 0, {
    get() {
      if (performance.now() < deadline) return 0;
      deadline += 250;
      return 2;
    },
    set() {},
  });
  pyodide.setInterruptBuffer(signals);
  /** @param {number | undefined} seconds */
  const alarm = (seconds) => void (deadline = performance.now() + 1000 * (seconds ?? Infinity));

  pyodide.FS.mkdirTree(`/lib/${packageName}`);
  for (const [name, source] of Object.entries(packageFiles))
    pyodide.FS.writeFile(`/lib/${packageName}/${name}`, source);
  pyodide.runPython(`import sys; sys.path.append("/lib")`);
  const { answer } = pyodide.pyimport(`${packageName}.runner`);
  return (request, host) => answer(request, alarm, host);
}

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    const answer = await start(data);
    port.onmessage = async (
      /** @type {MessageEvent<import("./sandbox.ts").Task>} */ { data: { request, bot } },
    ) => {
      try {
        if (!bot) return port.postMessage({ reply: answer(request) });
        if (!("referee" in globalThis)) await importScript(bot.referee);
        const play = (/** @type {(line: string) => string} */ host) => answer(request, host);
        port.postMessage(await Reflect.get(globalThis, "referee")(bot.game, play));
      } catch (error) {
        port.postMessage({ failure: String(error) });
      }
    };
    port.postMessage({ reply: "" });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
