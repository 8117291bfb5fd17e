import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root, stop } from "./shell.js";

// A folder may use those on earlier rows, and not its neighbours on the same row.
const layers = {
  cpp: [
    ["base"],
    ["search"],
    ["grid"],
    ["puzzles"],
    ["rat"],
    ["generate"],
    ["formats"],
    ["check"],
    ["bindings"],
  ],
  web: [["engine"], ["render"], ["ui"], ["kinds"], ["export"], ["app", "embed", "cli"]],
};

/** The folders of `side` that a file includes or imports. @param {string} side @param {string} file @param {string} text @returns {string[]} */
function foldersUsed(side, file, text) {
  if (side === "cpp") return [...text.matchAll(/^#include "(\w+)\//gm)].map((match) => match[1]);
  const paths = [...text.matchAll(/(?:from |import |import\(|new URL\()"(\.[^"]*)"/g)].map(
    (match) => match[1],
  );
  return paths
    .map((path) => posix.join(posix.dirname(file), path).split("/")[0])
    .filter((folder) => folder !== "..");
}

/** @type {string[]} */
const faults = [];
for (const [side, rows] of Object.entries(layers)) {
  const rowOf = (/** @type {string} */ folder) => rows.findIndex((row) => row.includes(folder));
  const files = readdirSync(join(root, side), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.(h|cpp|tsx?)$/.test(name))) {
    const text = readFileSync(join(root, side, file), "utf8");
    const [own] = file.split("/");
    if (rowOf(own) < 0) faults.push(`${side}/${own} has no place among the layers`);
    for (const used of new Set(foldersUsed(side, file, text))) {
      if (used !== own && rowOf(used) >= rowOf(own))
        faults.push(`${side}/${file} may not use ${side}/${used}`);
    }
    if (/^kinds\/\w+\//.test(file) && /["(]\.\.\/\w+\//.test(text))
      faults.push(`web/${file} uses another kind`);
    if (side === "cpp" && own !== "bindings" && /emscripten/i.test(text))
      faults.push(`cpp/${file} names Emscripten`);
    if (side === "web" && rowOf(own) < rowOf("ui") && /from "@?preact/.test(text))
      faults.push(`web/${file} uses Preact`);
  }
}
if (faults.length > 0) stop(faults.join("\n"));
