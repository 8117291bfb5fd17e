import { delimiter, join } from "node:path";
import { root } from "./packages.js";

// A static import would be resolved before packages.js has installed these.
const { default: spawn } = await import("cross-spawn");
const { default: which } = await import("which");

export { root };

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The first of these programs that is found, by name or by path. @param {string[]} names @returns {string | undefined} */
export function findProgram(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Puts a folder first on the PATH of this script and of all that it runs. @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = [folder, process.env.PATH].join(delimiter);
}

/** Runs a program in the project's root, and stops if it fails. @param {string} program @param {string[]} args */
export function run(program, ...args) {
  // Output goes to standard error, as `npm pack` prints the tarball's name on the other.
  const { status, error } = spawn.sync(program, args, { cwd: root, stdio: ["inherit", 2, 2] });
  if (status !== 0)
    stop(`${[program, ...args.slice(0, 4)].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/**
 * Runs a script of this folder in a process of its own. Emscripten brings a Node and a Clang, and the PATH that
 * holds them must not reach the tests.
 * @param {string} name @param {string[]} args
 */
export function runScript(name, ...args) {
  run(process.execPath, join(root, "tools", name), ...args);
}

/** A program's output, or nothing if it fails. @param {string} program @param {string[]} args @returns {string | undefined} */
export function outputOf(program, ...args) {
  const { status, stdout } = spawn.sync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
  return status === 0 ? stdout : undefined;
}

putOnPath(join(root, "node_modules", ".bin"));
