import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { tiledCosts } from "../../../web/game/index.ts";

const cost = (value) => [{ name: "cost", value }];
const tiles = [
  { id: 1, properties: cost(0) },
  { id: 2, properties: cost("2.5") },
  { id: 3, properties: [{ name: "collides", value: true }] },
  { id: 4, properties: cost(1) },
];
const tileset = { name: "land", tiles };
const mapOf = (layers, more = {}) => ({
  width: 3,
  height: 2,
  orientation: "orthogonal",
  tilesets: [{ firstgid: 1, ...tileset }],
  layers,
  ...more,
});
const flipped = 0x80000000;
const ground = { name: "ground", data: [1, 2, 3, 4, 3 + flipped, 0] };
const groundCosts = [
  [1, 0, 2.5],
  [0, 2.5, 1],
];
const packed = {
  name: "ground",
  encoding: "base64",
  compression: "zlib",
  data: deflateSync(Uint32Array.from(ground.data)).toString("base64"),
};
const outside = { tilesets: [{ firstgid: 1, source: "land.tsj" }] };

test.each([
  ["tiles' properties", mapOf([ground]), groundCosts],
  ["a compressed layer", mapOf([packed]), groundCosts],
  ["a tileset in another file", mapOf([ground], outside), groundCosts],
  [
    "a bridge over water, and a flower with no cost",
    mapOf([ground, { data: [0, 5, 1, 0, 0, 0] }, { objects: [] }]),
    [
      [1, 1, 2.5],
      [0, 2.5, 1],
    ],
  ],
  [
    "a group's cost",
    mapOf([{ properties: cost(7), layers: [{ visible: false, data: [1, 0, 3, 0, 0, 0] }] }]),
    [
      [7, 1, 2.5],
      [1, 1, 1],
    ],
  ],
  [
    "the old form of properties",
    mapOf([ground], { tilesets: [{ firstgid: 1, tileproperties: { 2: { cost: 9 } } }] }),
    [
      [1, 1, 9],
      [1, 9, 1],
    ],
  ],
  [
    "a collision shape and Grid Engine's property as walls, unless there is a cost",
    mapOf([ground], {
      tilesets: [
        {
          firstgid: 1,
          tiles: [
            { id: 1, objectgroup: { objects: [{ width: 4, height: 4 }] } },
            { id: 2, objectgroup: { objects: [{ width: 4, height: 4 }] }, properties: cost(2.5) },
            { id: 3, properties: [{ name: "ge_collide", value: true }] },
          ],
        },
      ],
    }),
    groundCosts,
  ],
])("reads %s, and leaves the map as it was", async (_name, map, expected) => {
  const before = JSON.stringify(map);
  const rows = await tiledCosts(map, { tilesets: { "land.tsj": tileset } });
  expect(rows.map((row) => [...row])).toEqual(expected);
  expect(JSON.stringify(map)).toBe(before);
});

test("layers and groups that the caller names cost what it says", async () => {
  const group = { name: "Mud", layers: [{ name: "wet", data: [0, 2, 0, 0, 0, 0] }] };
  const map = mapOf([
    ground,
    group,
    { name: "Collision", data: [1, 0, 0, 0, 0, 0] },
    { name: "Doors", objects: [] },
  ]);
  const rows = await tiledCosts(map, { layers: { Collision: 0, Mud: 3 } });
  expect(rows.flatMap((row) => [...row])).toEqual([0, 3, 2.5, 0, 2.5, 1]);
  await expect(tiledCosts(map, { layers: { Mud: true } })).rejects.toThrow('the cost of layer "Mud" must be');
  await expect(tiledCosts(map, { layers: { Doors: 0 } })).rejects.toThrow(
    'no tiles in "Doors". Its layers of tiles are ["ground","wet","Mud","Collision"]',
  );
});

test("a collision shape counts only where no property and no layer says otherwise", async () => {
  const objectgroup = { objects: [{ width: 4, height: 4 }] };
  const passes = { name: "collides", value: false };
  const tiles = [
    { id: 0, objectgroup },
    { id: 1, objectgroup, properties: [passes] },
    { id: 2, properties: [passes, { name: "ge_collide", value: true }] },
  ];
  const layers = [{ data: [1, 2, 3, 0, 0, 0] }, { data: [0, 0, 0, 1, 1, 0], properties: cost(3) }];
  const rows = await tiledCosts(mapOf(layers, { tilesets: [{ firstgid: 1, tiles }] }));
  expect(rows.flatMap((row) => [...row])).toEqual([0, 1, 0, 3, 3, 1]);
});

test("a map that marks nothing is open ground only if the caller says so", async () => {
  const map = mapOf([{ name: "Collision", data: [1, 0, 0, 0, 0, 0] }]);
  await expect(tiledCosts(map, null)).rejects.toThrow(/nothing in this map is a wall.*"Collision"/);
  expect([...(await tiledCosts(map, { layers: {} }))[0]]).toEqual([1, 1, 1]);
});

test.each([
  [/not a Tiled map/, JSON.stringify(mapOf([ground]))],
  [/no layer of tiles/, mapOf([])],
  [/infinite/, mapOf([ground], { infinite: true })],
  [/"land.tsj" is another file/, mapOf([ground], outside)],
  [/layer "ground" must have 6 tiles/, mapOf([{ ...ground, data: [1] }])],
  [
    /the cost of layer "ground" must be a number, 0 or more, not "high"/,
    mapOf([{ ...ground, properties: cost("high") }]),
  ],
])("refuses with %s", async (message, map) => {
  await expect(tiledCosts(map)).rejects.toThrow(message);
});
