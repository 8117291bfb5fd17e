export { momentAt, type RatMoment, type RatPlan, type RatRecord, type RecordedRun } from "./record.ts";
export { bestRun, ratCatalogue, recordRun, replayRun, runBot } from "./runs.ts";
export { type Decision, type RatBot, type RatGame, startBot, startGame } from "./stepping.ts";
export type * from "./types.ts";
