import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { engine, errorOf } from "../support/engine.ts";
import { load, read } from "./support.ts";

const flipped = 0x80000000;
const walls = [0, 7, 0, 0, 7 + flipped, 0, 0, 0, 0];
const expected = ".#.\n.#.\n...\n";
const bytes = Buffer.from(Uint32Array.from(walls).buffer);
const layer = (name, data, more = {}) => ({ type: "tilelayer", name, data, ...more });
const ground = layer("ground", Array(9).fill(1));
const map = (layers, more = {}) =>
  JSON.stringify({ width: 3, height: 3, tilewidth: 16, tileheight: 16, layers, ...more });
const packed = (data, compression) =>
  map([layer("a", data.toString("base64"), { encoding: "base64", compression })]);
const tileset = (name, value) => ({
  tilesets: [{ firstgid: 5, tiles: [{ id: 2, properties: [{ name, type: "bool", value }] }] }],
});

test.each([
  ["a layer's name", map([layer("Collisions", walls), ground]), 'layer "Collisions"'],
  ["a layer in a group", map([ground, { type: "group", layers: [layer("walls", walls)] }]), 'layer "walls"'],
  ["a tile's property", map([layer("a", walls), ground], tileset("ge_collide", true)), '"ge_collide"'],
  ["a tile that is not walkable", map([layer("a", walls), ground], tileset("walkable", false)), '"walkable"'],
  ["nothing, but the top layer has gaps", map([ground, layer("trees", walls)]), "nothing here says"],
  ["base64", packed(bytes, ""), "nothing here says"],
  ["zlib", packed(deflateSync(bytes), "zlib"), "nothing here says"],
  ["gzip", packed(gzipSync(bytes), "gzip"), "nothing here says"],
  [
    "XML",
    `<?xml version="1.0"?>\n<map orientation="orthogonal" width="3" height="3" infinite="0">
      <tileset firstgid="5"><image width="64"/><tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>
      <layer name="a" width="3" height="3"><data encoding="csv">\n${walls}\n</data></layer></map>`,
    '"solid"',
  ],
])("a Tiled map's walls by %s", async (_name, text, said) => {
  expect(await load(text)).toMatchObject({
    text: expected,
    format: "tiled",
    said: expect.stringContaining(said),
  });
});

test("the user picks another layer, or tiles", () => {
  const text = map([layer("rocks", walls), layer("roofs", [2, 3, 0, 0, 0, 0, 0, 0, 0])]);
  expect(read(text, read(text).optionsTo('Walls from layer "rocks"')).text).toBe(expected);
  expect(read(text, { layer: "roofs", wall: "3" }).text).toBe(".#.\n...\n...\n");
});

test("in one full layer, the frame is wall", () => {
  const text = map([layer("a", [4, 3, 4, 4, 3, 4, 4, 3, 4])]);
  expect(read(text)).toMatchObject({
    text: "#S#\n#.#\n#E#\n",
    said: expect.stringContaining("but number 3"),
  });
  expect(read(text, read(text).optionsTo("Read tile 3 as wall")).text).toBe(".#.\n.#.\n.#.\n");
});

test("objects give the ends", () => {
  const objects = [
    { name: "Start", x: 4, y: 4 },
    { name: "exit", x: 32, y: 16, width: 16, height: 16, gid: 9 },
  ];
  expect(read(map([layer("walls", walls), { type: "objectgroup", objects }]))).toMatchObject({
    text: "S#E\n.#.\n...\n",
    cost: 6,
  });
});

test.each([
  [map([], { infinite: true }), /infinite/],
  [map([ground], { orientation: "hexagonal" }), /hexagonal/],
  [packed(bytes, "zstd"), /zstd/],
  [map([layer("short", [1, 2])]), /"short" must have 9 tiles/],
  [map([ground], { width: 1e5, height: 1e5 }), /over the limit/],
  [packed(deflateSync(Buffer.alloc(1 << 20)), "zlib"), /damaged/],
])("a map that cannot be read is refused by name: %#", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("open says that compressed layers need load", () => {
  expect(errorOf(() => engine.open(packed(gzipSync(bytes), "gzip"))).code).toBe("needs-load");
});
