import { getEventListeners } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EngineClient } from "../../web/engine/worker/client.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A client whose workers say only what the test makes them say. */
function setUp() {
  const workers = [];
  const spawn = () => {
    const worker = {
      postMessage: vi.fn(),
      terminate: vi.fn(),
      say: (data) => worker.onmessage({ data }),
      asked: () => worker.postMessage.mock.calls.map(([{ input }]) => input),
    };
    workers.push(worker);
    return worker;
  };
  const client = new EngineClient({ spawn, loadPart: async (part) => `the ${part}` });
  return { client, workers };
}

test("a signal does not hold on to a job that has ended", async () => {
  const { client, workers } = setUp();
  const { signal } = new AbortController();
  const output = client.run("solve", "a", { signal });
  workers[0].say({ type: "done", output: 1 });
  expect(await output).toBe(1);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a cancelled job takes its worker with it, and a late word from that is not heard", async () => {
  const { client, workers } = setUp();
  const asking = new AbortController();
  const first = client.run("solve", "a", { signal: asking.signal }).catch(({ name }) => name);
  const second = client.run("solve", "b");
  workers[0].say({ type: "progress", done: 0 });
  asking.abort();
  await vi.advanceTimersByTimeAsync(1000);
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[0].say({ type: "done", output: "late" });
  workers[1].say({ type: "done", output: 2 });
  expect([await first, await second]).toEqual(["AbortError", 2]);
});

test("a worker is sent the part that it asks for, and goes on with its job", async () => {
  const { client, workers } = setUp();
  void client.run("solve", "a");
  void client.run("solve", "b");
  workers[0].say({ type: "needs", part: "engine" });
  await vi.advanceTimersByTimeAsync(0);
  expect(workers[0].postMessage.mock.lastCall).toEqual([{ type: "part", text: "the engine" }]);
  workers[0].say({ type: "done" });
  expect([workers.length, workers[0].asked().at(-1)]).toEqual([1, "b"]);
});

test("a board is sent once to each worker, for as long as the jobs are about it", () => {
  const { client, workers } = setUp();
  const [first, second] = [{ kind: "maze" }, { kind: "maze" }];
  for (const board of [first, first, second, second]) void client.run("solve", { board });
  for (let done = 0; done < 3; done++) workers[0].say({ type: "done" });
  workers[0].say({ type: "broken", message: "trap" });
  expect(workers[0].asked().map(({ board }) => board)).toEqual([first, undefined, second, undefined]);
  expect(workers[1].asked()).toEqual([{ board: second }]);
});

test("a job that breaks two workers is refused, and the next one runs", async () => {
  const { client, workers } = setUp();
  const broken = client.run("solve", "a").catch(({ code }) => code);
  workers[0].say({ type: "broken", message: "trap" });
  const next = client.run("solve", "b");
  workers[1].say({ type: "broken", message: "trap" });
  workers[2].say({ type: "done", output: 2 });
  expect([await broken, await next]).toEqual(["engine-stopped", 2]);
});

test("a new puzzle does not wait for a long trace, which starts again after it", async () => {
  const { client, workers } = setUp();
  const traced = client.run("trace", "old");
  workers[0].say({ type: "progress", done: 0 });
  const read = client.run("read", "new");
  await vi.advanceTimersByTimeAsync(1000);
  workers[1].say({ type: "done", output: "board" });
  workers[1].say({ type: "done", output: "trace" });
  expect([await read, await traced, workers[1].asked()]).toEqual(["board", "trace", ["new", "old"]]);
});
