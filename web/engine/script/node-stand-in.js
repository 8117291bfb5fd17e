// Runs in QuickJS before a program, and gives it as much of Node as it takes to read a puzzle and print an answer.

/**
 * @param {string} input
 * @param {(text: string) => void} write
 * @param {() => void} exit
 * @returns {(functions: Function[]) => string | undefined} calls the functions of a solution that has no main
 */
// oxlint-disable-next-line no-unused-vars -- the sandbox calls it by its name
function standIn(input, write, exit) {
  let wasRead = false;
  const read = () => ((wasRead = true), input);
  const lines = () => read().replace(/\n$/, "").split("\n");
  const later = (/** @type {Function} */ work, /** @type {unknown[]} */ ...values) =>
    void Promise.resolve().then(() => work(...values));
  const show = (/** @type {unknown} */ value) =>
    typeof value === "object" && !(value instanceof Error)
      ? JSON.stringify(value, (_, part) => (part instanceof Set || part === Infinity ? shown(part) : part))
      : String(value);
  const shown = (/** @type {Set<unknown> | number} */ part) => (part instanceof Set ? [...part] : "Infinity");
  const log = (/** @type {unknown[]} */ ...values) => write(`${values.map(show).join(" ")}\n`);
  const ignore = () => {};

  /** @param {string} event @param {() => string[]} items */
  function stream(event, items) {
    const self = {
      fd: 0,
      setEncoding: () => self,
      resume: () => self,
      close: ignore,
      /** @param {string} name @param {Function} listener */
      on(name, listener) {
        if (name === event) later(() => items().forEach((item) => listener(item)));
        else if (name === "end" || name === "close") later(later, listener);
        return self;
      },
      async *[Symbol.asyncIterator]() {
        yield* items();
      },
    };
    return Object.assign(self, { once: self.on });
  }

  const stdin = stream("data", () => [read()]);
  const promises = { readFile: async () => read() };
  const joined = (/** @type {string[]} */ ...parts) => parts.join("/");
  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      promises,
      readFileSync: read,
      readFile: (/** @type {any[]} */ ...values) => later(values.at(-1), null, read()),
      createReadStream: () => stdin,
      existsSync: () => true,
    },
    "fs/promises": promises,
    readline: { createInterface: () => stream("line", lines) },
    path: { join: joined, resolve: joined, dirname: () => "." },
    os: { EOL: "\n" },
    url: { fileURLToPath: String },
    process: {
      argv: ["node", "program.js", "input.txt"],
      env: {},
      stdin,
      stdout: { write },
      stderr: { write: ignore },
      exit,
    },
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new Error(`there is no module named ${name} here`);
  }
  Object.assign(globalThis, {
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    process: modules.process,
    __dirname: ".",
    console: new Proxy({}, { get: (_, name) => (name === "log" || name === "info" ? log : ignore) }),
    performance: { now: Date.now },
    structuredClone: (/** @type {unknown} */ value) => JSON.parse(JSON.stringify(value)),
  });

  function argumentsInPuzzle() {
    try {
      const values = input
        .replace(/^\W*Input:/, "")
        .replaceAll(/\w+\s*=/g, "")
        .trim();
      return JSON.parse(`[${values.replaceAll(/(?<=["\]\d])\s*\n\s*(?=["[\d])/g, ",")}]`);
    } catch {
      return undefined;
    }
  }

  return (functions) => {
    if (wasRead || functions.length === 0) return undefined;
    const isCode = /[["]/.test(input) && argumentsInPuzzle();
    const called = isCode ? functions.slice(0, 1) : functions.slice(0, 2);
    const results = called.map((solve) => solve(...(isCode ? argumentsInPuzzle() : [input.trimEnd()])));
    return (
      results
        .filter((result) => result !== undefined)
        .map(show)
        .join("\n") || undefined
    );
  };
}
