import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import cases from "../../fixtures/reading/cases.json";
import { engine } from "../support/engine.ts";
import { fixture } from "./support.ts";

test.each(cases)("$id: $why", async ({ input, file, options = {}, expect: expected, refusal }) => {
  const solving = engine
    .load(input ?? readFileSync(fixture(file)), options)
    .then((puzzle) => puzzle.solve({ from: options.from, to: options.to }));
  if (refusal) await expect(solving).rejects.toThrow(refusal);
  else expect(await solving).toMatchObject(expected);
});
