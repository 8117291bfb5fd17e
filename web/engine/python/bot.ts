import { limitFaults, limits, type ScriptFault } from "../script/limits.ts";
import { languageOf } from "./language.ts";
import type { Run, RunRequest } from "./protocol.ts";

/** A bot of a few plain calls is the same in both languages, and counts as JavaScript. */
export function isPythonBot(code: string): boolean {
  const language = languageOf(code);
  return language === "python" || (!language && /^\s*(#[^!]|(for \w+ in|while \w|if \w).*:)/m.test(code));
}

export function botRequest(source: string, name = "bot.py"): RunRequest {
  return { source, name, input: "", seconds: limits.seconds };
}

export function botFaultOf({ error }: Run): ScriptFault | undefined {
  if (!error) return undefined;
  const { cause, message, line } = error;
  return cause === "time" ? { ...limitFaults.time, line } : { cause: "error", message, line };
}
