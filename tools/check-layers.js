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
    ["edge"],
    ["bindings"],
  ],
  web: [["engine"], ["render"], ["ui"], ["modes"], ["kinds"], ["export"], ["app", "embed", "cli"]],
};

const sidesWithoutCircles = ["web"];

/** The files that a file includes or imports, by their paths within `side`. @param {string} side @param {string} file @param {string} text @returns {string[]} */
function filesUsed(side, file, text) {
  if (side === "cpp") return [...text.matchAll(/^#include "(\w+\/[^"]+)"/gm)].map((match) => match[1]);
  return [...text.matchAll(/(?:from |import |import\(|new URL\()"(\.[^"?]*)/g)]
    .map((match) => posix.join(posix.dirname(file), match[1]))
    .filter((path) => !path.startsWith("../"));
}

/** A circle for each edge that closes one in a depth-first walk. @param {Map<string, string[]>} uses @returns {string[][]} */
function circlesIn(uses) {
  /** @type {string[][]} */
  const circles = [];
  const visited = new Set();
  /** @param {string} file @param {string[]} trail */
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const used of new Set(uses.get(file))) visit(used, [...trail, file]);
  }
  for (const file of uses.keys()) visit(file, []);
  return circles;
}

/** @type {string[]} */
const faults = [];
for (const [side, rows] of Object.entries(layers)) {
  const rowOf = (/** @type {string} */ folder) => rows.findIndex((row) => row.includes(folder));
  const files = readdirSync(join(root, side), { recursive: true, encoding: "utf8" });
  /** @type {Map<string, string[]>} */
  const uses = new Map();
  for (const file of files.filter((name) => /\.(h|cpp|tsx?)$/.test(name))) {
    const text = readFileSync(join(root, side, file), "utf8");
    const [own] = file.split("/");
    if (rowOf(own) < 0) faults.push(`${side}/${own} has no place among the layers`);
    const paths = filesUsed(side, file, text);
    uses.set(file, paths);
    for (const used of new Set(paths.map((path) => path.split("/")[0]))) {
      if (used !== own && rowOf(used) >= rowOf(own))
        faults.push(`${side}/${file} may not use ${side}/${used}`);
    }
    const kind = side === "web" && /^kinds\/\w+\//.exec(file)?.[0];
    if (kind && paths.some((path) => /^kinds\/\w+\//.test(path) && !path.startsWith(kind)))
      faults.push(`${side}/${file} uses another kind`);
    if (side === "cpp" && own !== "bindings" && /emscripten/i.test(text))
      faults.push(`cpp/${file} names Emscripten`);
    if (side === "web" && rowOf(own) < rowOf("ui") && /from "@?preact/.test(text))
      faults.push(`web/${file} uses Preact`);
  }
  if (sidesWithoutCircles.includes(side))
    faults.push(...circlesIn(uses).map((circle) => `a circle in ${side}: ${circle.join(" → ")}`));
}
if (faults.length > 0) stop(faults.join("\n"));
