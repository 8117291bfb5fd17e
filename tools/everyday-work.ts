import createModule from "#module/glue.mjs";
import { Engine } from "../web/engine/engine.ts";
import { MazelabError } from "../web/engine/errors.ts";
import { performJob } from "../web/engine/jobs/perform.ts";
import { algorithms, heuristics, moveRules, type SolveOptions } from "../web/engine/options.ts";
import type { JobInput, JobName, JobOutput } from "../web/engine/worker/protocol.ts";

const mazes = ["S..#....\n.#...##.\n...#...E", "S.3.\n.95E", "S.#.\n..#E"];
const hill = "SabcdefghijklmnopqrstuvwxyE\naaaaaaaaaaaaaaaaaaaaaaaaaaa";
const methods: SolveOptions[] = [
  {},
  ...algorithms.map((algorithm) => ({ algorithm })),
  ...heuristics.map((heuristic) => ({ heuristic })),
];

/** What the lean module can do by itself. For anything else, the worker starts again with the whole module. */
async function everydayWork(engine: Engine): Promise<void> {
  const run = async <Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> =>
    (await performJob(engine, name, input)) as JobOutput<Name>;
  const unlessRefused = (error: unknown): void => {
    if (!(error instanceof MazelabError)) throw error;
  };
  const generated = await run("generate", { generator: "backtracker", width: 201, height: 201, braid: 0.3 });
  const read = await Promise.all([...mazes, hill].map((source) => run("read", { source })));
  for (const board of [generated, ...read.map((opened) => opened.board)]) {
    await run("write", { board });
    await run("shortestPaths", { board, options: {} });
    const rules: SolveOptions[] =
      board.kind === "hill" ? [{}, { part: 2 }] : moveRules.map((moves) => ({ moves }));
    for (const options of rules.flatMap((rule) => methods.map((method) => ({ ...rule, ...method })))) {
      if (board === generated && options.algorithm === "idastar") continue;
      await run("solve", { board, options }).catch(unlessRefused);
      await run("trace", { board, options }).catch(unlessRefused);
      await run("queue", { board, options, step: 1 }).catch(unlessRefused);
    }
  }
}

/** Runs the work on a module that wasm-split has instrumented, and gives its profile. */
export async function profileEverydayWork(instrumented: WebAssembly.Module): Promise<Uint8Array> {
  let exported: WebAssembly.Exports = {};
  const instantiateWasm = (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void => {
    const instance = new WebAssembly.Instance(instrumented, imports);
    exported = instance.exports;
    queueMicrotask(() => done(instance));
  };
  await everydayWork(new Engine(await createModule({ instantiateWasm })));
  const memory = Object.values(exported).find((value) => value instanceof WebAssembly.Memory)!;
  const length = (exported.__write_profile as (address: number, room: number) => number)(
    0,
    memory.buffer.byteLength,
  );
  return new Uint8Array(memory.buffer, 0, length);
}
