import { fstatSync, readdirSync, rmSync, unlink, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    // Another user's process may not be signalled, but it exists.
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

/**
 * Claims an open file for as long as this process lives, and gives the id of another process that holds it, if one
 * does. Node has no file locks, so each claim is an empty file named after the inode and the process. It is written
 * before the others are read, so two processes never both win, and the claim of a killed one counts for nothing.
 */
export function claimFile(descriptor: number): number | undefined {
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  const prefix = `mazelab-claim-${dev}-${ino}-`;
  const own = join(tmpdir(), prefix + process.pid);
  writeFileSync(own, "");
  process.once("exit", () => rmSync(own, { force: true }));
  for (const name of readdirSync(tmpdir()).filter((entry) => entry.startsWith(prefix))) {
    const processId = Number(name.slice(prefix.length));
    if (!isRunning(processId)) unlink(join(tmpdir(), name), () => {});
    else if (processId !== process.pid) return processId;
  }
  return undefined;
}
