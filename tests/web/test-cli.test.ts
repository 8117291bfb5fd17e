import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { starterBot, starterBotInPython } from "../../web/app/rat/starter-bot.ts";
import { compareScores } from "../../web/engine/rat/comparison.ts";
import { cliPath } from "./support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "mazelab-cli-test-"));
const scratch = join(folder, "scratch");
mkdirSync(scratch);
afterAll(() => rmSync(folder, { recursive: true }));

const setting = { cwd: folder, env: { ...process.env, TMPDIR: scratch }, encoding: "utf8" };
const mazelab = (...words) => spawnSync(process.execPath, [cliPath, ...words], setting);
const testMaze = (...words) => JSON.parse(mazelab("test", "--kind", "maze", "--json", ...words).stdout);

function save(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}

function isRunning(pidFile) {
  const pid = readFileSync(join(folder, pidFile), "utf8").trim();
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], setting).stdout);
}

test("a command gets the puzzle in three ways, and its failure is shrunk and linked", () => {
  const script = save("same.sh", 'cmp -s - input.txt && cmp -s "$1" input.txt && echo 77; touch litter');
  const { status, stdout } = mazelab("test", "--kind", "maze", "--", "sh", script, "{}");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^A wrong answer on this puzzle:\n\n[SE]\n?[SE]\n\nThe program gives 77\. The right answer is 1\./,
  );
  expect(JSON.parse(mazelab("solve", stdout.trim().split("\n").at(-1), "--json").stdout).cost).toBe(1);
  expect(readdirSync(scratch)).toEqual([]);
  expect(existsSync(join(folder, "litter"))).toBe(false);
});

test("a crash, a flood and an endless run are each a failure, and leave no process", () => {
  expect(testMaze("--", "sh", "-c", "echo 'ValueError: no' >&2; exit 3")).toMatchObject({
    passed: false,
    cause: "error",
    reason: expect.stringContaining("ValueError: no"),
  });
  const own = ["--input", save("least.txt", "SE\n")];
  expect(testMaze(...own, "--seconds", "60", "--", "yes").cause).toBe("output");
  const waits = `sleep 600 & echo $! > ${folder}/waits.pid; wait`;
  expect(testMaze(...own, "--seconds", "1", "--", "sh", "-c", waits).cause).toBe("time");
  expect(isRunning("waits.pid")).toBe(false);
});

test("Ctrl+C leaves no process and no file", async () => {
  const waits = `sleep 600 & echo $! > ${folder}/new.pid; mv ${folder}/new.pid ${folder}/stopped.pid; wait`;
  const words = ["test", "--kind", "lock", "--seconds", "100", "--", "sh", "-c", waits];
  const child = spawn(process.execPath, [cliPath, ...words], setting);
  await expect.poll(() => existsSync(join(folder, "stopped.pid")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  await expect.poll(() => isRunning("stopped.pid")).toBe(false);
  expect(readdirSync(scratch)).toEqual([]);
});

test("a LeetCode solution is called, though it has no main", () => {
  const file = save(
    "lock.py",
    "class Solution:\n    def openLock(self, deadends, target):\n        return 50\n",
  );
  const { stdout } = mazelab("test", "--problem", "leetcode-752", "--json", "--", "python3", file);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: false,
    got: 50,
    puzzle: expect.stringMatching(/^deadends/),
  });
});

test.each([
  [["--kind", "maze", "--", "no-such-command"], /cannot run no-such-command/],
  [["--", "true"], /--problem or --kind/],
  [["--kind", "castle", "--", "true"], /choose from maze, hill/],
  [["--kind", "maze"], /give the command/],
])("test %j is refused", (words, message) => {
  expect(mazelab("test", ...words)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a class gets a table, and CSV in which no cell is a formula", () => {
  save("class/=cmd.sh", "echo '@SUM(A1)'");
  save("class/bea/main.sh", "echo 77");
  save("class/notes.txt", "");
  const { status, stdout, stderr } = mazelab(
    "test",
    "--kind",
    "maze",
    "--each",
    "class",
    "--csv",
    "marks.csv",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/your own rights/);
  expect(stdout).toMatch(/bea +wrong answer +\d+ +1 +77\nnotes.txt +not run\n\n0 of 3 passed/);
  const csv = readFileSync(join(folder, "marks.csv"), "utf8");
  expect(csv).toContain(`"'=cmd.sh"`);
  expect(csv).toMatch(/"bea","wrong answer",.*"[SE]\n?[SE]","http/);
  expect(csv).not.toMatch(/(^|,)"[=+@]/m);
});

test("a bot in Python plays as the same one in JavaScript, and bots are compared on the same mazes", () => {
  const bots = [save("starter.py", starterBotInPython), save("starter.js", starterBot), "forager"];
  const { stdout } = mazelab(
    "rat",
    ...bots.flatMap((bot) => ["--bot", bot]),
    "--mazes",
    "3",
    "--size",
    "15x11",
    "--json",
  );
  const lines = stdout.trim().split("\n").map(JSON.parse);
  expect(lines[0]).toEqual({ ...lines[1], bot: "starter.py", exited: true });
  expect(lines[9]).toEqual({ bots: bots.slice(0, 2), mazes: 3, difference: 0, interval: [0, 0] });
  expect(lines[10].difference).toBeLessThan(0);
});

test("a Python bot's log and error reach the terminal", () => {
  const bot = save("bad.py", 'rat.smell()\nprint("at", rat.x)\nrat.move("up")\n');
  const { status, stderr } = mazelab("rat", "--bot", bot, "--mazes", "1");
  expect(status).toBe(2);
  expect(stderr).toMatch(/^\[1\] at 0\nmazelab: bad.py, line 3: TypeError: rat.move takes/);
});

test("the interval is that of a paired t-test", () => {
  // Student's own data on sleep, for which the interval is 0.700 to 2.460.
  const { difference, interval } = compareScores(
    [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4],
    [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2],
  );
  expect([difference, ...interval].map((figure) => figure.toFixed(3))).toEqual(["1.580", "0.700", "2.460"]);
});
