import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The first of these programs on the PATH. @param {string[]} names @returns {string | undefined} */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Runs a program in the project's root, and stops if it fails. @param {string} program @param {string[]} args */
export function run(program, ...args) {
  const PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  // Output goes to standard error, as `npm pack` prints the tarball's name on the other.
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ["inherit", 2, 2],
    env: { ...process.env, PATH },
  });
  if (status !== 0)
    stop(`${[program, ...args.slice(0, 4)].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** A program's output, or nothing if it fails. @param {string} program @param {string[]} args @returns {string | undefined} */
export function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}
