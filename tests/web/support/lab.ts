import { signal } from "@preact/signals";
import { expect } from "vitest";
import { Performer } from "../../../web/engine/jobs/perform.ts";
import { kinds } from "../../../web/kinds/index.ts";
import { modesOf } from "../../../web/modes/modes.ts";
import { Lab } from "../../../web/ui/state/lab.ts";
import { engine } from "./engine.ts";

export const run = (name, input) => new Performer(engine).perform(name, input);

/** A lab that shows a puzzle, with its jobs done in this thread. */
export async function labOn(text, setting = {}) {
  const lab = new Lab({ client: { run }, kinds, modesOf, contestMode: signal("covered") });
  expect(await lab.open(text, {}, () => setting)).toBe(true);
  return lab;
}
