import { runScenarios, type Scenario, type ScenarioResult } from "../scenarios.ts";
import type { JobContext } from "./job.ts";
import type { Question } from "./solving.ts";

const batchSize = 20;

export function readScenarios(
  { engine }: JobContext,
  { source }: { source: string | Uint8Array },
): Scenario[] {
  return engine.readScenarios(source);
}

export function runAllScenarios(
  { open, progress }: JobContext,
  { board, options, scenarios }: Question & { scenarios: Scenario[] },
): ScenarioResult[] {
  const map = open(board);
  const results: ScenarioResult[] = [];
  while (results.length < scenarios.length) {
    progress(results.length);
    results.push(...runScenarios(map, scenarios.slice(results.length, results.length + batchSize), options));
  }
  return results;
}
