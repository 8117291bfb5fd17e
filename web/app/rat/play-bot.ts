import { MazelabError } from "../../engine/errors.ts";
import { botFaultOf, botRequest, isPythonBot } from "../../engine/python/bot.ts";
import type { ScriptedRun, ScriptRequest } from "../../engine/script/worker.ts";
import type { EngineClient } from "../../engine/worker/client.ts";
import { loadSandbox } from "../load-sandbox.ts";
import { runScript } from "./script-runner.ts";

/** Plays a user's bot, in the language that it is written in. */
export async function playBot(
  client: EngineClient,
  { code, ...question }: ScriptRequest,
  signal: AbortSignal,
): Promise<ScriptedRun> {
  if (!isPythonBot(code)) return runScript({ ...question, code }, signal);
  // A maze that cannot be played is refused before Python is loaded.
  await client.run("ratPlay", { ...question, actions: "" }, { signal });
  const { runInSandbox } = await loadSandbox();
  const { played, ...run } = await runInSandbox({ ...botRequest(code), game: question }, signal);
  const fault = botFaultOf(run);
  if (!played) {
    const message = fault?.message ?? "the bot could not be run";
    throw new MazelabError({ code: fault?.cause === "time" ? "bot-time" : "bot-stopped", message });
  }
  // The score is that of the actions, replayed where the bot cannot reach.
  const { actions, log, unlogged, isDismissed } = played;
  const replayed = await client.run("ratPlay", { ...question, actions }, { signal });
  return { ...replayed, log, unlogged, fault: isDismissed ? undefined : fault };
}
