// Programs in the styles that people write, each correct as it stands. A folder is named after the problem or
// the kind that its programs solve. Comments at the end of a program say more:
//   # part: 1       the only part that it answers
//   # slow: true    it takes too long on puzzles of full size
//   # bug: [the fault's kind, a piece of the line to blame, a piece of the source, what replaces it]
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = dirname(fileURLToPath(import.meta.url));

function plant(correct, [kind, blamed, right, wrong]) {
  if (correct.split(right).length !== 2) throw new Error(`${right} must occur once`);
  const source = correct.replace(right, () => wrong);
  const line = source.split("\n").findIndex((text) => text.includes(blamed)) + 1;
  if (line === 0) throw new Error(`no line has ${blamed}`);
  return { name: `${right} → ${wrong}`.replace(/\s+/g, " "), source, kind, line };
}

function read(name) {
  const text = readFileSync(join(folder, name), "utf8");
  const notes = [...text.matchAll(/^# (\w+): (.*)$/gm)].map(([, key, value]) => [key, JSON.parse(value)]);
  const source = `${text.slice(0, text.search(/^# \w+: /m)).trimEnd()}\n`;
  const { part, slow = false } = Object.fromEntries(notes);
  const subject = dirname(name);
  return {
    name,
    source,
    slow,
    options: { ...(subject.includes("-") ? { problem: subject } : { kind: subject }), ...(part && { part }) },
    bugs: notes.filter(([key]) => key === "bug").map(([, bug]) => plant(source, bug)),
  };
}

export const corpus = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".py"))
  .sort()
  .map(read);
