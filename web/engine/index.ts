import { parseDot } from "./dot.ts";
import { provideImageDecoders } from "./image-decoders.ts";
import { dotParser, tmxParser } from "./source.ts";
import { parseTmx } from "./tmx.ts";
import { provideWordList } from "./word-list.ts";

provideImageDecoders();
provideWordList();
dotParser.parse = parseDot;
tmxParser.parse = parseTmx;

export type {
  Board,
  BoardOf,
  GraphBoard,
  GridBoard,
  HillBoard,
  KindName,
  LadderBoard,
  LockBoard,
  MazeBoard,
  NamedBoard,
  Place,
  Point,
  TilesBoard,
} from "./boards.ts";
export type { Difficulty, Level } from "./difficulty.ts";
export type { Answer, Cause, Check, CheckOptions, Misreading, Progress, Walk } from "./check.ts";
export { createEngine, type Engine, type Source } from "./engine.ts";
export { MazelabError } from "./errors.ts";
export type { Estimates } from "./estimates.ts";
export { type GenerateOptions, type GeneratorName, generators } from "./generators.ts";
export { decodeLink, encodeLink, isLink, openLink } from "./links/index.ts";
export { algorithms, heuristics } from "./options.ts";
export type { Algorithm, Moves, OpenOptions, Reading, SolveOptions } from "./options.ts";
export type { Problem } from "./problems.ts";
export { type Facets, type Hazard, hazardAt, type Hazards } from "./rules.ts";
export type { Puzzle } from "./puzzle.ts";
export * from "./rat/index.ts";
export type { Batch, Result } from "./result.ts";
export { runScenarios, type Scenario, type ScenarioResult } from "./scenarios.ts";
export type { Linkable, Linked, Scene, Setting } from "./scene.ts";
export { type EventLog, events } from "./event-log.ts";
export { type Label, labelAt, never, type Trace, wayAt } from "./trace.ts";
