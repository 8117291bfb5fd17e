import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { MazelabError } from "../engine/errors.ts";
import {
  completed,
  limitError,
  msUntilKilled,
  readReply,
  type Run,
  type RunRequest,
} from "../engine/python/protocol.ts";
import { packageFiles, packageName } from "../engine/python/sources.ts";
import { spawnGroup } from "./process-group.ts";

export const python = process.env.MAZELAB_PYTHON ?? (process.platform === "win32" ? "python" : "python3");

let installed: string | undefined;

/** A folder that holds the recorder and the runs' working folders, until this process ends. */
function install(): string {
  const home = mkdtempSync(join(tmpdir(), "mazelab-python-"));
  process.once("exit", () => rmSync(home, { recursive: true, force: true }));
  mkdirSync(join(home, packageName));
  for (const [name, source] of Object.entries(packageFiles))
    writeFileSync(join(home, packageName, name), source);
  return home;
}

/**
 * Runs a program in the system's Python, with the user's own rights, in an empty working folder. It may import
 * the modules that lie in `folder`. With a `host`, it is a rat's bot, and the host answers each of its lines.
 */
export async function runInSystemPython(
  request: RunRequest & { folder?: string; interpreter?: string; host?: (line: string) => string },
  signal?: AbortSignal,
): Promise<Run> {
  const home = (installed ??= install());
  const { folder, interpreter = python, host } = request;
  const whole = { ...completed(request), folder, isBot: host !== undefined };
  const cwd = await mkdtemp(join(home, "run-"));
  const files = [`${cwd}.request`, `${cwd}.reply`];
  try {
    await writeFile(files[0], JSON.stringify(whole));
    const paths = [home, process.env.PYTHONPATH ?? []].flat();
    const child = spawnGroup(interpreter, ["-m", packageName, ...files], {
      cwd,
      // Sets of strings are then in the same order in every run.
      env: { ...process.env, PYTHONPATH: paths.join(delimiter), PYTHONHASHSEED: "0" },
      stdio: host ? "pipe" : ["ignore", "ignore", "pipe"],
      timeout: msUntilKilled(whole),
      killSignal: "SIGKILL",
      signal,
    });
    let complaint = "";
    if (host && child.stdout) {
      // A bot that has been killed reads no more.
      child.stdin?.on("error", () => {});
      createInterface(child.stdout).on("line", (line) => child.stdin?.write(`${host(line)}\n`));
    }
    child.stderr?.on("data", (text) => (complaint = (complaint + text).slice(-500)));
    await once(child, "exit").catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
      const message = `cannot run ${interpreter}: install Python 3.9 or newer, or name it in MAZELAB_PYTHON`;
      throw new MazelabError({ code: "no-python", message });
    });
    const reply = await readFile(files[1], "utf8").catch(() => "");
    if (reply) return readReply(reply, whole.seconds);
    if (child.killed) return { output: "", error: limitError("time", whole.seconds) };
    const why = complaint.trim().split("\n").at(-1) || (child.signalCode ?? `status ${child.exitCode}`);
    if (why === "MemoryError") return { output: "", error: limitError("memory", whole.seconds) };
    return { output: "", error: { cause: "error", message: `Python stopped: ${why}` } };
  } finally {
    await Promise.all([cwd, ...files].map((path) => rm(path, { recursive: true, force: true })));
  }
}
