import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Grounds } from "../web/support/arena.ts";

test("the arena resumes a journal that the release wrote", async () => {
  const grounds = new Grounds();
  onTestFinished(() => grounds.close());
  const journal = grounds.file(
    "journal",
    readFileSync(new URL("../fixtures/arena-journal-v1.jsonl", import.meta.url)),
  );
  const maze = grounds.file("hall.txt", "S.C.E\n.....\n");
  const arena = await grounds.arena(
    maze,
    "--key",
    "ada:k1",
    "--players",
    "1",
    "--move-cost",
    "3",
    "--journal",
    journal,
  );

  expect((await arena.as("made-up").get("/rankings")).scores).toEqual([
    { userName: "ada", score: 7480 },
    { userName: "Rat 2", score: 0 },
  ]);
  const { actions } = await arena.as("k1").get("/rat/hall/history");
  expect(actions.map(({ action }) => action).join("")).toBe("EEgEEdx");
});
