import { signal } from "@preact/signals";
import { describe, expect, test, vi } from "vitest";
import { decodeLink, encodeLink } from "../../web/engine/links/index.ts";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { plainSetting } from "../../web/engine/scene.ts";
import { figureOf } from "../../web/export/figure.ts";
import { kinds } from "../../web/kinds/index.ts";
import { ruleExamples } from "../../web/kinds/maze/rule-examples.ts";
import { modesOf } from "../../web/modes/modes.ts";
import { countStates } from "../../web/modes/states/counts.ts";
import { heldAt, sayHeld } from "../../web/modes/states/facets.ts";
import { nextStates, statesAt } from "../../web/modes/states/inspection.ts";
import { filterOf, readSlice, slicings, valuesOf, writeSlice } from "../../web/modes/states/slices.ts";
import { editGesture, rareBrushesOf } from "../../web/ui/editing/gesture.ts";
import { cleared, resized } from "../../web/ui/editing/reshape.ts";
import { Lab } from "../../web/ui/state/lab.ts";
import { engine } from "./support/engine.ts";

const run = (name, input) => new Performer(engine).perform(name, input);
const boardOf = async (source) => (await run("read", { source })).board;

async function searchOf(source, options = {}) {
  const question = { board: await boardOf(source), options };
  const traced = { ...question, ...(await run("trace", question)) };
  return { solved: traced, traced };
}

async function labOn(text) {
  const lab = new Lab({ client: { run }, kinds, modesOf, contestMode: signal("covered") });
  expect(await lab.open(text, {}, () => ({}))).toBe(true);
  lab.tools.unfolded.value = true;
  await vi.waitUntil(() => rareBrushesOf(lab).length > 0);
  return lab;
}

function paint(lab, brush, [x, y], level?) {
  lab.tools.brush.value = brush;
  lab.tools.levels.value = level === undefined ? {} : { [brush]: level };
  editGesture(lab)({ at: [x + 0.5, y + 0.5], scale: 40, secondary: false });
}

const costOn = async (lab) => (await run("solve", { board: lab.board.value, options: {} })).result.cost;

describe("brushes", () => {
  test("a door waits for the last key, and a key lies in one cell only", async () => {
    const lab = await labOn("...S...E");
    paint(lab, "key", [2, 0]);
    paint(lab, "key", [1, 0]);
    paint(lab, "door", [5, 0]);
    expect(String.fromCharCode(...lab.board.value.items)).toBe("\0ba\0\0B\0\0");
    expect(await costOn(lab)).toBe(8);
    paint(lab, "key", [0, 0], 1);
    expect(await costOn(lab)).toBe(10);
  });

  test.each([
    ["key", undefined],
    ["door", undefined],
    ["stop", undefined],
    ["hazard", 2],
    ["cost", 12.5],
  ])("erasing the last %s leaves the plain maze", async (brush, level) => {
    const lab = await labOn("S..E\n....");
    const plain = lab.board.value;
    paint(lab, brush, [1, 1], level);
    expect(lab.board.value).not.toEqual(plain);
    expect(await run("tidy", lab.board.value)).toEqual(lab.board.value);
    paint(lab, "erase", [1, 1]);
    expect(lab.board.value).toStrictEqual(plain);
  });

  test("a cost beyond 9 gives way to a smaller one, and survives a link and a resize", async () => {
    const lab = await labOn("S..E");
    paint(lab, "cost", [1, 0], 250);
    paint(lab, "cost", [2, 0], 0.25);
    expect(await costOn(lab)).toBe(251.25);
    expect((await decodeLink(await encodeLink(lab.scene.value))).board).toEqual(lab.board.value);
    expect(resized(lab.board.value, 5, 2, kinds.maze.editor).costs).toEqual([
      0, 250, 0.25, 0, 0, 0, 0, 0, 0, 0,
    ]);
    expect(await run("tidy", cleared(lab.board.value, kinds.maze.editor))).toEqual(await boardOf("S..E"));
    paint(lab, "cost", [1, 0], 3);
    expect(await costOn(lab)).toBe(4.25);
  });

  test("a maze with keys and no goal takes a wall, and asks for no goal", async () => {
    const lab = await labOn("@.a..\n###.#\nb.A.B");
    paint(lab, "wall", [4, 0]);
    expect([lab.board.value.goals, lab.board.value.cells[4]]).toEqual([[], 0]);
  });
});

describe("the states of a search", () => {
  const corridor = "a.@.A!";

  test("are counted by cell, and by slice", async () => {
    const found = await searchOf(corridor, { algorithm: "bfs" });
    const { byState } = found.traced.trace;
    const count = (slice?) => [
      ...countStates(byState, 6, byState.order.length, filterOf(byState, readSlice(slice, found))).reached,
    ];
    expect(count()).toEqual([1, 2, 2, 2, 1, 1]);
    expect(count("keys:")).toEqual([0, 1, 1, 1, 0, 0]);
    expect(count("keys:a")).toEqual([1, 1, 1, 1, 1, 1]);
    expect([...countStates(byState, 6, 0, () => true).reached]).toEqual([0, 0, 1, 0, 0, 0]);
  });

  test("are listed for a cell with their own costs, as is the queue", async () => {
    const { traced } = await searchOf(corridor, { algorithm: "bfs" });
    const { byState } = traced.trace;
    const listed = statesAt(byState, 3, byState.order.length);
    expect(listed.map(({ state, g }) => [sayHeld(heldAt(byState.facets, state)), g])).toEqual([
      ["no keys", 1],
      ["key a", 5],
    ]);
    expect(nextStates(traced, 1).names.toSorted()).toEqual(["(1, 0; no keys)", "(3, 0; no keys)"]);
  });

  test.each([undefined, 7, {}, "heading:east", "constructor:1"])("have no slice %j", async (extra) => {
    expect(readSlice(extra, await searchOf(corridor))).toBeUndefined();
  });
});

describe.each(ruleExamples)("$title", ({ source, options = {} }) => {
  test("has a way, and each of its slices can be written, read and exported", async () => {
    const found = await searchOf(source, options);
    expect(found.solved.result.found).toBe(true);
    const scene = { ...plainSetting, board: found.solved.board, options };
    const whole = await figureOf(scene, run);
    for (const by of slicings(found)) {
      const slice = { by, value: valuesOf(by, found)[1] };
      expect(readSlice(writeSlice(slice), found)).toEqual(slice);
      expect(await figureOf({ ...scene, extras: { slice: writeSlice(slice) } }, run)).not.toEqual(whole);
    }
  });
});

test.each(ruleExamples.filter(({ options = {} }) => !options.algorithm && Object.keys(options).length > 0))(
  "the rule of $title changes its path",
  async ({ source, options }) => {
    const board = await boardOf(source);
    const [plain, ruled] = await Promise.all(
      [{}, options].map((asked) => run("solve", { board, options: asked })),
    );
    expect(ruled.result.steps).not.toBe(plain.result.steps);
  },
);
