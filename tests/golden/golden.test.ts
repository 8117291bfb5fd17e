// The built library and command against the record of the release. A hash says only which field changed: with
// MAZELAB_RELEASE set to the folder of the built release, a failure shows the first input that differs, and how.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { casesOf, digestsOf, fieldOf, fixtureUrl } from "./golden.js";

const recorded = JSON.parse(readFileSync(fixtureUrl, "utf8"));
const cases = await casesOf(fileURLToPath(new URL("../..", import.meta.url)));

async function showDifference(name, pairs, fields) {
  const released = await (await casesOf(process.env.MAZELAB_RELEASE))[name]();
  const view = (value) => Object.fromEntries(fields.map((field) => [field, fieldOf(value, field)]));
  for (const [index, [label, value]] of released.entries())
    expect(view(pairs[index][1]), label).toEqual(view(value));
}

test("every case has a record", () => expect(Object.keys(cases)).toEqual(Object.keys(recorded)));

test.each(Object.keys(recorded))("%s", async (name) => {
  const pairs = await cases[name]();
  const digests = digestsOf(pairs, Object.keys(recorded[name]));
  const changed = Object.keys(digests).filter((field) => digests[field] !== recorded[name][field]);
  if (changed.length > 0 && process.env.MAZELAB_RELEASE) await showDifference(name, pairs, changed);
  expect(changed).toEqual([]);
});
