import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root, stop } from "./shell.js";

// A folder may use those on earlier rows, and not its neighbours on the same row.
const layers = {
  cpp: [
    ["base"],
    ["search"],
    ["grid"],
    ["formats", "game"],
    ["model"],
    ["check"],
    ["kinds"],
    ["problems"],
    ["cases"],
    ["edge"],
    ["bindings"],
  ],
  web: [["engine"], ["render", "game"], ["ui"], ["modes"], ["kinds"], ["export"], ["app", "embed", "cli"]],
};

// The public headers stand with the code that they declare.
/** @type {Record<string, string>} */
const homes = {
  "include/formats/kinds.h": "edge/facade",
  "include/mazelab/game.h": "game/game",
  "include/mazelab/load.h": "problems/load",
};

/** A header and its source are one unit. @param {string} side @param {string} file @returns {string} */
function unitOf(side, file) {
  if (side !== "cpp") return file;
  const path = file.replace(/^mazelab\//, "include/mazelab/");
  return homes[path] ?? path.replace(/^include\/mazelab\//, "model/").replace(/\.(h|cpp)$/, "");
}

// A rat's maze is a maze.
const kindsUsed = new Set(["cpp rat maze"]);
/** @param {string} unit @returns {string | undefined} */
const kindOf = (unit) => /^kinds\/(\w+)\//.exec(unit)?.[1];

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
  const files = readdirSync(join(root, side), { recursive: true, encoding: "utf8" }).map((name) =>
    name.replaceAll("\\", "/"),
  );
  /** @type {Map<string, string[]>} */
  const uses = new Map();
  for (const file of files.filter((name) => /\.(h|cpp|tsx?)$/.test(name))) {
    const text = readFileSync(join(root, side, file), "utf8");
    const unit = unitOf(side, file);
    const [own] = unit.split("/");
    if (rowOf(own) < 0) faults.push(`${side}/${own} has no place among the layers`);
    const paths = filesUsed(side, file, text)
      .map((path) => unitOf(side, path))
      .filter((path) => path !== unit);
    uses.set(unit, [...(uses.get(unit) ?? []), ...paths]);
    for (const used of new Set(paths.map((path) => path.split("/")[0]))) {
      if (used !== own && rowOf(used) >= rowOf(own))
        faults.push(`${side}/${file} may not use ${side}/${used}`);
    }
    const kind = kindOf(unit);
    for (const other of new Set(paths.map(kindOf))) {
      if (kind && other && other !== kind && !kindsUsed.has(`${side} ${kind} ${other}`))
        faults.push(`${side}/${file} uses another kind`);
    }
    if (side === "cpp" && rowOf(own) < rowOf("edge") && /\bValue\b/.test(text.replace(/\/\/.*|".*"/g, "")))
      faults.push(`cpp/${file} names Value, which belongs to the edge`);
    if (side === "cpp" && own !== "bindings" && /emscripten/i.test(text))
      faults.push(`cpp/${file} names Emscripten`);
    if (side === "web" && rowOf(own) < rowOf("ui") && /from "@?preact/.test(text))
      faults.push(`web/${file} uses Preact`);
  }
  faults.push(...circlesIn(uses).map((circle) => `a circle in ${side}: ${circle.join(" → ")}`));
}
if (faults.length > 0) stop(faults.join("\n"));
