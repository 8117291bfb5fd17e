import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, outputOf, putOnPath, run, stop } from "./shell.js";

const cache =
  process.env.MAZELAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mazelab");

// Without this, ccache passes over every file that uses a precompiled header.
process.env.CCACHE_SLOPPINESS ??= "pch_defines,time_macros,include_file_mtime,include_file_ctime";

/** Installs packages from conda-forge, once. @param {string} why @param {string[]} specs @returns {string} */
function condaPrefix(why, ...specs) {
  const prefix = join(cache, specs.join("-").replaceAll("=", "-"));
  const stamp = join(prefix, ".installed");
  if (existsSync(stamp)) return prefix;
  // Their installers may leave only a shell function on the PATH, and the program's path in a variable.
  const conda = findProgram(
    "micromamba",
    "mamba",
    "conda",
    process.env.MAMBA_EXE ?? "",
    process.env.CONDA_EXE ?? "",
  );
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

export function ensureCmake() {
  if (findProgram("cmake") && findProgram("ninja")) return;
  putOnPath(
    join(condaPrefix("Mazelab is built with CMake 3.21 or newer and Ninja.", "cmake", "ninja"), "bin"),
  );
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
  putOnPath(join(condaPrefix(why, "emscripten=4.0.9"), "bin"));
  // The Binaryen that conda-forge pins beside this Emscripten is too old for an optimised link.
  process.env.EM_BINARYEN_ROOT = condaPrefix(why, "binaryen=121");
}
