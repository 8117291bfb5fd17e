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

const full = Array(9).fill(1);
const objectLayer = (name, objects, more = {}) => ({ type: "objectgroup", name, objects, ...more });

test.each([
  ["impassable", true],
  ["unwalkable", true],
  ["isSolid", "true"],
  ["not_walkable", true],
  ["can walk", false],
  ["collides", 1],
])("a tile whose %s is %j is a wall, and none where that is the other way", (name, value) => {
  const layers = [layer("a", walls), layer("b", Array(9).fill(0))];
  expect(read(map(layers, tileset(name, value))).text).toBe(expected);
  expect(read(map(layers, tileset(name, !value))).text).not.toContain("#");
});

test.each(["Wallpaper", "Non-colliding", "NoCollision", "Wall shadows", "Walkable", "Blockbuster"])(
  "a layer named %s holds no walls",
  (name) => {
    expect(read(map([layer("Walls2", walls), layer(name, full)])).text).toBe(expected);
  },
);

test("a group's name speaks for its layers, and chooses them", () => {
  const grouped = (name) => map([{ type: "group", name, layers: [layer("a", walls)] }, ground]);
  expect(read(grouped("Obstacles")).text).toBe(expected);
  expect(read(grouped("Forest"), { layer: "Forest" }).text).toBe(expected);
});

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test.each([
  ["a rectangle a little off the grid", { x: 14, y: -3, width: 20, height: 37 }],
  ["a thin rectangle", { x: 17, y: 0, width: 3, height: 32 }],
  ["a turned rectangle", { x: 32, y: 0, width: 32, height: 16, rotation: 90 }],
  ["an ellipse", { x: 16, y: 0, width: 16, height: 32, ellipse: true }],
  ["a polygon", { x: 16, y: 0, polygon: corners([0, 0], [16, 0], [8, 40]) }],
  ["a polyline", { x: 24, y: 4, polyline: corners([0, 0], [0, 24]) }],
  ["a tile", { x: 16, y: 32, width: 16, height: 32, gid: 3 }],
])("%s is a wall by its layer or its class", (_name, object) => {
  expect(read(map([ground, objectLayer("Collision", [object])])).text).toBe(expected);
  expect(read(map([ground, objectLayer("Things", [{ ...object, type: "Wall" }])])).text).toBe(expected);
});

test.each([
  ["its class", { class: "PlayerStart", x: 40, y: 24 }, {}, {}],
  [
    "its alignment",
    { name: "start", x: 32, y: 16, width: 16, height: 16, gid: 1 },
    { objectalignment: "topleft" },
    {},
  ],
  [
    "its tile's class",
    { x: 32, y: 32, width: 16, height: 16, gid: 1 },
    { tiles: [{ id: 0, type: "spawn" }] },
    {},
  ],
  ["its group's offset", { name: "start", x: 8, y: 8 }, {}, { offsetx: 32, offsety: 16 }],
])("the start is placed by %s", (_name, object, tiles, group) => {
  const layers = [layer("walls", walls), { type: "group", ...group, layers: [objectLayer("a", [object])] }];
  expect(read(map(layers, { tilesets: [{ firstgid: 1, ...tiles }] })).board.start).toEqual([2, 1]);
});

test("an isometric map's objects count in tile heights", () => {
  const layers = [layer("walls", walls), objectLayer("a", [{ name: "start", x: 40, y: 24 }])];
  expect(read(map(layers, { orientation: "isometric", tilewidth: 32 })).board.start).toEqual([2, 1]);
});

test("XML's comments, quotes and tile elements are read without waiting", () => {
  const tiles = walls.map((gid) => (gid ? `<tile gid='${gid}'/>` : "<tile/>")).join("");
  const xml = `My level\n<?xml version="1.0"?>\n<map orientation='orthogonal' width='3' height='3'>
    <!-- <layer name="Old walls"><data encoding="csv">${full}</data></layer> -->
    <layer name="walls"><data>${tiles}</data></layer></map>`;
  expect(read(xml).text).toBe(expected);
});
