import { createEngine } from "../engine.ts";
import { type ErrorDetails, MazelabError } from "../errors.ts";
import type { RatQuestion } from "../jobs/rat.ts";
import type { RecordedRun } from "../rat/record.ts";
import { recordRun } from "../rat/runs.ts";
import { startGame } from "../rat/stepping.ts";
import type { ScriptReport } from "./bot-host.ts";
import { Sandbox } from "./sandbox.ts";

export interface ScriptRequest extends RatQuestion {
  code: string;
}

export type ScriptedRun = RecordedRun & ScriptReport;

export type ScriptReply =
  | { type: "playing" }
  | { type: "played" }
  | { type: "done"; run: ScriptedRun }
  | { type: "refused"; error: ErrorDetails };

const loading = createEngine();

const reply = (message: ScriptReply): void => postMessage(message);

async function play({ board, rules, code }: ScriptRequest): Promise<ScriptedRun> {
  const [engine, sandbox] = await Promise.all([loading, Sandbox.create()]);
  const puzzle = engine.open(board);
  let game;
  try {
    game = startGame(puzzle, { rules });
    reply({ type: "playing" });
    const report = sandbox.play(code, game);
    reply({ type: "played" });
    return { ...recordRun(puzzle, { actions: game.run().actions, rules }), ...report };
  } finally {
    game?.dispose();
    puzzle.dispose();
  }
}

addEventListener("message", async ({ data }: MessageEvent<ScriptRequest>) => {
  try {
    reply({ type: "done", run: await play(data) });
  } catch (error) {
    const { code, message } =
      error instanceof MazelabError
        ? error
        : { code: "bot-stopped", message: `the bot could not be run (${error})` };
    reply({ type: "refused", error: { code, message } });
  }
});
