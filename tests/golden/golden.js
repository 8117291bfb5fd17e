import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { commandCases } from "./command-cases.js";
import { libraryCases } from "./library-cases.js";

export const fixtureUrl = new URL("../fixtures/golden.json", import.meta.url);

/** The cases of the built checkout in `folder`. Each gives a list of labels and values. */
export async function casesOf(folder) {
  const built = join(resolve(folder), "dist", "lib");
  const library = await import(/* @vite-ignore */ pathToFileURL(join(built, "index.js")).href);
  const engine = await library.createEngine();
  const cases = { ...libraryCases(library, engine), ...commandCases(library, join(built, "cli.js")) };
  const collected = (generate) => async () => {
    const pairs = [];
    for await (const pair of generate()) pairs.push(pair);
    return pairs;
  };
  return Object.fromEntries(Object.entries(cases).map(([name, generate]) => [name, collected(generate)]));
}

const isRecord = (value) => value?.constructor === Object;

/** The paths to the leaves of a value, such as `trace.order`. A list of records has the fields of its items. */
export function fieldsOf(value, path = []) {
  if (Array.isArray(value) && value.some(isRecord)) return value.flatMap((item) => fieldsOf(item, path));
  if (!isRecord(value)) return [path.join(".")];
  return Object.entries(value).flatMap(([name, field]) => fieldsOf(field, [...path, name]));
}

function pick(value, [name, ...rest]) {
  if (name === undefined) return value;
  return Array.isArray(value) ? value.map((item) => pick(item, [name, ...rest])) : pick(value?.[name], rest);
}

export const fieldOf = (value, field) => pick(value, field.split("."));

const exactly = (_name, value) => {
  if (ArrayBuffer.isView(value)) return `${value.constructor.name} ${value.join()}`;
  return value === undefined || value === Infinity ? String(value) : value;
};

/** One hash for each field, over all the values of a case. Fields that were added since are thus no break. */
export function digestsOf(pairs, fields) {
  const digestOf = (field) => {
    const hash = createHash("sha1");
    for (const [, value] of pairs) {
      const leaf = fieldOf(value, field);
      if (ArrayBuffer.isView(leaf)) hash.update(`${leaf.constructor.name} ${leaf.length}`).update(leaf);
      else hash.update(JSON.stringify([leaf], exactly));
    }
    return hash.digest("hex").slice(0, 8);
  };
  return Object.fromEntries(fields.map((field) => [field, digestOf(field)]));
}
