import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import { moveRules, type OpenOptions, type SolveOptions } from "../../engine/options.ts";
import { mapNameOf, runScenarios, type Scenario, type ScenarioResult } from "../../engine/scenarios.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { addReadingFlags, addSearchFlags, inputHelp } from "../flags.ts";
import { openInput, readInput } from "../input.ts";
import { printJson } from "../output.ts";

type Flags = OpenOptions & SolveOptions & { json?: boolean };

const mostListed = 20;

function findMap(scenFile: string, scenario: Scenario): string {
  const name = mapNameOf(scenario);
  const found = join(dirname(scenFile), name);
  if (existsSync(found)) return found;
  const message = `the map ${name} is not beside its queries: give its file after theirs`;
  throw new MazelabError({ code: "unreadable", message, line: scenario.line, column: 1 });
}

function printSummary(results: ScenarioResult[]): void {
  const wrong = results.filter(({ agrees }) => !agrees);
  for (const { line, from, to, cost, length, blocked } of wrong.slice(0, mostListed)) {
    const found = cost === null ? (blocked ?? "no way") : `cost ${formatNumber(cost)}`;
    console.log(`line ${line}: (${from.join(", ")}) to (${to.join(", ")}): ${found}, stated ${length}`);
  }
  if (wrong.length > mostListed) console.log(`…and ${formatNumber(wrong.length - mostListed)} more.`);
  const unjoined = results.filter(({ agrees, cost }) => agrees && cost === null).length;
  if (unjoined > 0) console.log(`No way, as a length of 0 states: ${counted(unjoined, "query", "queries")}.`);
  const expanded = results.reduce((sum, result) => sum + result.expanded, 0);
  console.log(
    `${formatNumber(results.length - wrong.length)} of ${counted(results.length, "query", "queries")} ` +
      `gave the stated length; ${counted(expanded, "cell")} expanded.`,
  );
}

async function scen(input: string, map: string | undefined, flags: Flags): Promise<void> {
  const engine = await createEngine();
  const byMap = new Map<string, Scenario[]>();
  for (const scenario of engine.readScenarios(await readInput(input))) {
    const key = map ?? mapNameOf(scenario);
    (byMap.get(key) ?? byMap.set(key, []).get(key)!).push(scenario);
  }
  let results: ScenarioResult[] = [];
  for (const scenarios of byMap.values()) {
    const { puzzle, options } = await openInput(engine, map ?? findMap(input, scenarios[0]), flags);
    results = results.concat(runScenarios(puzzle, scenarios, options));
    puzzle.dispose();
  }
  if (flags.json) results.forEach((result) => printJson(result));
  else printSummary(results);
  process.exitCode = results.every(({ agrees }) => agrees) ? 0 : 1;
}

export default function addScen(program: Command): void {
  const command = program
    .command("scen")
    .description("run the queries of a Moving AI .scen file, and compare each with its stated length")
    .argument("<queries>", inputHelp)
    .argument("[map]", "their map (default: the file that they name, in their folder)")
    .option("--moves <rule>", `${moveRules.join(", ")} (default: 8)`);
  addReadingFlags(addSearchFlags(command))
    .option("--json", "print a line of JSON for each query")
    .action(scen);
}
