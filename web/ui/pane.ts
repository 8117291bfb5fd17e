import type { Place } from "../engine/boards.ts";
import type { JobInput, JobName, JobOutput } from "../engine/worker/protocol.ts";
import type { Picture } from "../render/picture.ts";
import type { LegendEntry } from "./board/legend-entry.ts";

/** Runs a job, in the page's worker or on the command's own engine. */
export type RunJob = <Name extends JobName>(name: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>;

/** One search or run, as it is exported. */
export interface Pane {
  /** The answer in words. */
  caption: string;
  steps: number;
  /** There is none for a puzzle that is not drawn as cells. */
  pictureAt?(step: number): Picture;
  /** Where the puzzle is no grid: the codes or words of the way that it has at a step. */
  chainAt?(step: number): Promise<string[]>;
  legendAt(step: number): LegendEntry[];
  path(): Place[];
}
