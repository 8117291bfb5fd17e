import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { listen } from "../e2e/support/server.js";
import { Grounds, offline, play } from "./support/arena.ts";
import { mazelab } from "./support/cli.ts";

const grounds = new Grounds();
afterAll(() => grounds.close());

const small = grounds.generated("small", "13x9", 3);
const mazes = [small, grounds.generated("large maze", "17x11", 8)];
const corridor = grounds.file("corridor.txt", "#########\n#S.....E#\n#########\n");

/**
 * Stands between `play` and an arena. `fate(n)` says what befalls the nth action sent. A `plain` relay hides all
 * that the arena adds to the contest's API, so that only `play`'s own care can keep an action from being done twice.
 */
async function relay(arena, fate, { plain = false } = {}) {
  let sent = 0;
  const { origin, close } = await listen(async (request, response) => {
    if (plain && request.url.endsWith("/history")) return response.writeHead(404).end();
    const body = request.method === "POST" ? await text(request) : undefined;
    const befalls = body && (await fate(++sent));
    if (befalls === "lose request") return response.destroy();
    if (befalls === "429") return response.writeHead(429, { "retry-after": "0" }).end();
    const number = !plain && request.headers["x-action-number"];
    const headers = {
      "x-api-key": request.headers["x-api-key"],
      ...(number && { "x-action-number": number }),
    };
    const reply = await fetch(arena.url + request.url, { method: request.method, body, headers }).catch(
      () => {},
    );
    if (!reply || befalls === "lose reply") return response.destroy();
    if (befalls === "502") return response.writeHead(502).end();
    if (befalls !== "silence") response.writeHead(reply.status).end(await reply.text());
  });
  onTestFinished(close);
  return origin;
}

const lettersIn = async (arena, key, maze) =>
  (await arena.as(key).get(`/rat/${maze}/history`)).actions.map(({ action }) => action).join("");

test("every bot scores against the arena exactly as in mazelab rat", async () => {
  const bots = JSON.parse(mazelab(["rat", "--list", "--json"]).stdout).bots.map(({ name }) => name);
  const arena = await grounds.arena(...mazes, "--contest", ...bots.flatMap((bot) => ["--key", bot]));
  for (const bot of bots)
    expect(await play(arena.url, bot, "--bot", bot)).toEqual({
      status: 0,
      stderr: "",
      rows: offline(...mazes, "--bot", bot),
    });
});

test("learns the arena's rules, and stops at its limit", async () => {
  const rules = ["--limit", "20", "--move-cost", "40"];
  const arena = await grounds.arena(small, "--key", "k", ...rules);
  expect((await play(`${arena.url}/v1/`, "k")).rows).toEqual(offline(small, ...rules));
});

test("waits out the arena's 429", async () => {
  const arena = await grounds.arena(corridor, "--key", "k", "--rate", "5");
  const burst = await Promise.all(Array.from({ length: 40 }, () => arena.as("k").send("/me")));
  expect(burst.find(({ status }) => status !== 200).body).toMatchObject({
    status: 429,
    title: "Too Many Requests",
  });
  expect((await play(arena.url, "k")).rows).toEqual(offline(corridor));
});

describe("on a bad line", () => {
  const expected = offline(small);
  const last = expected[0].actions.length;
  let sandbox, contest;
  beforeAll(async () => {
    const keys = ["a", "b", "c", "d"].flatMap((key) => ["--key", key]);
    sandbox = await grounds.arena(small, corridor, ...keys);
    contest = await grounds.arena(small, corridor, ...keys, "--contest");
  });
  // Four of these never reach the arena, so that the last is the reply to the exit.
  const mishaps = {
    1: "lose reply",
    3: "lose request",
    4: "429",
    5: "429",
    8: "502",
    9: "lose reply",
    12: "lose request",
    [last + 4]: "lose reply",
  };

  test("asks an arena what became of each action", async () => {
    const url = await relay(contest, (sent) => ({ ...mishaps, 15: "silence" })[sent]);
    expect((await play(url, "a", "--maze", "small", "--patience", "3")).rows).toEqual(expected);
    expect(await lettersIn(contest, "a", "small")).toBe(expected[0].actions);
  });

  test("asks a plain sandbox for its list of actions", async () => {
    const url = await relay(sandbox, (sent) => mishaps[sent], { plain: true });
    expect((await play(url, "a", "--maze", "small")).rows).toEqual(expected);
    expect(await lettersIn(sandbox, "a", "small")).toBe(expected[0].actions);
  });

  test("reads a lost smell's distance from that list", async () => {
    const smell = expected[0].actions.indexOf("s") + 1;
    expect(smell).toBeGreaterThan(0);
    const url = await relay(sandbox, (sent) => sent === smell && "lose reply", { plain: true });
    expect((await play(url, "d", "--maze", "small")).rows).toEqual(expected);
  });

  test("in a plain contest, goes on where the view tells what happened", async () => {
    const url = await relay(
      contest,
      (sent) => ({ 1: "lose request", 2: "lose reply", 8: "lose request", 9: "lose reply" })[sent],
      {
        plain: true,
      },
    );
    expect((await play(url, "b", "--maze", "corridor")).rows).toMatchObject([
      { actions: "EEEEEEx", score: null },
    ]);
    expect(await lettersIn(contest, "b", "corridor")).toBe("EEEEEEx");
  });

  test("in a plain contest, stops where it does not", async () => {
    const url = await relay(contest, (sent) => sent === 3 && "lose reply", { plain: true });
    expect(await play(url, "c", "--maze", "corridor")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/action 3 \(move\) was lost.*\n$/),
    });
    expect(await lettersIn(contest, "c", "corridor")).toBe("EEE");
  });

  test("takes up its own game, and leaves another's alone unless told to reset", async () => {
    await sandbox.as("b").act("small", expected[0].actions.slice(0, 9));
    expect((await play(sandbox.url, "b", "--maze", "small")).rows).toEqual(expected);
    await sandbox.as("c").act("small", "e");
    expect(await play(sandbox.url, "c", "--maze", "small")).toMatchObject({
      status: 2,
      rows: [],
      stderr: expect.stringContaining("--reset"),
    });
    expect((await play(sandbox.url, "c", "--maze", "small", "--reset")).rows).toEqual(expected);
  });

  test("says what is wrong with a key, a maze or an address", async () => {
    expect((await play(sandbox.url, "wrong")).stderr).toMatch(/^mazelab: .*401 Unauthorized.*\n$/);
    expect((await play(sandbox.url, "d", "--maze", "attic")).stderr).toMatch(
      /no maze attic, only small, corridor/,
    );
    expect((await play("nowhere", "d")).stderr).toMatch(/--url must be like/);
    const { origin, close } = await listen((_request, response) => response.end("<html>"));
    expect((await play(origin, "d")).stderr).toMatch(/not JSON/);
    close();
    expect(await play(origin, "d")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no answer from .*ECONNREFUSED/),
    });
  });
});

test("plays on through a kill and restart of the arena", async () => {
  const args = [mazes[1], "--contest", "--key", "k", "--journal", grounds.file("games.jsonl")];
  const first = await grounds.arena(...args);
  const playing = play(first.url, "k", "--patience", "100");
  while (readFileSync(args.at(-1), "utf8").split("\n").length < 12)
    await new Promise((resolve) => setTimeout(resolve, 1));
  await first.kill();
  await grounds.arena(...args, "--port", first.port);
  expect((await playing).rows).toEqual(offline(mazes[1]));
});

test("the manual's Python client finds the exit of every maze", async () => {
  const manual = readFileSync(new URL("../../docs/arena.md", import.meta.url), "utf8");
  const client = grounds.file("client.py", /```python\n(.*?)```/s.exec(manual)[1]);
  const arena = await grounds.arena(small, corridor, "--contest", "--key", "k");
  const { stdout, stderr } = spawnSync("python3", [client, arena.url, "k"], {
    encoding: "utf8",
    env: { ...process.env, no_proxy: "*" },
  });
  expect(stderr).toBe("");
  const [{ games, score }] = (await (await fetch(`${arena.url}/live`)).json()).players;
  expect(games.map(({ state }) => state)).toEqual(["exited", "exited"]);
  expect(score).toBeGreaterThan(10_000);
  expect(stdout).toContain(`${score}`);
});
