import { spawnSync } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { Grounds } from "./support/arena.ts";
import { cliPath, mazelab } from "./support/cli.ts";

const grounds = new Grounds();
afterAll(() => grounds.close());

const codes = "\x1b]0;title\x07\r\x9b2J";
const control = /(?!\n)\p{Cc}/u;
const maze = grounds.file(`a${codes}.txt`, "S..E\n....");

test("escape codes in names, logs, flags and titles are spelt out", () => {
  const bot = grounds.file("bot.js", `rat.log(${JSON.stringify(codes)}); throw ${JSON.stringify(codes)};`);
  const runs = [
    ["rat", maze],
    ["rat", maze, "--bot", bot],
    ["solve", `missing${codes}`],
    ["solve", `--${codes}`],
  ];
  for (const args of runs) {
    const { stdout, stderr } = mazelab(args);
    expect(stdout + stderr).toContain("\\u001b]0;title\\u0007\\u000d\\u009b2J");
    expect(stdout + stderr).not.toMatch(control);
  }
  const { stdout } = mazelab(["render", maze, "--title", codes.replace("\r", ""), "--out", "-"]);
  expect(stdout).toContain("0;title");
  expect(stdout).not.toMatch(control);
});

test("JSON spells them out too, and keeps its meaning", () => {
  const { stdout } = mazelab(["rat", maze, "--json"]);
  expect(stdout).not.toMatch(control);
  expect(JSON.parse(stdout).maze).toBe(`a${codes}`);
});

test("a terminal is shown progress while the thread is blocked, and the line goes before the output", () => {
  const bot = grounds.file("slow.js", "while (true);");
  const inTerminal = "import pty, sys; pty.spawn(sys.argv[1:])";
  const { stdout } = spawnSync(
    "python3",
    ["-c", inTerminal, process.execPath, cliPath, "rat", maze, "--bot", bot],
    {
      encoding: "utf8",
      env: { ...process.env, TERM: "xterm" },
    },
  );
  const drawn = stdout.split("\r\x1b[K");
  expect(drawn).toContainEqual(expect.stringMatching(/^mazelab rat: working… \d+ s$/));
  expect(drawn.at(-1)).toMatch(/^mazelab: .*slow\.js/);
});
