import { appendFileSync, readFileSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createEngine, replayRun, runBot } from "../../web/engine/index.ts";
import { Grounds } from "./support/arena.ts";
import { mazelab } from "./support/cli.ts";
import { dataPath, hasData } from "./support/data.ts";

const grounds = new Grounds();
afterAll(() => grounds.close());

const hallText = "#######\n#S.C.E#\n#.###.#\n#.....#\n#######\n";
const hall = grounds.file("hall.txt", hallText);
const problem = (status, title) => ({
  status,
  type: "application/problem+json",
  body: { status, title, detail: expect.any(String) },
});

describe("a sandbox", () => {
  const names = ["rules", "mine", "yours", "slash", "bad", "limit", "reset", "twice"];
  let arena;
  beforeAll(
    async () =>
      (arena = await grounds.arena(hall, ...names.flatMap((name) => ["--key", `${name}:${name}-key`]))),
  );

  test("listens on loopback, and prints its address and keys", () => {
    expect(arena.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    for (const name of names) expect(arena.output).toContain(`${name}-key`);
  });

  test("plays a game in the contest's words", async () => {
    const rat = arena.as("rules-key");
    const surroundings = { north: "Wall", east: "Open", south: "Open", west: "Wall" };
    expect(await rat.get("/me")).toEqual({ name: "rules", role: "DEVELOPER" });
    expect(await rat.get("/mazes")).toEqual([
      { id: "hall", dimensions: { horizontal: 7, vertical: 5 }, numberOfCheese: 1 },
    ]);
    expect(await rat.get("/rat/hall/surroundings")).toEqual({ type: "Start", surroundings });
    expect((await rat.act("hall", "N")).body).toEqual({
      success: false,
      cell: { type: "Start", surroundings },
    });
    expect((await rat.act("hall", "s")).body).toEqual({ distance: 2 });
    expect((await rat.act("hall", "EE")).body.cell.type).toBe("Cheese");
    expect((await rat.act("hall", "gs")).body).toEqual({ distance: null });
    expect((await rat.act("hall", "EEdx")).body.success).toBe(true);
    expect(await rat.act("hall", "W")).toEqual(problem(403, "Already exited"));
    expect(await rat.send("/rat/hall/surroundings")).toEqual(problem(403, "Already exited"));

    const { actions, score } = await rat.get("/rat/hall/actions");
    expect(score).toBe(5000 + 2500 - 11 - 4 * 2);
    expect(actions.map(({ actionType }) => actionType).join(" ")).toBe(
      "EXIT DROP MOVE MOVE SMELL GRAB MOVE MOVE SMELL MOVE START",
    );
    expect([actions[4].actionData, actions[8].actionData]).toEqual([{ distance: null }, { distance: 2 }]);
    expect(actions[7]).toEqual({
      actionId: 4,
      timeTs: expect.stringMatching(/^\d{4}-.*Z$/),
      actionType: "MOVE",
      position: { x: 2, y: 1 },
      success: true,
      actionData: { direction: "EAST" },
    });
    expect((await rat.get("/rankings")).scores[0]).toEqual({ userName: "rules", score });
  });

  test("keeps each key's rat to itself", async () => {
    const [mine, yours] = [arena.as("mine-key"), arena.as("yours-key")];
    await mine.act("hall", "EEe");
    await yours.post("/rat/reset", { mazeId: "hall" });
    expect((await yours.get("/rat/hall/history")).actions).toEqual([]);
    expect((await yours.act("hall", "EE")).body.cell.type).toBe("Cheese");
    expect((await mine.get("/rat/hall/actions")).actions).toHaveLength(4);
    for (const key of ["", "mine", "mine:mine-key"])
      expect(await arena.as(key).send("/mazes")).toEqual(problem(401, "Unauthorized"));
    const forAll =
      JSON.stringify(await mine.get("/rankings")) + (await (await fetch(`${arena.url}/live`)).text());
    expect(forAll).not.toContain("-key");
  });

  test("takes doubled slashes and any letter case", async () => {
    const rat = arena.as("slash-key");
    expect((await rat.post("//rat/move", { mazeId: "hall", direction: "eAsT" })).body.success).toBe(true);
    expect((await rat.get("//rat//hall/surroundings/")).surroundings.west).toBe("Start");
  });

  test("answers bad requests with a problem, charges nothing, and goes on", async () => {
    const rat = arena.as("bad-key");
    const bodies = [
      "",
      "{",
      "null",
      "[]",
      "7",
      '{"mazeId":"hall"}',
      '{"mazeId":{},"direction":"east"}',
      '{"mazeId":"hall","direction":"up"}',
      '{"mazeId":"hall","direction":["east"]}',
      Buffer.from([0xff, 0]),
    ];
    for (const body of bodies)
      expect(await rat.send("/rat/move", { method: "POST", body })).toEqual(problem(400, "Bad Request"));
    const large = JSON.stringify({ mazeId: "hall", direction: "east", padding: "x".repeat(3_000_000) });
    for (const body of [large, new Blob([large]).stream()])
      expect(await rat.send("/rat/move", { method: "POST", body, duplex: "half" })).toEqual(
        problem(413, "Payload Too Large"),
      );
    for (const id of ["attic", "__proto__", "%zz"])
      expect(await rat.send(`/maze/${id}`)).toEqual(problem(404, "Maze Not Found"));
    expect(await rat.send("/rat/fly", { method: "POST" })).toEqual(problem(404, "Not Found"));

    expect(await text(connect(arena.port, "127.0.0.1").end("not HTTP\r\n\r\n"))).toContain("400");
    const cutOff =
      'POST /v1/rat/move HTTP/1.1\r\nHost: a\r\nX-API-KEY: bad-key\r\nContent-Length: 99\r\n\r\n{"maze';
    await text(connect(arena.port, "127.0.0.1").end(cutOff));
    expect((await rat.get("/rat/hall/actions")).actions).toHaveLength(1);
  });

  test("ends a game at four actions for each open cell, the start included", async () => {
    const rat = arena.as("limit-key");
    expect((await rat.act("hall", "N".repeat(4 * 9 - 1))).status).toBe(200);
    expect(await rat.act("hall", "E")).toEqual(problem(403, "Action Limit Exceeded"));
  });

  test("starts a game again", async () => {
    const rat = arena.as("reset-key");
    await rat.act("hall", "EEeEEx");
    expect((await rat.post("/rat/reset", { mazeId: "hall" })).body).toEqual({ message: expect.any(String) });
    expect((await rat.act("hall", "EE")).body.cell.type).toBe("Cheese");
  });

  test("carries out a numbered action once", async () => {
    const move = () =>
      arena
        .as("twice-key")
        .post("/rat/move", { mazeId: "hall", direction: "east" }, { "X-Action-Number": "1" });
    expect((await Promise.all([move(), move()])).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("refuses a port that is taken", () => {
    const { status, stderr } = mazelab(["arena", hall, "--port", arena.port]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^mazelab: cannot listen .* in use.*\n$/)]);
  });
});

test("a contest gives away nothing of the maze", async () => {
  const arena = await grounds.arena(hall, "--contest", "--key", "k");
  const rat = arena.as("k");
  await rat.act("hall", "EEEEx");
  for (const reply of [
    rat.send("/maze/hall"),
    rat.send("/rat/hall/actions"),
    rat.post("/rat/reset", { mazeId: "hall" }),
  ])
    expect(await reply).toEqual(problem(403, "Forbidden"));
  expect((await fetch(`${arena.url}/live/maze?id=hall`)).status).toBe(404);
  expect((await (await fetch(`${arena.url}/live?maze=hall`)).json()).players).toEqual([
    { name: "Rat 1", score: 4986, games: [{ maze: "hall", score: 4986, actions: 5, state: "exited" }] },
  ]);
});

test.skipIf(!hasData)("serves a maze as the contest's server stored it", async () => {
  const arena = await grounds.arena(dataPath("rat/mazes/Competition7.txt"), "--key", "k");
  const { id: _id, ...served } = await arena.as("k").get("/maze/Competition7");
  expect(served).toEqual(JSON.parse(readFileSync(dataPath("rat/original/Competition7.json"), "utf8")));
});

test("fifty clients at once each get their own score", async () => {
  const file = grounds.file("crowd.txt", hallText);
  const puzzle = (await createEngine()).open(readFileSync(file, "utf8"));
  const rules = { limit: "none" };
  const { actions } = runBot(puzzle, { rules });
  const runs = Array.from({ length: 50 }, (_, index) =>
    replayRun(puzzle, "SN".repeat(index % 9) + "s".repeat(Math.floor(index / 9)) + actions, { rules }),
  );
  expect(new Set(runs.map(({ score }) => score)).size).toBe(50);

  const keys = runs.flatMap((_, index) => ["--key", `key${index}`]);
  const arena = await grounds.arena(
    file,
    ...keys,
    "--limit",
    "none",
    "--journal",
    grounds.file("crowd.jsonl"),
  );
  await Promise.all(runs.map((run, index) => arena.as(`key${index}`).act("crowd", run.actions)));
  const scores = runs.map(({ score }, index) => ({ userName: `Rat ${index + 1}`, score }));
  scores.sort((one, other) => other.score - one.score);
  expect(await arena.as("key0").get("/rankings")).toEqual({ scores, awards: [] });
});

describe("the journal", () => {
  test("loses no answered action to a kill, and keeps a made-up key", async () => {
    const args = [hall, "--limit", "none", "--journal", grounds.file("kill.jsonl")];
    const first = await grounds.arena(...args);
    const [key] = /\b[\da-f]{24}\b/.exec(first.output);
    await first.as(key).act("hall", "SS");
    await first.as(key).post("/rat/reset", { mazeId: "hall" });
    await first.as(key).act("hall", "EEg");
    let answered = 3;
    const bump = async () => {
      while (
        await first
          .as(key)
          .act("hall", "N")
          .catch(() => false)
      )
        if (++answered === 60) void first.kill();
    };
    await Promise.all([bump(), bump(), bump()]);
    await first.kill();
    appendFileSync(args.at(-1), '{"player":"half a li');

    const second = await grounds.arena(...args);
    const kept = (await second.as(key).get("/rat/hall/history")).actions.length;
    expect(kept).toBeGreaterThanOrEqual(answered);
    expect(kept).toBeLessThanOrEqual(answered + 3);
    expect((await second.as(key).act("hall", "EEd")).body.success).toBe(true);
    await second.kill();
    const third = await grounds.arena(...args);
    expect((await third.as(key).get("/rat/hall/history")).actions).toHaveLength(kept + 3);
  });

  test("serves one arena at a time, under any name, and dates actions across a restart", async () => {
    const [journal, alias] = [grounds.file("single.jsonl"), grounds.file("alias.jsonl")];
    const first = await grounds.arena(hall, "--key", "k", "--journal", journal);
    await first.as("k").act("hall", "EE");
    const listed = await first.as("k").get("/rat/hall/actions");
    symlinkSync(journal, alias);
    expect(mazelab(["arena", hall, "--port", first.port, "--journal", alias])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/alias.jsonl is in use by another arena \(process \d+\)\n$/),
    });
    await first.kill();
    const second = await grounds.arena(hall, "--key", "k", "--journal", alias);
    expect(await second.as("k").get("/rat/hall/actions")).toEqual(listed);
  });

  test("holds no given key, and refuses what it cannot resume without touching it", async () => {
    const journal = grounds.file("strict.jsonl");
    const arena = await grounds.arena(hall, "--key", "my-secret", "--journal", journal);
    await arena.as("my-secret").act("hall", "EE");
    await arena.kill();
    const kept = readFileSync(journal, "utf8");
    expect(kept).not.toContain("my-secret");

    const refusal = (...args) => mazelab(["arena", "--port", "0", "--key", "my-secret", ...args]).stderr;
    expect(refusal(hall, "--journal", journal, "--move-cost", "9")).toMatch(/other rules/);
    expect(refusal(grounds.file("hall.maze", hallText.replace("C", ".")), "--journal", journal)).toMatch(
      /another maze named hall/,
    );
    expect(refusal(hall, "--journal", grounds.file("damaged.jsonl", kept.replace('"E"}', '"E"')))).toMatch(
      /line 3, is damaged/,
    );
    expect(refusal(hall, "--journal", hall)).toMatch(/some other file/);
    expect([readFileSync(hall, "utf8"), readFileSync(journal, "utf8")]).toEqual([hallText, kept]);
  });
});

test.each([
  [["--key", "a", "--key", "a"], /the same key/],
  [["--key", "ann:"], /the key of ann/],
  [["--port", "70000"], /from 0 to 65535/],
  [[grounds.file("broken.txt", "S.?E")], /broken: line 1, column 3/],
])("refuses %j in one line", (args, message) => {
  const { status, stderr } = mazelab(["arena", hall, "--port", "0", ...args]);
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
});
