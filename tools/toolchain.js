import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, outputOf, root, run, stop } from "./shell.js";

const cache =
  process.env.MAZELAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mazelab");

/** Installs packages from conda-forge, once. @param {string} why @param {string[]} specs @returns {string} */
function condaPrefix(why, ...specs) {
  const prefix = join(cache, specs.join("-").replaceAll("=", "-"));
  const stamp = join(prefix, ".installed");
  if (existsSync(stamp)) return prefix;
  const conda = findProgram("micromamba", "mamba", "conda");
  if (!conda) {
    stop(
      `${why}\nInstall that yourself, or install micromamba (https://mamba.readthedocs.io) ` +
        "and run this command again: it then fetches what is missing.",
    );
  }
  console.error(`Installing ${specs.join(", ")} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(
    conda,
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...specs,
  );
  writeFileSync(stamp, "");
  return prefix;
}

/** @param {string} prefix */
function putOnPath(prefix) {
  process.env.PATH = [join(prefix, "bin"), process.env.PATH].join(delimiter);
}

export function ensurePackages() {
  if (!existsSync(join(root, "node_modules", "vite"))) run("npm", "ci", "--ignore-scripts", "--include=dev");
}

export function ensureCmake() {
  if (findProgram("cmake") && findProgram("ninja")) return;
  putOnPath(condaPrefix("Mazelab is built with CMake 3.21 or newer and Ninja.", "cmake", "ninja"));
}

export function ensurePythonLinters() {
  if (findProgram("ruff") && findProgram("mypy")) return;
  const prefix = condaPrefix("The Python recorder is checked by Ruff and mypy.", "ruff=0.16", "mypy=1");
  // Last on the path, as the prefix has a Python of its own.
  process.env.PATH = [process.env.PATH, join(prefix, "bin")].join(delimiter);
}

export function ensureEmscripten() {
  const major = /^emcc .*? (\d+)\.\d+\.\d+/.exec(outputOf("emcc", "--version") ?? "")?.[1];
  if (Number(major) >= 4) return;
  const why =
    "Mazelab needs Emscripten 4 or newer: see emsdk at https://emscripten.org/docs/getting_started.";
  putOnPath(condaPrefix(why, "emscripten=4.0.9"));
  // The Binaryen that conda-forge pins beside this Emscripten is too old for an optimised link.
  process.env.EM_BINARYEN_ROOT = condaPrefix(why, "binaryen=121");
}

/** Installs Debian packages where it may, and otherwise says which are missing. @param {string[]} packages */
export function ensureSystemPackages(...packages) {
  if (!findProgram("apt-get")) return;
  const missing = packages.filter(
    (name) => !outputOf("dpkg-query", "-Wf", "${Status}", name)?.includes("ok installed"),
  );
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(", ")}`);
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  run(asRoot, "apt-get", "update", "-qq");
  run(asRoot, "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", ...missing);
}
