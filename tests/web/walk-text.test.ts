import fc from "fast-check";
import { expect, test } from "vitest";
import { readWalk, writeWalk } from "../../web/modes/play/walk-text.ts";

test("any walk on a grid survives its text", () => {
  const step = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const walk = [[40, 70]];
      for (const [across, down] of steps) walk.push([walk.at(-1)[0] + across, walk.at(-1)[1] + down]);
      expect(readWalk(writeWalk(walk), true)).toEqual(walk);
    }),
    { seed: 2022 },
  );
});

test("links hold walks in this form", () => {
  expect(
    writeWalk([
      [3, 1],
      [4, 1],
      [4, 2],
      [3, 1],
    ]),
  ).toBe("3,1:681");
  expect(readWalk("hit hot", false)).toEqual(["hit", "hot"]);
});

test("names with spaces survive a walk's text", () => {
  for (const walk of [["Rimnicu Vilcea"], ["1 2/0 3", "1 2/3 0"]])
    expect(readWalk(writeWalk(walk), false)).toEqual(walk);
});

test.each([undefined, 7, {}, "hit hot", "1,1:0"])("%j is no walk on a grid", (text) => {
  expect(readWalk(text, true)).toEqual([]);
});
