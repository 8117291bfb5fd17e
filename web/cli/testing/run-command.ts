import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MazelabError } from "../../engine/errors.ts";
import { limitError, type Run, type RunError } from "../../engine/python/protocol.ts";
import { endGroup, spawnGroup } from "../process-group.ts";

const inputName = "input.txt";
const mostMegabytes = 64;
/** The answer comes last, so only the end of the output is kept. It holds a path across the largest puzzle. */
const charactersKept = 2_000_000;
/** How long to wait for the rest of the output, which a process that has left its group may hold open. */
const msToDrain = 1000;

/** The command runs in another folder, so the files that it names are given by their whole paths. */
function located(word: string, index: number, inputPath: string): string {
  const isOnPath = index === 0 && !/[/\\]/.test(word);
  const isFile = word !== "" && word !== inputName && !isOnPath && existsSync(word);
  return isFile ? resolve(word) : word.replaceAll("{}", () => inputPath);
}

function crashOf(
  { exitCode, signalCode }: ChildProcess,
  output: string,
  complaint: string,
): RunError | undefined {
  // A `void main` returns any status, and some programs exit with 1 after printing that there is no way.
  if (exitCode === 0 || (!signalCode && output.trim() && !complaint.trim())) return undefined;
  const lines = complaint.trim().split("\n");
  const said = lines.findLast((line) => /^\S*(error|exception)\b|panic/i.test(line)) ?? lines.at(-1);
  const ending = signalCode ? `it was ended by ${signalCode}` : `it exited with status ${exitCode}`;
  const [, line] = [...complaint.matchAll(/^ {2}File "(?!.*\/lib\/python).*", line (\d+)/gm)].at(-1) ?? [];
  return {
    cause: "error",
    message: said?.trim().slice(0, 300) || ending,
    ...(line && { line: Number(line) }),
  };
}

async function outcomeOf(child: ChildProcess, seconds: number): Promise<Run> {
  const texts = { stdout: "", stderr: "" };
  let printed = 0;
  let error: RunError | undefined;
  const stop = (why: RunError): void => ((error ??= why), endGroup(child));
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      texts[name] += text;
      if (texts[name].length > 2 * charactersKept) texts[name] = texts[name].slice(-charactersKept);
      if ((printed += text.length) > mostMegabytes * 1e6)
        stop({ cause: "output", message: `it printed more than ${mostMegabytes} MB` });
    });
  }
  const closed = new Promise((done) => child.once("close", done));
  const timer = setTimeout(() => stop(limitError("time", seconds)), 1000 * seconds);
  await once(child, "exit").finally(() => clearTimeout(timer));
  await Promise.race([closed, sleep(msToDrain, undefined, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  return { output: texts.stdout, error: error ?? crashOf(child, texts.stdout, texts.stderr) };
}

/**
 * Runs a command with the user's own rights, in a scratch folder. It gets the puzzle on standard input, as
 * `input.txt`, and by its path in place of `{}`.
 */
export async function runCommand(command: string[], input: string, seconds: number): Promise<Run> {
  const scratch = mkdtempSync(join(tmpdir(), "mazelab-test-"));
  const [cwd, stdinPath] = [join(scratch, "work"), join(scratch, "stdin")];
  let child: ChildProcess | undefined;
  const cleanUp = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.once("exit", cleanUp);
  try {
    mkdirSync(cwd);
    for (const path of [join(cwd, inputName), stdinPath]) writeFileSync(path, input);
    const [file, ...rest] = command.map((word, index) => located(word, index, join(cwd, inputName)));
    const stdin = openSync(stdinPath, "r");
    // With a fixed hash seed, Python's sets of strings are in the same order in every run.
    const env = {
      PYTHONHASHSEED: "0",
      PYTHONDONTWRITEBYTECODE: "1",
      ...process.env,
      PWD: cwd,
      TMPDIR: scratch,
    };
    child = spawnGroup(file, rest, { cwd, env, stdio: [stdin, "pipe", "pipe"] });
    closeSync(stdin);
    return await outcomeOf(child, seconds);
  } catch (error) {
    if (child?.pid !== undefined || !(error instanceof Error)) throw error;
    const reasons = { ENOENT: "there is no such command", EACCES: "it is not executable" };
    const reason = Object.entries(reasons).find(([code]) => error.message.endsWith(code))?.[1];
    throw new MazelabError({
      code: "bad-command",
      message: `cannot run ${command[0]}: ${reason ?? error.message}`,
    });
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}
