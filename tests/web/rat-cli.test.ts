import { expect, test } from "vitest";
import { mazelab } from "./support/cli.ts";
import { dataPath, hasData, listData } from "./support/data.ts";

const rowFor = (flags, maze) => JSON.parse(mazelab(["rat", "-", "--json", ...flags], maze).stdout);

test("rat prints a table, or a line of JSON", () => {
  expect(mazelab(["rat", "-"], "S.....E").stdout).toMatch(
    /Score +Best +Regret +Moves\n.* 4,980 +4,980 +0 +6\n/,
  );
  expect(rowFor(["--bot", "ransack"], "S.....E")).toMatchObject({
    bot: "ransack",
    score: 4980,
    best: 4980,
    moves: 6,
    actions: "EEEEEEx",
  });
});

test("flags set the rules and the switches, and replay a run", () => {
  expect(rowFor(["--limit", "none", "--exit-points", "50", "--replay", "NEx"], "SE")).toMatchObject({
    score: 44,
    best: 45,
  });
  expect(rowFor(["--limit", "9", "--bot", "ransack", "--without", "stop-early"], "SE.").actions).toBe("EEWx");
  expect(mazelab(["rat", "-"], "SCE")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("--limit none"),
  });
  expect(mazelab(["rat", "--list"]).stdout).toMatch(/stop-early +on/);
});

test.each([
  [["-"], "S.C", /no exit/],
  [["-", "--replay", "Eq"], "S.E", /column 2: unknown action "q"/],
  [["-", "--limit", "lots"], "S.E", /choose from contest, none/],
  [["-", "--bot", "rambo"], "S.E", /unknown bot "rambo"/],
  [[], "", /missing required argument/],
])("rat %j fails with status 2 and one line", (args, input, message) => {
  const { status, stderr } = mazelab(["rat", ...args], input);
  expect(status).toBe(2);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
});

test.skipIf(!hasData)("ransack totals 130,700 of 144,956 in the competition", () => {
  const files = listData("rat/mazes", ".txt").filter((name) => name.startsWith("Competition"));
  const { stdout } = mazelab([
    "rat",
    "--bot",
    "ransack",
    ...files.map((name) => dataPath("rat", "mazes", name)),
  ]);
  expect(stdout).toMatch(/Total +130,700 +144,956 +14,256/);
});
