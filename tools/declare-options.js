import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.js";

/** @typedef {{ name: string, group: string, type: string, words: string, choices?: string[] }} Option */

/** @param {string} name */
async function start(name) {
  const { default: create } = await import(pathToFileURL(join(root, "build", "module", "glue.mjs")).href);
  const module = await WebAssembly.compile(readFileSync(join(root, "build", "wasm", `${name}.wasm`)));
  return create({
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
    instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done),
  });
}

/** @type {Record<string, string>} */
const types = {
  flag: "boolean",
  integer: "number",
  number: "number",
  text: "string",
  place: "Place",
  places: "Point[]",
};

/** A choice that reads as a number may be given as one. @param {Option} option @returns {string} */
function fieldOf({ name, type, words, choices = [] }) {
  const literals = [
    ...choices.map((choice) => JSON.stringify(choice)),
    ...choices.filter((choice) => /^\d+$/.test(choice)),
  ];
  return `  /** ${words[0].toUpperCase()}${words.slice(1)}. */\n  ${name}?: ${types[type] ?? literals.join(" | ")};`;
}

/** Writes what the engine declares as TypeScript, so that no option, kind or generator is listed twice. */
export async function declareOptions() {
  const [core, whole] = await Promise.all([start("core"), start("whole")]);
  /** @type {Option[]} */
  const options = whole.declaredOptions(null).value;
  /** @param {string} name @param {string} group */
  const interfaceOf = (name, group) =>
    `export interface ${name} {\n${options
      .filter((option) => option.group === group)
      .map(fieldOf)
      .join("\n")}\n}`;
  /** @param {string} name @param {unknown} value */
  const constant = (name, value) => `export const ${name} = ${JSON.stringify(value)} as const;`;
  const source = [
    "// Written by tools/declare-options.js from the engine's .def files and its table of kinds.",
    'import type { Place, Point } from "../boards.ts";',
    interfaceOf("RuleOptions", "rule"),
    interfaceOf("MethodOptions", "method"),
    interfaceOf("ReadingOptions", "reading"),
    constant("declaredOptions", options),
    constant(
      "choices",
      Object.fromEntries(options.flatMap(({ name, choices }) => (choices ? [[name, choices]] : []))),
    ),
    constant("generators", whole.declarations(null).value.generators),
    constant("coreKinds", core.declarations(null).value.kinds),
  ];
  const folder = join(root, "web", "engine", "generated");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "declarations.ts"), `${source.join("\n\n")}\n`);
}
