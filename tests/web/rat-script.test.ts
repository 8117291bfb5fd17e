import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { starterBot } from "../../web/app/rat/starter-bot.ts";
import { createEngine, replayRun, startGame } from "../../web/engine/index.ts";
import { limits } from "../../web/engine/script/limits.ts";
import { Sandbox } from "../../web/engine/script/sandbox.ts";
import { mazelab } from "./support/cli.ts";

const engine = await createEngine();

async function play(code, maze = "SC.C.E", rules = { limit: "none" }) {
  const puzzle = typeof maze === "string" ? engine.open(maze, { kind: "rat" }) : engine.generate(maze);
  const game = startGame(puzzle, { rules });
  const report = (await Sandbox.create()).play(code, game);
  const run = game.run();
  expect(replayRun(puzzle, run.actions, { rules }).score).toBe(run.score);
  game.dispose();
  puzzle.dispose();
  return { ...run, ...report, said: report.log.map(({ text }) => text) };
}

describe("a bot in JavaScript", () => {
  test("senses and acts by the rules, and its log keeps the time", async () => {
    const { actions, log, fault } = await play(`
      rat.log(rat.width, rat.height, rat.cheese, rat.rules.eatPoints, rat.look());
      rat.log(rat.move("north"), rat.smell(), rat.move("east"), rat.grab(), rat.grab());
      console.log(rat.x, rat.y, rat.carrying, rat.look().here, new Set([1]));
      for (let i = 0; i < 4; i++) rat.move("east");
      rat.log(rat.drop(), rat.eat(), rat.exit());`);
    expect(fault).toBeUndefined();
    expect(actions).toBe("NsEggEEEEdex");
    expect(log).toEqual([
      {
        time: 0,
        text: '6 1 2 1000 {"here":"start","north":"wall","east":"cheese","south":"wall","west":"wall"}',
      },
      { time: 5, text: "false 1 true true false" },
      { time: 5, text: "1 0 true open [1]" },
      { time: 12, text: "true false true" },
    ]);
  });

  test.each([1, 2, 3])("the starter eats every piece and exits in maze %i", async (seed) => {
    const run = await play(starterBot, { generator: "rat", width: 21, height: 15, seed }, {});
    expect(run).toMatchObject({ exited: true, fault: undefined });
    expect(run.said).toContain("Yum! 0 to go");
  });

  test("the starter stops where the exit is walled off", async () => {
    expect(await play(starterBot, "S.C#E")).toMatchObject({ actions: "EEeWW", fault: undefined });
  });

  test("ends with the game, without a fault, even if it catches errors", async () => {
    const run = await play(`for (;;) try { rat.move("west") } catch {}`, "S.E", { limit: 4 });
    expect([run.actions, run.fault]).toEqual(["WWW", undefined]);
  });

  test("finds no host, and starts afresh with the same random numbers", async () => {
    const code = `rat.log(typeof fetch, typeof process, typeof require, typeof postMessage, typeof kept);
      globalThis.kept = 1; rat.log(Math.random(), Math.random());`;
    const [first, second] = [await play(code), await play(code)];
    expect(second.said).toEqual([Array(5).fill("undefined").join(" "), first.said[1]]);
    expect(new Set(first.said[1].split(" ")).size).toBe(2);
  });

  test.each([
    ["\nlet a = ;", "error", 2, /^SyntaxError/],
    ["\n\nrat.fly()", "error", 3, /^TypeError/],
    ['\nrat.move("up")', "error", 2, /takes "north".* not "up"/],
    ["async function main() {\nawait 1;\nnothing();\n}\nmain()", "error", 3, /'nothing' is not defined/],
    ["throw 3", "error", undefined, /threw 3/],
    ["function f() {\n  f();\n}\nf()", "stack", 2, /nested too deeply/],
    ["JSON.parse('['.repeat(1e6))", "stack", undefined, /nested too deeply/],
    ["const all = [];\nfor (;;) all.push(new ArrayBuffer(1e6))", "memory", 2, /64 MB/],
    ["\nrat.smell();\nfor (;;) try { for (;;); } catch {}", "time", undefined, /endless loop/],
  ])("%j is a fault", async (code, cause, line, message) => {
    const { fault } = await play(code);
    expect([fault.cause, fault.line, fault.message]).toEqual([cause, line, expect.stringMatching(message)]);
  });

  const failing = "async function f() {\nawait 1;\nnothing();\n}\n";

  test.each([
    'f(); rat.log("begun")',
    "const running = f();",
    "void f()",
    "f().then(() => 1); 0",
    "(async () => { await f(); })(); 0",
    "[1].forEach(async () => { await f(); })",
    "[1].forEach(() => f())",
    "class Bot { async run() { return f(); } }\nnew Bot().run(); 0",
    "Promise.all([f()]); 0",
  ])("an error in an async function is a fault after %j", async (start) => {
    expect((await play(failing + start)).fault).toMatchObject({
      line: 3,
      message: "ReferenceError: 'nothing' is not defined",
    });
  });

  test.each([
    "f().catch(() => rat.smell())",
    "(async () => { try { await f(); } catch { rat.smell(); } })()",
    "const p = f(); (async () => { await 1; await 2; await 3; await p.catch(() => rat.smell()); })()",
    "Promise.allSettled([f()]).then(() => rat.look?.().here.at(0) && rat.smell())",
  ])("an error that %j handles is none", async (start) => {
    expect(await play(failing + start)).toMatchObject({ actions: "s", fault: undefined });
  });

  test("a fault has the same column in code that makes promises", async () => {
    const code = "rat.look();\nrat.log(rat.look(), rat.smell()); rat.fly(rat.look());";
    expect((await play(`${code} // async`)).fault).toEqual((await play(code)).fault);
  });

  test("its log is bounded", async () => {
    const { log, unlogged } = await play(`for (let i = 0; i < 2010; i++) rat.log("x".repeat(600))`);
    expect([log.length, unlogged, log[0].text.length]).toEqual([2000, 10, limits.entryLength + 1]);
  });
});

describe("mazelab rat --bot FILE.js", () => {
  const folder = mkdtempSync(join(tmpdir(), "mazelab-bot-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "my-bot.js");
  const run = (code, ...flags) => (
    writeFileSync(file, code),
    mazelab(["rat", "-", "--bot", file, ...flags], "S..C..E")
  );

  test("prints the bot's row, and its log on standard error", () => {
    const { status, stdout, stderr } = run(starterBot, "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      bot: "my-bot.js",
      score: 5979,
      best: 7478,
      actions: "EEEeEEEx",
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining("[4] Yum! 0 to go")]);
  });

  test.each([
    ["\nrat.jump()", [], /my-bot\.js, line 2, column \d+: TypeError/],
    ["Array.prototype.indexOf.call({ length: 2 ** 52 }, 1)", [], /endless loop/],
    ["", ["--without", "stop-early"], /no switches/],
  ])("%j %j fails with status 2 and one line", (code, flags, message) => {
    const { status, stderr } = run(code, ...flags);
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
  });

  test("names a file that is missing", () => {
    expect(mazelab(["rat", "-", "--bot", "absent.js"], "S.E").stderr).toMatch(/cannot read absent\.js/);
  });
});
