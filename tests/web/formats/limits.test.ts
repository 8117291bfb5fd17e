import { expect, test } from "vitest";
import { createEngine } from "../../../web/engine/index.ts";
import { errorOf } from "../support/engine.ts";

const megabyte = 2 ** 20;

test.each([
  ["bytes", () => new Uint8Array(64 * megabyte + 1), "too-large"],
  ["a map's header", () => "type octile\nheight 999999999999\nwidth 99999\nmap\n..", "too-large"],
  ["a wall list's room", () => 'cell,E,W,N,S\n"(90000, 90000)",0,0,0,0', "too-large"],
  ["rooms that a wall list lacks", () => 'cell,E,W,N,S\n"(4000, 4000)",0,0,0,0', "ragged"],
  ["a Tiled map's size", () => '{"width":4000,"height":4000,"layers":[{"data":[1]}]}', "bad-json"],
  ["short rows filled to a long one", () => `${"# ".repeat(5000)} #\n${"#\n".repeat(10_000)}`, "too-large"],
  ["brackets", () => "[".repeat(100_000), "too-deep"],
  ["JSON's nesting", () => `{"layers":${"[".repeat(100_000)}`, "too-deep"],
  ["lines", () => "\n".repeat(3 * megabyte), "too-large"],
])("past the limit by %s, the refusal comes before the memory is taken", async (_name, source, code) => {
  const engine = await createEngine();
  expect(errorOf(() => engine.open(source())).code).toBe(code);
  expect(engine.memory().reserved).toBeLessThan(16 * megabyte);
});

test.each(["█", "0,", "0 "])(
  "a grid of %j one row over the limit takes little more than its text",
  async (cell) => {
    const engine = await createEngine();
    const bytes = Buffer.from(`${cell.repeat(4096)}\n`.repeat(4097));
    expect(errorOf(() => engine.open(bytes)).code).toBe("too-large");
    expect(engine.memory().reserved).toBeLessThan(2.5 * bytes.length);
  },
);
