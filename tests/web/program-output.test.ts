import { expect, test } from "vitest";
import { checkOutput } from "../../web/engine/program-output.ts";
import { engine } from "./support/engine.ts";

const hill = engine.open("Sabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi");

test.each([
  ["31\n29\n", true],
  ["31\n30\n", false],
  ["30\n29\n", false],
  ["Part 1: 31\nPart 2: 31\n", false],
  ["31\n31\n", true],
  ["Example: 7\nPart 1: 31\nExample: 5\nPart 2: 29\n", true],
  ["31\n........\n.>>v....\n........\n........\n........\n", true],
  ["hello\n", undefined],
])("%j is right: %s", (output, correct) => {
  expect(checkOutput(hill, { output }, {})?.correct).toBe(correct);
});
