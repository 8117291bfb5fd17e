import { expect, test } from "vitest";
import { bestRun, createEngine, recordRun, runBot } from "../../web/engine/index.ts";
import { editor } from "../../web/kinds/rat/editor.ts";
import { examples } from "../../web/kinds/rat/examples.ts";
import { describeMoment, describeSurroundings } from "../../web/kinds/rat/narration.ts";
import { playedIn, ratChallenge } from "../../web/kinds/rat/played.ts";

const engine = await createEngine();
const boardOf = (text) => engine.open(text, { kind: "rat" }).board();
const open = ({ source }) => (typeof source === "string" ? engine.open(source) : engine.generate(source));
const example = (title) => examples.find((candidate) => candidate.title === title);

test.each([
  ["cheese", [1], "SCC#.E"],
  ["cheese", [2], "S..#.E"],
  ["cheese", [3], "S.CC.E"],
  ["cheese", [2, 3, 4], "S..#CE"],
  ["cheese", [2, 1, 0], "SC.#.E"],
  ["cheese", [0], "S.C#.E"],
  ["wall", [0, 1, 2], "S###.E"],
  ["erase", [2, 3], "S....E"],
  ["start", [0, 1, 2], ".SC#.E"],
])("the %s brush over %j makes %s", (name, states, text) => {
  const brush = editor.brushes.find((candidate) => candidate.name === name);
  const painted = brush.paint(boardOf("S.C#.E"), { states, trail: [], level: 0 });
  expect(engine.open(painted).text().trim()).toBe(text);
});

test("a game by hand belongs to its maze, whatever the order of the pieces", () => {
  const board = boardOf("SC.CE");
  const ratPlay = { ...playedIn({ board, extras: {} }), actions: "EE" };
  const actionsIn = (other) => playedIn({ board: other, extras: { ratPlay } }).actions;
  expect(actionsIn({ ...board, cheese: board.cheese.toReversed() })).toBe("EE");
  expect(actionsIn(boardOf("SCC.E"))).toBe("");
  expect(playedIn(ratChallenge({ board, extras: { ratPlay } }))).toMatchObject({
    actions: "",
    challenge: "EE",
  });
  expect(playedIn({ board, extras: { ratPlay: { actions: 5, challenge: {} } } }).actions).toBe("");
});

test("each action is put into words", () => {
  const puzzle = engine.open("SCE");
  const record = (actions) => recordRun(puzzle, { actions, rules: { limit: "none" } });
  const run = record("NsEgEdx");
  expect(Array.from({ length: 8 }, (_, time) => describeMoment(run, time, 3))).toEqual([
    "At the start.",
    "Bumped into a wall to the north.",
    "Smelled cheese 1 step away.",
    "Moved east.",
    "Picked up a piece.",
    "Moved east.",
    "Delivered a piece: +2,500.",
    "Left by the exit: +5,000.",
  ]);
  expect(describeSurroundings(puzzle.board(), record("E"))).toMatch(/^Here cheese; north wall, east exit/);
  expect(describeSurroundings(puzzle.board(), record("Eg"))).toMatch(/^Here open;/);
});

test.each(examples)("in $title the default bot exits, and the best is exact", (shown) => {
  const [puzzle, rules] = [open(shown), shown.options?.rules];
  const run = runBot(puzzle, { rules });
  expect([run.exited, bestRun(puzzle, { rules }).exact]).toEqual([true, true]);
  expect(run.actions.length).toBeGreaterThan(shown.step ?? 0);
});

test("the examples show what their blurbs say", () => {
  const shortcut = example("The missed shortcut");
  const scoreWith = (switches) =>
    runBot(open(shortcut), { bot: "ransack", switches, ...shortcut.options }).score;
  expect(scoreWith({ "stop-early": false }) - scoreWith({})).toBeGreaterThan(1000);

  const dear = example("Eat it, or carry it?");
  const { eaten, delivered } = bestRun(open(dear), dear.options).ledger;
  expect(Math.min(eaten.count, delivered.count)).toBeGreaterThan(0);
});
