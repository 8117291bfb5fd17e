import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runScenarios } from "../../../web/engine/index.ts";
import { mazelab } from "../support/cli.ts";
import { dataPath, hasData } from "../support/data.ts";
import { engine, errorOf } from "../support/engine.ts";
import { habits, movingAi, scenarios } from "./forms.js";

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
  ["1\t1\t3\t2", "0\t0\t3\t2", "in-wall"],
])("a query with %j as %j is refused at its line", (right, wrong, code) => {
  const run = () =>
    runScenarios(engine.open(movingAi), engine.readScenarios(scenarios.replace(right, wrong)));
  expect(errorOf(run)).toMatchObject({ code, line: 3 });
});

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
