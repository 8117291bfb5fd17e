// Records what a release does: node tests/golden/record.js FOLDER, where FOLDER is a built checkout of it.
import { writeFileSync } from "node:fs";
import { casesOf, digestsOf, fieldsOf, fixtureUrl } from "./golden.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder of a built release.");

const lines = [];
for (const [name, run] of Object.entries(await casesOf(folder))) {
  const pairs = await run();
  const fields = [...new Set(pairs.flatMap(([, value]) => fieldsOf(value)))].toSorted();
  const refused = pairs.filter(([, value]) => value.refused).length;
  console.error(`${name}: ${pairs.length} values, of which ${refused} are errors`);
  lines.push(`${JSON.stringify(name)}: ${JSON.stringify(digestsOf(pairs, fields))}`);
}
writeFileSync(fixtureUrl, `{\n${lines.join(",\n")}\n}\n`);
