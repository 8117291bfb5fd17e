import { expect, onTestFinished, test, vi } from "vitest";
import { fitted } from "../../web/app/welcome/arrival.ts";
import { kinds } from "../../web/kinds/index.ts";
import { Dial } from "../../web/kinds/lock/dial.ts";
import { SlidePlayback } from "../../web/kinds/tiles/playback.ts";
import { gameOf } from "../../web/modes/play/game.ts";
import { engine } from "./support/engine.ts";
import { labOn } from "./support/lab.ts";

test.each([
  [390, 720],
  [750, 340],
])("at %i by %i, a wall on the first maze's path leaves another way", (width, height) => {
  const maze = engine.generate(fitted(kinds.maze.examples[0], width, height).source);
  const blocking = maze
    .solve({ algorithm: "astar" })
    .path.slice(1, -1)
    .filter(([x, y]) => {
      const rows = maze.text().split("\n");
      return !engine.open(rows.with(y, [...rows[y]].with(x, "#").join("")).join("\n")).solve().found;
    });
  expect(blocking).toEqual([]);
});

test("a walk that tighter rules cut short is whole again when they are loosened", async () => {
  const lab = await labOn("S...\n....\n...E", {
    mode: "play",
    options: { moves: "8" },
    extras: { play: "0,0:69" },
  });
  const game = gameOf(lab);
  const expectSteps = (steps) => expect.poll(() => game.progress.value?.path.length).toBe(steps + 1);
  await expectSteps(2);
  lab.setOptions({ moves: "4" });
  await expectSteps(1);
  lab.setOptions({ moves: "8" });
  await expectSteps(2);
  lab.setOptions({ moves: "4" });
  await game.step(() => [2, 0]);
  expect(lab.extras.value.play).toBe("0,0:66");
});

test.each([
  ['deadends = [], target = "03"', Dial, (dial) => dial.code.value, ["00", "01", "02", "03"]],
  ["tiles = [[1,2,3],[0,4,5]]", SlidePlayback, (tray) => tray.slide.value, [1, 2]],
])("the solution of %s plays to its end, and stops", async (text, Playback, shownBy, expected) => {
  const lab = await labOn(text, { mode: "solve" });
  const playback = new Playback(lab, lab.search);
  await expect.poll(() => playback.path.value.length).toBeGreaterThan(0);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  playback.play();
  const shown = [shownBy(playback)];
  while (playback.playing.value) {
    vi.advanceTimersToNextTimer();
    shown.push(shownBy(playback));
  }
  expect(shown).toEqual(expected);
});
