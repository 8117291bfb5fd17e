// `mazelab test` on the programs of tests/programs, each correct and with its planted bugs. One Python serves every
// run. ONLY keeps the programs whose name it matches, and SEED chooses the test puzzles.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { median, printTable } from "./support/measure.js";

export default async function () {
  const { module } = await runnerImport(fileURLToPath(new URL("../web/support/tester.ts", import.meta.url)));
  const { corpus, startPython, testPython } = module;
  const python = startPython();
  const seed = Number(process.env.SEED ?? 1);
  /** @type {{ folder: string, isBug: boolean, size: number | undefined, runs: number }[]} */
  const results = [];
  for (const { name, source, options, bugs } of corpus) {
    if (!new RegExp(process.env.ONLY ?? "").test(name)) continue;
    for (const bug of [undefined, ...bugs]) {
      const { failure, runs } = await testPython(python, bug?.source ?? source, { ...options, seed });
      if (!bug !== !failure)
        console.log(
          bug
            ? `Missed: ${name}, ${bug.name}`
            : `False alarm: ${name}, ${failure.cause}\n${failure.trial.input.slice(0, 300)}`,
        );
      results.push({ folder: name.split("/")[0], isBug: !!bug, size: failure?.trial.size, runs });
    }
  }
  python.stop();

  const summarize = (/** @type {typeof results} */ some) => {
    const bugs = some.filter(({ isBug }) => isBug);
    const sizes = bugs.flatMap(({ size }) => size ?? []);
    return {
      programs: some.length - bugs.length,
      "false alarms": some.filter(({ isBug, size }) => !isBug && size).length,
      bugs: bugs.length,
      caught: sizes.length,
      "median size": median(sizes),
      largest: Math.max(...sizes),
      "median runs": median(bugs.map(({ runs }) => runs)),
    };
  };
  const folders = [...new Set(results.map(({ folder }) => folder))];
  const rows = folders.map((name) => [name, summarize(results.filter(({ folder }) => folder === name))]);
  const title = "Sizes are cells inside any frame, or the items of a list";
  printTable(title, Object.fromEntries([...rows, ["all", summarize(results)]]), { mean: false });
}
