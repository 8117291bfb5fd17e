import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runScenarios } from "../../../web/engine/index.ts";
import { mazelab } from "../support/cli.ts";
import { dataPath, hasData } from "../support/data.ts";
import { engine, errorOf } from "../support/engine.ts";
import { habits, movingAi, scenarios } from "./forms.js";
import { fixture } from "./support.ts";

test("queries are read with tabs or spaces, and with every habit", () => {
  const second = { bucket: 0, map: "maps/a.map", width: 7, height: 7, from: [1, 1], to: [3, 2], length: 3 };
  for (const change of [(text) => text.replaceAll("\t", " "), ...Object.values(habits)]) {
    expect(engine.readScenarios(change(scenarios))).toMatchObject([{ length: 12 }, second]);
  }
});

test("a batch sets each cost beside the stated length", () => {
  const results = runScenarios(
    engine.open(movingAi),
    engine.readScenarios(scenarios.replace("\t12", "\t11.98")),
  );
  expect(results).toMatchObject([
    { line: 2, cost: 12, agrees: false },
    { line: 3, cost: 3, agrees: true },
  ]);
});

test.each([
  ["3\t2\t3.00000", "3\t2", "syntax"],
  ["7\t1\t1\t3", "9\t1\t1\t3", "wrong-map"],
])("a query with %j as %j is refused at its line", (right, wrong, code) => {
  const run = () =>
    runScenarios(engine.open(movingAi), engine.readScenarios(scenarios.replace(right, wrong)));
  expect(errorOf(run)).toMatchObject({ code, line: 3 });
});

test("a blocked end spoils only its own query, and agrees with a length of 0", () => {
  const queries =
    "0 a.map 7 7 0 0 3 2 3\n0 a.map 7 7 0 0 3 2 0\n0 a.map 7 7 1 1 3 2 3\n0 a.map 7 7 1 1 3 2 0";
  expect(runScenarios(engine.open(movingAi), engine.readScenarios(queries))).toMatchObject([
    { cost: null, agrees: false, blocked: "the start (0, 0) is in a wall" },
    { cost: null, agrees: true },
    { cost: 3, agrees: true },
    { cost: 3, agrees: false },
  ]);
});

test("water joins water, and no land", () => {
  const map = "type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW";
  const queries = engine.readScenarios("0 a.map 3 2 0 0 2 0 4\n0 a.map 3 2 0 0 1 0 0");
  expect(runScenarios(engine.open(map), queries).map(({ cost }) => cost)).toEqual([4, null]);
  expect(engine.open(map, { from: [0, 0] }).text()).toBe(".#.\n...\n");
});

test.each(["water.map.scen", "split.map.scen"])("every query of %s agrees", (name) => {
  expect(mazelab(["scen", fixture(name)]).status).toBe(0);
});

test("100,000 queries are within the limit, and no more", () => {
  const list = (count) => `version 1\n${"0 a 7 7 1 1 3 2 3\n".repeat(count)}`;
  expect(engine.readScenarios(list(100_000))).toHaveLength(100_000);
  expect(errorOf(() => engine.readScenarios(list(100_001))).code).toBe("too-large");
}, 30_000);

test("the command finds the map beside the queries, and fails where a length differs", () => {
  const folder = mkdtempSync(join(tmpdir(), "mazelab-"));
  writeFileSync(join(folder, "a.map"), movingAi);
  writeFileSync(join(folder, "a.scen"), scenarios);
  expect(mazelab(["scen", join(folder, "a.scen")])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 of 2 queries"),
  });
  const wrong = mazelab(["scen", "-", join(folder, "a.map")], scenarios.replace("\t12", "\t13"));
  expect(wrong).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("line 2: (1, 1) to (5, 5): cost 12, stated 13"),
  });
});

test.skipIf(!hasData)("a real file's lengths all agree", () => {
  expect(mazelab(["scen", dataPath("grid", "arena.map.scen")])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^(\d{3}) of \1 /),
  });
});
