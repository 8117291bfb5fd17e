import { refuse } from "../engine/errors.ts";
import { inflateLayers, type Part, unpackLayers } from "../engine/tiled.ts";

export interface TiledOptions {
  /** The parsed tilesets that the map keeps in other files, by their `source` in it. */
  tilesets?: Record<string, object>;
  /** What the tiles of layers or groups cost, by their names: `{ Walls: 0, Mud: 3 }`. This overrides properties. */
  layers?: Record<string, number>;
}

/** The top four bits of a tile say how it is flipped. */
const tileBits = 0x0fffffff;

const isPart = (value: unknown): value is Part => typeof value === "object" && value !== null;
const partsOf = (list: unknown): Part[] => (Array.isArray(list) ? list.filter(isPart) : []);

function checkedCost(value: unknown, owner: string): number {
  const cost = typeof value === "number" || typeof value === "string" ? Number(value) : NaN;
  return cost >= 0
    ? cost
    : refuse("bad-board", `the cost of ${owner} must be a number, 0 or more, not ${JSON.stringify(value)}`);
}

function valueIn(properties: unknown, wanted: string): unknown {
  const entries = Array.isArray(properties)
    ? partsOf(properties).map(({ name, value }) => [name, value])
    : Object.entries(properties ?? {});
  return entries.find(([name]) => String(name).toLowerCase() === wanted)?.[1];
}

/** Whether properties say that something collides, as Phaser and Grid Engine have it, or that it does not. */
const marks = (properties: unknown, collides: boolean): boolean =>
  ["collides", "ge_collide"].some((name) => String(valueIn(properties, name)) === String(collides));

/** The cost that a tile's or a layer's properties give, if any. */
function costIn(properties: unknown, owner: string): number | undefined {
  if (marks(properties, true)) return 0;
  const value = valueIn(properties, "cost");
  return value === undefined || value === "" ? undefined : checkedCost(value, owner);
}

interface TileCost {
  own?: number;
  byShape?: number;
}

function costOfTile(tileset: Part, id: number): TileCost {
  const described = partsOf(tileset.tiles).find((some) => some.id === id);
  // Before version 1.2, Tiled kept these in `tileproperties`.
  const properties = isPart(tileset.tileproperties) ? tileset.tileproperties[id] : described?.properties;
  const hasShape = isPart(described?.objectgroup) && partsOf(described.objectgroup.objects).length > 0;
  return {
    own: costIn(properties, `tile ${id} of ${JSON.stringify(tileset.name ?? "its tileset")}`),
    byShape: hasShape && !marks(properties, false) ? 0 : undefined,
  };
}

/** Gives the cost of a tile by its number in the map. Where its tileset is not at hand, only `fallback` can tell. */
function tileCosts(
  map: Part,
  outside: Record<string, object>,
): (tile: number, fallback?: number) => number | undefined {
  const tilesets = partsOf(map.tilesets).toSorted(
    (one, other) => Number(other.firstgid) - Number(one.firstgid),
  );
  const known = new Map<number, TileCost>();
  return (tile, fallback) => {
    let cost = known.get(tile);
    if (!cost) {
      const entry = tilesets.find(({ firstgid }) => Number(firstgid) <= tile) ?? {};
      const tileset = typeof entry.source === "string" ? outside[entry.source] : entry;
      if (!isPart(tileset)) {
        return (
          fallback ??
          refuse(
            "unsupported",
            `the tileset ${JSON.stringify(entry.source)} is another file: embed it in the map, or give it in tilesets`,
          )
        );
      }
      cost = costOfTile(tileset, tile - Number(entry.firstgid));
      known.set(tile, cost);
    }
    return cost.own ?? fallback ?? cost.byShape;
  };
}

/**
 * The costs of a parsed Tiled map, as rows for `createMap`. A tile costs what its `cost` property says, or else
 * its layer's or group's. The topmost tile that has a cost sets its cell's, and a cell with none costs 1.
 */
export async function tiledCosts(tiled: object, options?: TiledOptions): Promise<Float64Array[]> {
  if (!isPart(tiled) || !Array.isArray(tiled.layers))
    refuse("bad-json", "this is not a Tiled map, parsed from its JSON: it has no layers");
  if (tiled.infinite || tiled.orientation === "hexagonal" || tiled.orientation === "staggered") {
    refuse("unsupported", `${tiled.infinite ? "infinite" : tiled.orientation} Tiled maps are not supported`);
  }
  // Unpacking writes to the layers, which the game's renderer may be about to read.
  const map = {
    width: Number(tiled.width),
    height: Number(tiled.height),
    layers: structuredClone(tiled.layers),
  };
  await inflateLayers(unpackLayers(map));
  const costOf = tileCosts(tiled, options?.tilesets ?? {});
  const named = new Map(
    Object.entries(options?.layers ?? {}).map(([name, cost]) => [
      name,
      checkedCost(cost, `layer ${JSON.stringify(name)}`),
    ]),
  );
  const names: string[] = [];
  let costs: Float64Array | undefined;
  let hasCosts = false;

  function paint(group: Part, groupCost?: number, groupNamedCost?: number): void {
    for (const layer of partsOf(group.layers)) {
      const name = `layer ${JSON.stringify(layer.name ?? "")}`;
      const layerCost = costIn(layer.properties, name) ?? groupCost;
      const namedCost = named.get(String(layer.name)) ?? groupNamedCost;
      paint(layer, layerCost, namedCost);
      if (layer.layers || layer.data) names.push(String(layer.name));
      if (!(layer.data instanceof Uint32Array)) continue;
      if (layer.data.length !== map.width * map.height)
        refuse("bad-json", `${name} must have ${map.width * map.height} tiles`);
      const cells = (costs ??= new Float64Array(layer.data.length).fill(1));
      layer.data.forEach((tile, cell) => {
        const cost = tile === 0 ? undefined : (namedCost ?? costOf(tile & tileBits, layerCost));
        hasCosts ||= cost !== undefined;
        cells[cell] = cost ?? cells[cell];
      });
    }
  }
  paint(map);
  const cells = costs ?? refuse("bad-json", "this Tiled map has no layer of tiles");
  const choice = `Its layers of tiles are ${JSON.stringify(names)}`;
  const unknown = [...named.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined)
    refuse("bad-option", `this map has no tiles in ${JSON.stringify(unknown)}. ${choice}`);
  if (!hasCosts && !options?.layers)
    refuse(
      "bad-board",
      `nothing in this map is a wall or has a cost: give { layers: { NAME: 0 } }. ${choice}`,
    );
  return Array.from({ length: map.height }, (_, y) => cells.subarray(y * map.width, (y + 1) * map.width));
}
