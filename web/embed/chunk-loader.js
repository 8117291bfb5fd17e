// The end of maze-lab.js: see tools/config/classic-scripts.ts.
const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);
/** @type {Map<string, object>} */
const exported = new Map();
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** Loads maze-lab-NAME.js. A script, unlike a fetch, loads from another origin without CORS, and from file://. @param {string} name */
function loadPart(name) {
  const load = () => {
    const src = new URL(`maze-lab-${name}.js`, ownScript.src).href;
    const script = Object.assign(document.createElement("script"), { src, nonce: ownScript.nonce });
    return new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = reject;
      document.head.append(script);
    }).finally(() => {
      script.remove();
      loading.delete(name);
    });
  };
  return loading.get(name) ?? loading.set(name, load()).get(name);
}

/** @param {string} name @returns {object} */
function run(name) {
  const known = exported.get(name);
  if (known) return known;
  const exports = {};
  exported.set(name, exports);
  Reflect.get(globalThis, "mazeLabChunks")[name](exports, run, importFrom);
  return exports;
}

/** @param {string} part @param {string} name */
async function importFrom(part, name) {
  if (!(name in Reflect.get(globalThis, "mazeLabChunks"))) await loadPart(part);
  return run(name);
}

Reflect.set(globalThis, "mazeLabLoadPart", loadPart);
