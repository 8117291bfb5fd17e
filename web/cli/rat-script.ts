import { basename } from "node:path";
import { runInNewContext } from "node:vm";
import { MazelabError } from "../engine/errors.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { type RatRun, type RulesOptions, startGame } from "../engine/rat/index.ts";
import { limitFaults, limits, type ScriptFault } from "../engine/script/limits.ts";
import type { ScriptReport } from "../engine/script/sandbox.ts";
import { counted } from "../ui/wording.ts";
import { readInput } from "./input.ts";

export function isScript(bot: string | undefined): bot is string {
  return bot !== undefined && /[./\\]/.test(bot);
}

function failure(file: string, { message, line, column }: ScriptFault): MazelabError {
  const place = line ? `, line ${line}, column ${column}` : "";
  return new MazelabError({ code: "bot-failed", message: `${file}${place}: ${message}` });
}

/** Node's `vm` is here for its timeout alone: the sandbox is QuickJS. */
function orKilled(play: () => ScriptReport): ScriptReport {
  try {
    return runInNewContext("play()", { play }, { timeout: 1000 * limits.secondsUntilKilled });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return { log: [], unlogged: 0, fault: limitFaults.time };
  }
}

/** Lets the bot in a JavaScript file play. Its log goes to standard error. */
export async function runScript(
  puzzle: Puzzle,
  file: string,
  { rules }: RulesOptions,
): Promise<RatRun & { bot: string }> {
  const code = new TextDecoder().decode(await readInput(file));
  const sandbox = await (await import("../engine/script/sandbox.ts")).Sandbox.create();
  const game = startGame(puzzle, { rules });
  try {
    const { log, unlogged, fault } = orKilled(() => sandbox.play(code, game));
    for (const { time, text } of log) console.error(`[${time}] ${text}`);
    if (unlogged > 0)
      console.error(`The log is full: ${counted(unlogged, "more entry", "more entries")} left out.`);
    if (fault) throw failure(file, fault);
    return { ...game.run(), bot: basename(file) };
  } finally {
    game.dispose();
  }
}
