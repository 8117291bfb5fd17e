// What the tests and the linters need of the system. On Debian and Ubuntu, what is missing can be installed.
import { existsSync, readdirSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { chromiumLaunch } from "./browsers.js";
import { findProgram, outputOf, run, stop } from "./shell.js";

/**
 * @typedef {object} Need
 * @property {string[][]} choices Sets of packages, any of which will do, the best first.
 * @property {() => unknown} [isMet] Without it, one of the choices must be installed.
 * @property {boolean} [optional] What needs it is skipped where it cannot be had.
 */

// Releases of Clang format and lint differently. The first is the one that the source is kept clean with.
const llvmVersions = [16, 17, 18, 19, 20, 21, 22];

/** @param {string} name @returns {string | undefined} */
export function findLlvmTool(name) {
  const path = findProgram(...llvmVersions.map((version) => `${name}-${version}`), name);
  const major = path && /version (\d+)/.exec(outputOf(path, "--version") ?? "")?.[1];
  return Number(major) >= llvmVersions[0] ? path : undefined;
}

/** A Clang that can link libFuzzer and the sanitizers. @returns {string | undefined} */
export function findFuzzingClang() {
  const clang = findLlvmTool("clang++");
  const runtime = clang && outputOf(clang, "-print-runtime-dir")?.trim();
  const libraries = runtime && existsSync(runtime) ? readdirSync(runtime) : [];
  return libraries.some((name) => name.includes("fuzzer")) ? clang : undefined;
}

/** @param {string[]} names @returns {Need} */
const packages = (...names) => ({ choices: [names] });
/** @param {string} name @returns {Need} */
const program = (name) => ({ choices: [[name]], isMet: () => findProgram(name) });
/** @param {string} name @returns {Need} */
const llvmTool = (name) => ({
  choices: llvmVersions.map((version) => [`${name}-${version}`]),
  isMet: () => findLlvmTool(name),
});

/** @type {Record<string, Need>} */
export const needs = {
  compiler: program("g++"),
  python: program("python3"),
  googleTest: packages("libgtest-dev", "libgmock-dev", "librapidcheck-dev"),
  googleBenchmark: packages("libbenchmark-dev"),
  fonts: packages("fonts-dejavu-core"),
  cmake: { choices: [["cmake", "ninja-build"]], isMet: () => findProgram("cmake") && findProgram("ninja") },
  chromium: { choices: [["chromium"], ["chromium-browser"]], isMet: () => chromiumLaunch().executablePath },
  firefox: { choices: [["firefox-esr"]], isMet: () => findProgram("firefox-esr", "firefox"), optional: true },
  fuzzer: {
    choices: llvmVersions.map((version) => [`clang-${version}`, `libclang-rt-${version}-dev`]),
    isMet: findFuzzingClang,
    optional: true,
  },
  clang: llvmTool("clang"),
  clangFormat: llvmTool("clang-format"),
  clangTidy: llvmTool("clang-tidy"),
};

/** @param {string} name */
const isInstalled = (name) => outputOf("dpkg-query", "-Wf", "${Status}", name)?.includes("ok installed");
/** @param {string} name */
const isOffered = (name) => /^Version:/m.test(outputOf("apt-cache", "show", name) ?? "");

/** @param {Need[]} missing @returns {string[]} */
function packagesFor(missing) {
  return missing.flatMap(
    ({ choices, optional }) =>
      choices.find((names) => names.every(isOffered)) ?? (optional ? [] : choices[0]),
  );
}

/** @param {string} question @returns {Promise<boolean>} */
async function agrees(question) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const reply = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y/i.test(reply);
}

/** Installs what is missing: at once for root, and for anyone else only after asking. @param {Need[]} wanted */
export async function ensureSystemPackages(wanted) {
  if (!findProgram("apt-get")) return;
  const missing = wanted.filter(({ choices, isMet }) =>
    isMet ? !isMet() : !choices.some((names) => names.every(isInstalled)),
  );
  const isRoot = process.getuid?.() === 0;
  if (!missing.some(({ optional }) => isRoot || !optional)) return;
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get install ${packagesFor(missing).join(" ")}`;
    console.error(`Some system packages are missing. This installs them:\n\n  ${command}\n`);
    if (!(await agrees("Run it now?"))) stop("Install them, and then try again.");
  }
  process.env.DEBIAN_FRONTEND = "noninteractive";
  /** @param {string[]} args */
  const apt = (...args) => (isRoot ? run("apt-get", ...args) : run("sudo", "apt-get", ...args));
  apt("update", "-qq");
  const names = packagesFor(missing);
  if (names.length === 0) return;
  console.error(`Installing ${names.join(", ")}`);
  apt("install", "-y", "-qq", ...names);
}
