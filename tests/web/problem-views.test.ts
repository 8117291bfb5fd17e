import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { optionsToStay } from "../../web/app/stay-in-kind.ts";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { figureOf } from "../../web/export/figure.ts";
import { kinds } from "../../web/kinds/index.ts";
import { modesOf } from "../../web/modes/modes.ts";
import { turnToPart, turnToProblem } from "../../web/modes/problems/turning.ts";
import { Lab } from "../../web/ui/state/lab.ts";
import { engine } from "./support/engine.ts";

const run = (name, input) => new Performer(engine).perform(name, input);
const digits = "24135\n32156\n32552\n34465\n45466";

async function labOn(text, problem?) {
  const lab = new Lab({ client: { run }, kinds, modesOf, contestMode: signal("covered") });
  expect(await lab.open(text, { problem })).toBe(true);
  return lab;
}

test("a problem's input is covered, and a plain grid is not", async () => {
  expect((await labOn(digits, "aoc-2023-17")).hidesAnswer.value).toBe(true);
  expect((await labOn(digits)).hidesAnswer.value).toBe(false);
});

test("a part brings its own map, and is no step to undo", async () => {
  const lab = await labOn(digits, "aoc-2021-15");
  const [small, couldUndo] = [lab.board.value, lab.history.canUndo.value];
  await turnToPart(lab, 2);
  expect([lab.board.value.width, lab.options.value.part, lab.history.canUndo.value]).toEqual([
    25,
    2,
    couldUndo,
  ]);
  await turnToPart(lab, 1);
  expect(lab.board.value).toEqual(small);
});

test("a picture of a part is drawn on that part's map, with its answer", async () => {
  const lab = await labOn(digits, "aoc-2021-15");
  const asLinked = { ...lab.scene.value, mode: "", options: { part: 2 } };
  await turnToPart(lab, 2);
  const picture = await figureOf(asLinked, run);
  expect(picture).toEqual(await figureOf({ ...lab.scene.value, mode: "" }, run));
  expect(picture).toContain(`The answer is ${(await run("solve", asLinked)).result.answer}.`);
});

test("another problem drops the rules that were set by hand, and undo brings all back", async () => {
  const lab = await labOn(digits, "aoc-2021-15");
  lab.setOptions({ algorithm: "dijkstra", turnCost: 3 });
  const before = lab.scene.value;
  await turnToProblem(lab, "aoc-2023-17", 2);
  expect([lab.board.value.problem, lab.options.value]).toEqual([
    "aoc-2023-17",
    { algorithm: "dijkstra", part: 2 },
  ]);
  lab.travel("back");
  expect(lab.scene.value).toEqual(before);
});

test("a new maze has no part of the problem before it", async () => {
  const lab = await labOn(digits, "aoc-2023-17");
  lab.setMode("solve");
  await turnToPart(lab, 2);
  await lab.generate({ generator: "prim", width: 9, height: 9, seed: 1 }, "");
  expect(lab.options.value).toEqual({});
});

test("the next input stays with the problem only if it fits", async () => {
  const lab = await labOn(digits, "aoc-2023-17");
  expect(await optionsToStay(lab, digits.replace("2", "7"))).toEqual({ problem: "aoc-2023-17" });
  expect(await optionsToStay(lab, "S.#E")).toEqual({});
});
