import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { completed, readReply } from "../../../web/engine/python/protocol.ts";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** One Python for many runs, which must be awaited in turn. */
export function startPython() {
  const env = { ...process.env, PYTHONPATH: pathOf("../../../web/engine/python"), PYTHONHASHSEED: "0" };
  const child = spawn("python3", ["-B", pathOf("python_server.py")], {
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async run(request) {
      child.stdin.write(`${JSON.stringify(completed(request))}\n`);
      return readReply((await replies.next()).value, request.seconds);
    },
    stop: () => child.stdin.end(),
  };
}
