// Runs clang-tidy on every C++ file, or on those under the paths given. Most of its time goes on the standard
// headers, so files that are compiled alike are checked as one text. A file that clashes with the others, or whose
// batch has a finding, is checked alone.
import { exec, execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { root, run, stop } from "./shell.js";
import { findLlvmTool } from "./system-packages.js";
import { ensureCmake } from "./toolchain.js";

/** @typedef {{ directory: string, command: string, file: string }} Compilation */

const filesInBatch = 16;
const tidy = findLlvmTool("clang-tidy") ?? stop("Linting needs clang-tidy 16 or newer.");
const clang = findLlvmTool("clang++") ?? stop("Linting needs Clang 16 or newer.");
const built = join(root, "build", "lint");

/** The compiler and its flags, without the files. @param {Compilation} compilation */
const flagsOf = ({ command }) => command.slice(0, command.lastIndexOf(" -o "));

/** @param {Compilation[]} compilations @returns {Compilation[][]} */
function batchesOf(compilations) {
  const sorted = compilations.toSorted((one, other) => one.file.localeCompare(other.file));
  return [...new Set(sorted.map(flagsOf))].flatMap((flags) => {
    const alike = sorted.filter((compilation) => flagsOf(compilation) === flags);
    const starts = alike.map((_, index) => index).filter((index) => index % filesInBatch === 0);
    return starts.map((start) => alike.slice(start, start + filesInBatch));
  });
}

/** Some checks look at the main file alone, so the files are pasted and not included. @param {Compilation[]} batch @param {string} folder @returns {Compilation} */
function writeJoined(batch, folder) {
  const joined = join(folder, "joined.cpp");
  const ownFolders = batch.map(({ file }) => `-iquote "${dirname(file)}"`).join(" ");
  const compilation = {
    directory: built,
    file: joined,
    command: `${flagsOf(batch[0])} ${ownFolders} -fsyntax-only "${joined}"`,
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    joined,
    batch.map(({ file }) => `#line 1 ${JSON.stringify(file)}\n${readFileSync(file, "utf8")}\n`).join(""),
  );
  writeFileSync(join(folder, "compile_commands.json"), JSON.stringify([compilation]));
  return compilation;
}

/** @param {Compilation} compilation @returns {Promise<string[]>} */
function compilerErrors({ command, directory }) {
  return new Promise((give) =>
    exec(`${command} -w -ferror-limit=0`, { cwd: directory, maxBuffer: 1 << 26 }, (_error, _stdout, stderr) =>
      give(stderr.split("\n").filter((line) => line.includes("error:"))),
    ),
  );
}

/** @param {string} file @param {string} database @returns {Promise<string | undefined>} */
function findingsIn(file, database) {
  return new Promise((give) =>
    execFile(tidy, ["--quiet", "-p", database, file], { maxBuffer: 1 << 26 }, (error, stdout) =>
      give(error ? stdout || error.message : undefined),
    ),
  );
}

/** Gives the files that have yet to be checked alone. @param {Compilation[]} batch @param {string} folder */
async function checkTogether(batch, folder) {
  if (batch.length < 3) return batch;
  const errors = await compilerErrors(writeJoined(batch, folder));
  const clashing = batch.filter(({ file }) => errors.some((line) => line.startsWith(`${file}:`)));
  const others = batch.filter((compilation) => !clashing.includes(compilation));
  const isClean = others.length > 0 && !(await findingsIn(writeJoined(others, folder).file, folder));
  return isClean ? clashing : batch;
}

/** @template Item, Result @param {Item[]} items @param {(item: Item, index: number) => Promise<Result>} work */
async function onAllCores(items, work) {
  /** @type {Result[]} */
  const results = [];
  const queue = items.entries();
  const drain = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return results;
}

ensureCmake();
run("cmake", "--preset", "lint", `-DCMAKE_CXX_COMPILER=${clang}`, "--log-level=warning");
/** @type {Compilation[]} */
const all = JSON.parse(readFileSync(join(built, "compile_commands.json"), "utf8"));
const paths = process.argv.length > 2 ? process.argv.slice(2).map((path) => resolve(path)) : [root];
const compilations = all.filter(({ file }) => paths.some((path) => file.startsWith(path)));
const left = await onAllCores(batchesOf(compilations), (batch, index) =>
  checkTogether(batch, join(built, "batches", String(index))),
);
const findings = (await onAllCores(left.flat(), ({ file }) => findingsIn(file, built))).filter(Boolean);
console.error(`clang-tidy checked ${compilations.length} files, ${left.flat().length} of them alone.`);
if (findings.length > 0) stop(findings.join("\n"));
