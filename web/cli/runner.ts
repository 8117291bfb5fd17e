import type { Engine } from "../engine/engine.ts";
import { Performer } from "../engine/jobs/perform.ts";
import type { RunJob } from "../ui/pane.ts";

/** Runs the page's jobs on the command's own engine. */
export function runnerOn(engine: Engine): RunJob {
  return (name, input) => new Performer(engine).perform(name, input) as Promise<never>;
}
