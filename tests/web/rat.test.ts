import { describe, expect, test } from "vitest";
import {
  bestRun,
  momentAt,
  never,
  ratCatalogue,
  recordRun,
  replayRun,
  runBot,
  startBot,
  startGame,
} from "../../web/engine/index.ts";
import { hasData, listData, readData } from "./support/data.ts";
import { engine, errorOf, solve } from "./support/engine.ts";

const rules = { limit: "none" };
const bots = ratCatalogue(engine).bots.map(({ name }) => name);
const loop = "S..#C\n.#...\nC..#E\n";

describe("a rat's maze", () => {
  test("is a maze with cheese, and goes to a board and back", () => {
    const board = engine.open(loop).board();
    expect(board).toMatchObject({ kind: "rat", width: 5, start: [0, 0], goals: [[4, 2]] });
    expect(board.cheese.join(" ")).toBe("4,0 0,2");
    expect(engine.open(board).text()).toBe(loop);
  });

  test("solves to its best run", () => {
    const result = solve("SC.E", { rules });
    expect(result).toMatchObject({ found: true, cost: 3, score: 7487, actions: "EgEEdx", exact: true });
    expect(result.path.join(" ")).toBe("0,0 1,0 2,0 3,0");
    expect(solve("SC.#E")).toMatchObject({ found: false, cost: null, score: 995 });
  });

  test("labels a best run that is not exact", () => {
    const result = solve(`${"C".repeat(20)}${".".repeat(300)}SE`, { rules });
    expect(result).toMatchObject({ exact: false, caveat: expect.stringContaining(`${result.upperBound}`) });
    expect(result.upperBound).toBeGreaterThan(result.score);
  });

  test("may have no cheese", () => {
    expect(runBot(engine.open("S.....E")).score).toBe(4980);
    expect(solve("S.....E", { kind: "rat" }).score).toBe(4980);
  });

  test.each([
    [() => engine.open("S.C"), { code: "no-exit" }],
    [() => engine.open("S.CE\n...E"), { code: "two-exits", line: 2, column: 4 }],
    [() => engine.open("S.C.\n.?.E"), { code: "unknown-character", line: 2, column: 2 }],
    [() => engine.open('{"dimensions":{"horizontal":2,"vertical":1},"cells":[{},{}]}'), { code: "bad-json" }],
    [() => replayRun(engine.open(loop), "EEq"), { code: "unknown-action", column: 3 }],
    [() => replayRun(engine.open("S..E"), "EEExW"), { code: "already-exited" }],
    [() => replayRun(engine.open("S.E"), "ssss"), { code: "action-limit" }],
    [() => runBot(engine.open("S9E")), { code: "not-applicable" }],
    [() => runBot(engine.open(loop), { bot: "rambo" }), { code: "bad-option" }],
    [() => runBot(engine.open(loop), { switches: { fly: true } }), { code: "bad-option" }],
    [() => runBot(engine.open(loop), { rules: { eatpoints: 1 } }), { code: "bad-option" }],
    [() => runBot(engine.open(loop), { rules: { moveCost: -1 } }), { code: "bad-option" }],
  ])("refuses %s", (attempt, error) => {
    expect(errorOf(attempt)).toMatchObject(error);
  });
});

describe("a game", () => {
  test("is stepped action by action", () => {
    const game = startGame(engine.open("S.CE"), { rules: { ...rules, dropPoints: 100 } });
    expect(game.observation).toMatchObject({ here: "start", east: "open", north: "wall" });
    expect(game.act("N").success).toBe(false);
    expect(game.act("s").smelled).toBe(2);
    expect(errorOf(() => game.act("EE")).code).toBe("unknown-action");
    for (const action of "EEgE") game.act(action);
    expect(game.state()).toMatchObject({ position: [3, 0], carrying: true, over: false, limit: null });
    for (const action of "dx") game.act(action);
    expect(game.run()).toMatchObject({ score: 5085, actions: "NsEEgEdx", ledger: { other: { points: -6 } } });
    game.dispose();
    expect(errorOf(() => game.act("N")).code).toBe("disposed");
  });

  test.each(bots)("%s plays the same from outside observations, and frees its memory", (name) => {
    const puzzle = engine.open(loop);
    const { actions } = runBot(puzzle, { bot: name, rules });
    const before = engine.memory().used;
    const game = startGame(puzzle, { rules });
    const bot = startBot(engine, game.briefing, { bot: name });
    for (let decision; (decision = bot.decide(game.observation));) game.act(decision.action);
    expect(game.run()).toMatchObject({ actions, exited: true });
    game.dispose();
    bot.dispose();
    expect(engine.memory().used).toBe(before);
  });

  test("switches change a bot", () => {
    const lettersWith = (switches) => runBot(engine.open("SE."), { bot: "ransack", switches, rules }).actions;
    expect([lettersWith({}), lettersWith({ "stop-early": false })]).toEqual(["Ex", "EEWx"]);
  });
});

describe("a record", () => {
  test.each(bots)("of %s agrees with a replay to each moment", (bot) => {
    const puzzle = engine.open(loop);
    const run = recordRun(puzzle, { bot, rules });
    for (let time = 0; time <= run.actions.length; time++) {
      const { score, ledger, carrying, position } = replayRun(puzzle, run.actions.slice(0, time), { rules });
      const moment = momentAt(run, time);
      expect(moment).toMatchObject({ score, ledger, carrying, position: position[1] * 5 + position[0] });
      if (/[NESW]/.test(run.actions[time] ?? ""))
        expect(moment.plan.walk[0]).toBe(run.record.positions[time + 1]);
    }
  });

  test("says when cells were seen and pieces went, and what the bot planned", () => {
    const run = recordRun(engine.open("SE.C#C"), { bot: "ransack", rules });
    expect(run.actions).toBe("EEEgWWdx");
    expect([...run.record.seenAt]).toEqual([0, 0, 1, 2, 3, never]);
    expect([...run.record.takenAt]).toEqual([4, never]);
    expect(momentAt(run, 4).plan).toMatchObject({
      target: 1,
      reason: { name: "deliver" },
      walk: Uint32Array.of(2, 1),
    });
    expect(momentAt(recordRun(engine.open(loop), { actions: "Ss" }), 2)).toMatchObject({
      smelled: 1,
      plan: undefined,
    });
  });
});

describe.skipIf(!hasData)("the contest's mazes", () => {
  const open = (name) => engine.open(readData("rat", "mazes", `${name}.txt`), { kind: "rat" });

  test("ransack plays the winner's letters, and the best scores are as recorded", () => {
    const recorded = JSON.parse(readData("rat", "ransack.json"));
    expect(recorded).toHaveLength(21);
    for (const { maze, score, best, moves, actions } of recorded) {
      const puzzle = open(maze);
      expect(runBot(puzzle, { bot: "ransack" }), maze).toMatchObject({ score, moves, actions });
      expect(bestRun(puzzle), maze).toMatchObject({ score: best, exact: true });
      expect(replayRun(puzzle, puzzle.solve().actions).score, maze).toBe(best);
      puzzle.dispose();
    }
  });

  test.each(listData("rat/original", ".json"))("%s is the maze that its text is", (file) => {
    expect(engine.open(readData("rat", "original", file)).text()).toBe(
      open(file.replace(".json", "")).text(),
    );
  });
});

test.skipIf(!hasData)(
  "the forager beats ransack on the competition mazes, mirrored and turned",
  () => {
    const totals = { forager: 0, ransack: 0 };
    for (const file of listData("rat/mazes", ".txt").filter((name) => name.startsWith("Competition"))) {
      let rows = readData("rat", "mazes", file).trim().split(/\r?\n/);
      for (let image = 0; image < 8; image++) {
        rows = image % 2 ? rows.toReversed() : [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
        const puzzle = engine.open(rows.join("\n"));
        for (const bot in totals) totals[bot] += runBot(puzzle, { bot }).score;
        puzzle.dispose();
      }
    }
    expect(totals.forager).toBeGreaterThan(totals.ransack);
  },
  60_000,
);
