import { crc32, deflateSync } from "node:zlib";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { engine, errorOf } from "../support/engine.ts";
import { clean } from "./forms.js";
import { gapped, gappedMarked, paint, png } from "./pictures.js";
import { load } from "./support.ts";

const grey = (depth, dark, light) => {
  const { width, height, data } = paint(gapped);
  const shades = (depth === 16 ? Uint16Array : Uint8Array).from({ length: width * height }, (_, at) =>
    data[4 * at] ? light : dark,
  );
  return encode({ width, height, depth, channels: 1, data: shades });
};

test.each([
  ["a pixel a cell", png(gapped), "counts pixels"],
  ["blocks", png(gapped, { scale: 6 }), "cells of 6 pixels"],
  ["a margin", png(gapped, { scale: 3, margin: 5 }), "left out the margins"],
  ["cells of no whole size", png(gapped, { scale: 7.4 }), "cells of 7.4"],
  ["a transparent floor", png(gapped, { colors: { ".": [0, 0, 0, 0] } }), "dark is wall"],
  [
    "light walls",
    png(gapped, { colors: { "#": [255, 255, 255, 255], ".": [0, 0, 40, 255] } }),
    "light is wall",
  ],
  ["green walls", png(gapped, { colors: { "#": [0, 140, 0, 255] } }), "dark is wall"],
  ["two greys", grey(8, 140, 220), "dark is wall"],
  ["16 bits", grey(16, 0, 65535), "dark is wall"],
  ["JPEG's blur", jpeg.encode(paint(gapped, { scale: 11, margin: 7 }), 40).data, "cells of 11 pixels"],
])("an image with %s is the maze", async (_name, bytes, said) => {
  expect(await load(bytes)).toMatchObject({
    text: gappedMarked,
    format: "image",
    said: expect.stringContaining(said),
  });
});

test("a ruled picture has a red start and a green goal, which can be swapped", async () => {
  const bytes = png(clean, { scale: 50, rule: 2, colors: { "#": [40, 40, 40, 255] } });
  const opened = await load(bytes);
  expect(opened.text).toBe(clean);
  expect((await load(bytes, opened.optionsTo("Swap start and goal"))).board.start).toEqual([5, 5]);
});

test("pixels can be counted in place of cells", async () => {
  const bytes = png("#.#\n#.#\n#.#", { scale: 4 });
  const opened = await load(bytes);
  expect([opened.cost, (await load(bytes, opened.optionsTo("Count pixels"))).cost]).toEqual([2, 11]);
});

test("an image is no hill", async () => {
  await expect(load(png(gapped), { kind: "hill" })).rejects.toMatchObject({ code: "not-applicable" });
});

test("open says that an image needs load", () => {
  expect(errorOf(() => engine.open(png(gapped))).code).toBe("needs-load");
});

test("an image that is cut short is refused", async () => {
  for (const size of [10, 40])
    await expect(load(png(gapped).subarray(0, size))).rejects.toMatchObject({ code: "bad-image" });
});

test("an image over the limit is refused by its header alone", async () => {
  const header = Buffer.from(png(gapped).subarray(0, 24));
  header.writeUInt32BE(15_001, 16);
  header.writeUInt32BE(15_001, 20);
  await expect(load(header)).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringContaining("15001×15001"),
  });
});

test("a PNG that holds more than its header says is not inflated", async () => {
  const body = Buffer.concat([Buffer.from("IDAT"), deflateSync(Buffer.alloc(1 << 20))]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  const small = png(gapped);
  const bytes = Buffer.concat([small.subarray(0, 33), chunk, small.subarray(-12)]);
  await expect(load(bytes)).rejects.toMatchObject({ code: "bad-image" });
});
