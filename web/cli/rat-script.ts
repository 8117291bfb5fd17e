import { basename, dirname, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { MazelabError } from "../engine/errors.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { botFaultOf, botRequest } from "../engine/python/bot.ts";
import { type RatRun, type RulesOptions, startGame } from "../engine/rat/index.ts";
import type { RatGame } from "../engine/rat/stepping.ts";
import { BotHost, type ScriptReport } from "../engine/script/bot-host.ts";
import { limitFaults, limits, type ScriptFault } from "../engine/script/limits.ts";
import { counted } from "../ui/wording.ts";
import { readInput } from "./input.ts";
import { runInSystemPython } from "./python.ts";

export function isScript(bot: string | undefined): bot is string {
  return bot !== undefined && /[./\\]/.test(bot);
}

function failure(file: string, { message, line, column }: ScriptFault): MazelabError {
  const place = line ? `, line ${line}${column ? `, column ${column}` : ""}` : "";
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

async function playJavaScript(code: string, game: RatGame): Promise<ScriptReport> {
  const sandbox = await (await import("../engine/script/sandbox.ts")).Sandbox.create();
  return orKilled(() => sandbox.play(code, game));
}

async function playPython(code: string, game: RatGame, file: string): Promise<ScriptReport> {
  const host = new BotHost(game);
  const request = { ...botRequest(code, basename(file)), folder: dirname(resolve(file)) };
  const run = await runInSystemPython({ ...request, host: (line) => host.answer(line) });
  return { ...host.report, fault: host.isDismissed ? undefined : botFaultOf(run) };
}

/** Lets the bot in a JavaScript or Python file play. Its log goes to standard error, unless `isQuiet`. */
export async function runScript(
  puzzle: Puzzle,
  file: string,
  { rules, isQuiet }: RulesOptions & { isQuiet?: boolean },
): Promise<RatRun & { bot: string }> {
  const code = new TextDecoder().decode(await readInput(file));
  const game = startGame(puzzle, { rules });
  try {
    const { log, unlogged, fault } = await (/\.py$/i.test(file) ? playPython : playJavaScript)(
      code,
      game,
      file,
    );
    const showsLog = !isQuiet || fault;
    for (const { time, text } of showsLog ? log : []) console.error(`[${time}] ${text}`);
    if (showsLog && unlogged > 0)
      console.error(`The log is full: ${counted(unlogged, "more entry", "more entries")} left out.`);
    if (fault) throw failure(file, fault);
    return { ...game.run(), bot: basename(file) };
  } finally {
    game.dispose();
  }
}
