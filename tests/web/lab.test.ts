import { describe, expect, test } from "vitest";
import { figureOf } from "../../web/export/figure.ts";
import { challengeOf, forReaders, isAnswerHidden } from "../../web/export/shared-scene.ts";
import { kinds } from "../../web/kinds/index.ts";
import { refitted } from "../../web/kinds/lock/map.ts";
import { modesOf } from "../../web/modes/modes.ts";
import { lanesOf, runnerName } from "../../web/modes/search/race.ts";
import { defaultPalette } from "../../web/render/palette.ts";
import { editGesture } from "../../web/ui/editing/gesture.ts";
import { labOn, run } from "./support/lab.ts";

const palette = defaultPalette(false);
const puzzles = {
  maze: "S.#..\n.....\n.#.#E",
  hill: "Saabcdefghijklmn\nzzzzEyxwvutsrqpo",
  rat: "S...C...E\n.#######.\n.........",
  lock: 'deadends = ["01"], target = "02"',
  ladder: 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]',
};

const press = (lab, x, y) => editGesture(lab)({ at: [x + 0.5, y + 0.5], scale: 40, secondary: false });

describe.each(["maze", "hill", "rat", "lock"])("the history of a %s", (kind) => {
  test("undo and redo leave the settings as they are", async () => {
    const lab = await labOn(puzzles[kind]);
    const before = lab.board.value;
    press(lab, 3, 0);
    const after = lab.board.value;
    expect(after).not.toBe(before);
    lab.setOptions({ algorithm: "dfs" });
    lab.setExtra("race", [{ algorithm: "bfs" }, { algorithm: "greedy" }]);
    lab.overlays.value = ["heat"];
    lab.title.value = "Mine";
    const changed = lab.scene.value;
    lab.travel("back");
    expect(lab.scene.value).toEqual({ ...changed, board: before });
    lab.travel("forth");
    expect(lab.scene.value).toEqual(changed);
  });

  test("a cancelled stroke leaves no mark, and what could be redone still can", async () => {
    const lab = await labOn(puzzles[kind]);
    press(lab, 3, 0);
    const drawn = lab.board.value;
    lab.travel("back");
    const undone = lab.scene.value;
    const stroke = press(lab, 1, kind === "lock" ? 4 : 0);
    expect(lab.board.value).not.toBe(undone.board);
    stroke.cancel();
    expect([lab.scene.value, lab.history.canUndo.value]).toEqual([undone, false]);
    lab.travel("forth");
    expect(lab.board.value).toBe(drawn);
  });

  test("text with a typo outlasts drawing and undo", async () => {
    const lab = await labOn(puzzles[kind]);
    await lab.open("S..\n.é.\n..E");
    press(lab, 3, 0);
    lab.travel("back");
    expect(lab.refusal.value.given.source).toBe("S..\n.é.\n..E");
  });
});

test("undo gives back the option that a dragged start took over from", async () => {
  const lab = await labOn(puzzles.maze, { options: { from: [1, 1] } });
  press(lab, 1, 1).move([[2.5, 1.5]]);
  lab.setOptions({ moves: "8" });
  expect(lab.options.value).toEqual({ moves: "8" });
  lab.travel("back");
  expect(lab.options.value).toEqual({ moves: "8", from: [1, 1] });
});

test("a new puzzle keeps the race, and undoing it keeps what was chosen since", async () => {
  const race = [{ algorithm: "bfs" }, { algorithm: "greedy" }];
  const setting = { mode: "race", options: { moves: "8", to: [1, 1] }, extras: { race, play: "0,0:6" } };
  const lab = await labOn(puzzles.maze, setting);
  await lab.generate({ generator: "prim", width: 9, height: 9 }, "New");
  expect([lab.mode.value.name, lab.options.value, lab.extras.value]).toEqual([
    "race",
    { moves: "8" },
    { race },
  ]);
  lab.setOptions({ moves: undefined });
  lab.travel("back");
  expect([lab.board.value.width, lab.options.value, lab.extras.value]).toEqual([
    5,
    { to: [1, 1] },
    setting.extras,
  ]);
});

test("a dead end on a lock's start stays there when the wheels change", () => {
  const board = {
    kind: "lock",
    symbols: 10,
    start: "0000",
    target: "0202",
    deadends: ["0000", "0201", "1234"],
  };
  expect(refitted(board, 5, 10).deadends).toEqual(["00000", "02010", "12340"]);
  expect(refitted(board, 3, 10).deadends).toEqual(["000", "123"]);
});

const hidingModes = Object.values(kinds).flatMap((kind) =>
  modesOf(kind)
    .filter(({ hidesAnswer }) => hidesAnswer)
    .map(({ name }) => [kind.name, name])
    .filter(([name]) => name in puzzles),
);

test.each(hidingModes)("a %s in %s is drawn with nothing of its answer", async (kind, mode) => {
  const scene = (await labOn(puzzles[kind], { mode })).scene.value;
  expect(isAnswerHidden(scene)).toBe(true);
  for (const animate of [false, true]) {
    const svg = await figureOf(scene, run, { unsolved: true, animate });
    expect(svg).not.toContain(palette.path);
    if (kind === "rat") expect(svg).not.toContain(`fill="${palette.goal}"`);
  }
});

test.each(["play", "check"])("%s lasts from kind to kind, and through a kind that lacks it", async (mode) => {
  const lab = await labOn(puzzles.maze, { mode });
  for (const [kind, text] of Object.entries(puzzles)) {
    await lab.open(text);
    expect(lab.mode.value.name).toBe(kind === "rat" ? "play" : mode);
  }
});

test("only a contest's input is covered, and the cover does not pass to the next puzzle", async () => {
  const lab = await labOn(puzzles.maze);
  const modes = [];
  for (const kind of ["hill", "maze", "lock", "rat", "ladder"]) {
    await lab.open(puzzles[kind]);
    modes.push(lab.mode.value.name);
  }
  expect(modes).toEqual(["covered", "solve", "covered", "watch", "covered"]);
});

test("readers get none of the author's attempts, and a challenge is passed on until it is played out", async () => {
  const maze = (await labOn(puzzles.maze, { extras: { play: "own", rival: "theirs", answer: "6" } })).scene
    .value;
  expect(forReaders(maze).extras).toEqual({ rival: "theirs" });
  expect([false, true].map((done) => challengeOf(maze, done).extras.rival)).toEqual(["theirs", "own"]);

  const ratPlay = { actions: "E", challenge: "EE" };
  const rat = (await labOn(puzzles.rat, { extras: { ratPlay } })).scene.value;
  expect(forReaders(rat).extras.ratPlay).toEqual({ actions: "", challenge: "EE" });
  expect([false, true].map((done) => challengeOf(rat, done).extras.ratPlay.challenge)).toEqual(["EE", "E"]);
});

test.each([
  ...Object.keys(puzzles)
    .filter((kind) => kind !== "rat")
    .flatMap((kind) => [
      ...["6", "27 25", "412\n399\n", "Part 1: 27\nPart 2: 25"].map((text) => [kind, text, true]),
      ...[...Object.values(puzzles), "0,0,0\n1,1,0\n0,0,0", "S..\n.é.\n..E"].map((text) => [
        kind,
        text,
        false,
      ]),
    ]),
  ...[
    "(0,0)\n(0,1)\n(1,1)",
    "0,0\n0,1\n1,1\n1,2",
    "path = [[0,0],[0,1]]",
    "ESEEES",
    "S*#..\n.****\n.#.#E",
  ].map((text) => ["maze", text, true]),
  ["lock", "00\n10\n11\n12", true],
  ["ladder", "hit -> hot -> dot", true],
  ["maze", "S -> A 2\nA -> G 3\nS -> G 9", false],
  ["maze", "241343231132\n321545353562\n325524565425", false],
  ["hill", "3 4\n####\nA..B\n####", false],
  ["hill", 'maze = [["+","+","."],[".",".","."],["+","+","+"]], entrance = [1,1]', false],
  ["maze", "Hub A 2\nHub B 3\nHub C 9", false],
  ["maze", "Part 1 -> 27\nPart 2 -> 25", true],
  ["lock", "00 -> 10\n10 -> 11\n11 -> 12", true],
  ["ladder", "hit\nhot\ndot", true],
  ["ladder", "hit hot", true],
])("in Check on a %s, %j is an answer: %s", async (kind, text, isAnswer) => {
  const lab = await labOn(puzzles[kind], { mode: "check" });
  expect(await lab.offerToMode(text)).toBe(isAnswer);
  expect(lab.extras.value.answer).toBe(isAnswer ? text.trim() : undefined);
});

test("a runner is named after its strategy only in part 2", async () => {
  const race = ["reverse", "each-start"].map((strategy) => ({ algorithm: "bfs", strategy }));
  const lab = await labOn(puzzles.hill, { mode: "race", options: { part: 2 }, extras: { race } });
  const names = () => lanesOf(lab).map(({ method }) => runnerName(method.value));
  expect(names()[0]).toContain("back from the top");
  lab.setOptions({ part: undefined });
  expect(names()).toEqual(["Breadth-first", "Breadth-first"]);
  expect(await figureOf(lab.scene.value, run)).not.toContain("from the top");
  lab.dispose();
});

test("a rat's export obeys Whole maze and Best run", async () => {
  const scene = (await labOn(puzzles.rat, { step: 1 })).scene.value;
  const draw = (...overlays) => figureOf({ ...scene, overlays }, run);
  const showsExit = (svg) => svg.includes(`fill="${palette.goal}"`);
  expect([showsExit(await draw()), showsExit(await draw("whole"))]).toEqual([false, true]);
  expect(await draw("best")).toMatch(/<desc>Forager scores.*With the map, a rat scores/);
});
