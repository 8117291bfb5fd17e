import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cliPath, mazelab } from "./cli.ts";

/** A folder of mazes, and the arenas started on them, all cleared away by `close`. */
export class Grounds {
  folder = mkdtempSync(join(tmpdir(), "mazelab-arena-"));
  #arenas = [];

  file(name, text) {
    const path = join(this.folder, name);
    if (text !== undefined) writeFileSync(path, text);
    return path;
  }

  generated(name, size, seed) {
    return this.file(`${name}.txt`, mazelab(["generate", "rat", "--size", size, "--seed", `${seed}`]).stdout);
  }

  async arena(...args) {
    const port = args.includes("--port") ? [] : ["--port", "0"];
    const child = spawn(process.execPath, [cliPath, "arena", ...port, ...args], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(child, "exit");
    const kill = () => (child.kill("SIGKILL"), ended);
    this.#arenas.push(kill);
    const output = String((await Promise.race([once(child.stdout, "data"), ended]))[0]);
    const [url] = /http:\S+/.exec(output);
    return { url, port: new URL(url).port, output, kill, as: (key) => client(url, key) };
  }

  async close() {
    await Promise.all(this.#arenas.map((kill) => kill()));
    rmSync(this.folder, { recursive: true });
  }
}

const routes = { g: "grab", e: "eat", d: "drop", s: "smell", x: "exit" };
const directions = { N: "NORTH", E: "EAST", S: "SOUTH", W: "WEST" };

function client(url, key) {
  const send = async (path, request = {}) => {
    const response = await fetch(`${url}/v1${path}`, {
      ...request,
      headers: { "X-API-KEY": key, ...request.headers },
    });
    return {
      status: response.status,
      type: response.headers.get("content-type"),
      body: await response.json(),
    };
  };
  const post = (path, body, headers) => send(path, { method: "POST", body: JSON.stringify(body), headers });
  return {
    send,
    post,
    get: async (path) => (await send(path)).body,
    /** The reply to the last of the letters. */
    async act(mazeId, letters) {
      let reply;
      for (const letter of letters)
        reply = await post(`/rat/${routes[letter] ?? "move"}`, { mazeId, direction: directions[letter] });
      return reply;
    },
  };
}

const linesOf = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Unlike `mazelab`, this leaves the test's own servers free to answer. */
export function play(url, key, ...args) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [cliPath, "play", "--url", url, "--key", key, "--json", ...args],
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, rows: linesOf(stdout), stderr }),
    ),
  );
}

/** What `mazelab rat` scores, in the form that `play` prints. */
export function offline(...args) {
  return linesOf(mazelab(["rat", ...args, "--json"]).stdout).map(
    ({ best: _best, upperBound: _bound, ...row }) => row,
  );
}
