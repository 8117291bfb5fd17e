import { askInPlace } from "../../../web/engine/jobs/perform.ts";
import { subjectOf, testProgram } from "../../../web/engine/testing/test-program.ts";
import { engine } from "./engine.ts";

export { corpus } from "../../programs/corpus.ts";
export { startPython } from "./python.ts";

export const ask = askInPlace(engine);

/** `own` is the text of the user's own input. The clock stands still, so a busy machine changes no result. */
export async function testRunner(runner, { problem, kind, seed, seconds, own, clock = () => 0, ...rules }) {
  const subject = subjectOf({ problem, kind });
  const board = own && (await ask("read", { source: own, options: subject })).board;
  return testProgram(ask, runner, {
    subject,
    rules,
    seed,
    seconds,
    clock,
    own: own && { input: own, board },
  });
}

export const testPython = (python, source, options) =>
  testRunner((input, seconds) => python.run({ source, input, seconds }), options);
