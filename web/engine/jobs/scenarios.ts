import { runScenarios, type Scenario, type ScenarioResult } from "../scenarios.ts";
import type { Workshop } from "./job.ts";
import type { Question } from "./solving.ts";

const batchSize = 20;

export function readScenarios({ engine }: Workshop, { source }: { source: string | Uint8Array }): Scenario[] {
  return engine.readScenarios(source);
}

export function runAllScenarios(
  { open, progress }: Workshop,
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
