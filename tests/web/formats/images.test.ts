import { crc32, deflateSync } from "node:zlib";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { engine, errorOf } from "../support/engine.ts";
import { clean } from "./forms.js";
import { draw, gapped, gappedMarked, paint, png } from "./pictures.js";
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

/** A generated maze of 12×9 rooms with a gap at each of two corners, and its cost in rooms. */
function gappedRooms(seed) {
  const puzzle = engine.generate({ generator: "wilson", width: 25, height: 19, seed });
  const rows = puzzle.text().replace(/[SE]/g, ".").trim().split("\n");
  const cost = puzzle.solve({ from: [1, 1], to: [23, 17] }).cost / 2;
  puzzle.dispose();
  return { text: [`#.${rows[0].slice(2)}`, ...rows.slice(1, -1), `${rows[18].slice(2)}.#`].join("\n"), cost };
}

test.each([
  {},
  { pitch: 3, line: 1 },
  { pitch: 11.3, line: 1.4, margin: 9 },
  { pitch: 20, line: 6, margin: 4 },
  { margin: 20, tilt: 0.6 },
  { margin: 30, tilt: -4 },
  { pitch: 24, line: 3, margin: 40, tilt: 8 },
])("thin lines drawn with %j are read in rooms", async (style) => {
  for (const seed of [1, 2]) {
    const { text, cost } = gappedRooms(seed);
    expect(await load(encode(draw(text, style)))).toMatchObject({ cost, board: { width: 12, height: 9 } });
  }
});

test("a tilted scan of blocks is the maze", async () => {
  const { text, cost } = gappedRooms(3);
  expect(await load(encode(draw(text, { line: 8, margin: 20, tilt: 2 })))).toMatchObject({
    cost: 2 * cost + 2,
    said: expect.stringMatching(/straightened a tilt of (1\.9|2|2\.1)°/),
  });
});

test("thin lines can be counted in blocks, and in rooms again", async () => {
  const bytes = encode(draw(gapped));
  const rooms = await load(bytes);
  const blocks = await load(bytes, rooms.optionsTo("Count blocks as wide as the lines"));
  expect([rooms.board.width, blocks.board.width]).toEqual([4, 33]);
  expect((await load(bytes, blocks.optionsTo("Count rooms"))).text).toBe(rooms.text);
});

test("halls with narrow doors are no rooms of a thin-lined maze", async () => {
  const halls =
    "#########\n#S..#...#\n#...#...#\n#.......#\n#.#######\n#.......#\n#...#...#\n#...#..E#\n#########\n";
  expect((await load(png(halls, { margin: 6 }))).text).toBe(halls);
});

test("spots mark rooms", async () => {
  expect(await load(encode(draw(clean)))).toMatchObject({
    cost: 6,
    board: { start: [0, 0], goals: [[2, 2]] },
  });
});

test("a notch in a corner is no opening", async () => {
  const notched = gapped.replace(/#\n/, ".\n").replace("\n#######.#", "\n.######.#");
  expect((await load(png(notched))).board).toMatchObject({ start: [1, 0], goals: [[7, 6]] });
});

test("blue is a goal as a spot, and wall otherwise", async () => {
  const blue = [0, 0, 255, 255];
  expect((await load(png(clean, { scale: 3, colors: { E: blue } }))).text).toBe(clean);
  expect((await load(png(clean.replace("E", "."), { colors: { "#": blue } }))).text).toBe(
    clean.replace("E", "."),
  );
});

test.each([
  [1, "##.\n...\n"],
  [2, ".##\n...\n"],
  [3, "...\n.##\n"],
  [4, "...\n##.\n"],
  [5, "#.\n#.\n..\n"],
  [6, ".#\n.#\n..\n"],
  [7, "..\n.#\n.#\n"],
  [8, "..\n#.\n#.\n"],
])("a JPEG with orientation %i is turned as a browser would", async (orientation, text) => {
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const exif = Buffer.from(`ffe10022 457869660000 ${tiff}`.replaceAll(" ", ""), "hex");
  const { data } = jpeg.encode(paint("##.\n...", { scale: 8 }), 90);
  expect((await load(Buffer.concat([data.subarray(0, 2), exif, data.subarray(2)]))).text).toBe(text);
});
