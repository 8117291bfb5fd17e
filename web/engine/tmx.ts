import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { MazelabError } from "./errors.ts";
import type { Part } from "./tiled.ts";

const mostElements = 500_000;
const textFields = new Set(["name", "class", "type", "value", "source"]);

function childrenOf(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (
    element?.children
      .filter((child) => child instanceof XmlElement)
      .filter(({ name }) => names.includes(name)) ?? []
  );
}

function childOf(element: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(element, name)[0];
}

/** An element's attributes, as numbers where they are such, and its custom properties. */
function fieldsOf(element: XmlElement): Part {
  const fields = Object.entries(element.attributes).map(([name, value]) => [
    name,
    textFields.has(name) || value === "" || Number.isNaN(Number(value)) ? value : Number(value),
  ]);
  const properties = childrenOf(childOf(element, "properties"), "property").map(
    ({ attributes }) => attributes,
  );
  return { ...Object.fromEntries(fields), properties };
}

function cornersOf(shape: XmlElement | undefined): Part[] | undefined {
  return shape?.attributes.points?.split(" ").map((pair) => {
    const [x, y] = pair.split(",").map(Number);
    return { x, y };
  });
}

function objectOf(object: XmlElement): Part {
  return {
    ...fieldsOf(object),
    ellipse: childOf(object, "ellipse") !== undefined,
    polygon: cornersOf(childOf(object, "polygon")),
    polyline: cornersOf(childOf(object, "polyline")),
  };
}

function tilesOf(data: XmlElement): Part {
  const { encoding, compression } = data.attributes;
  // The chunks of an infinite map are no use: it is refused.
  if (childOf(data, "chunk")) return {};
  if (encoding === "csv") return { data: data.text.split(",").map(Number) };
  if (encoding) return { data: data.text, compression };
  return { data: childrenOf(data, "tile").map(({ attributes }) => Number(attributes.gid ?? 0)) };
}

function layersOf(group: XmlElement): Part[] {
  return childrenOf(group, "layer", "objectgroup", "group").map((layer) => {
    const data = childOf(layer, "data");
    if (layer.name === "group") return { ...fieldsOf(layer), layers: layersOf(layer) };
    return {
      ...fieldsOf(layer),
      ...(data && tilesOf(data)),
      objects: childrenOf(layer, "object").map(objectOf),
    };
  });
}

function tilesetOf(tileset: XmlElement): Part {
  const offset = childOf(tileset, "tileoffset");
  const tiles = childrenOf(tileset, "tile").map((tile) => ({
    ...fieldsOf(tile),
    objectgroup: { objects: childrenOf(childOf(tile, "objectgroup"), "object").map(objectOf) },
  }));
  return { ...fieldsOf(tileset), tileoffset: offset && fieldsOf(offset), tiles };
}

/** The map's element alone, without any title or fence round it, but still at its line and column. */
function withoutSurroundings(text: string): string {
  const start = text.search(/<\?xml|<!|<map\s/);
  const end = text.lastIndexOf("</map>");
  const xml = text.slice(start, end < 0 ? undefined : end + "</map>".length);
  const blanked = (part: string): string => part.replace(/[^\n]/g, " ");
  return blanked(text.slice(0, start)) + xml.replace(/^<\?xml[^>]*>/, blanked).replaceAll("\u00a0", " ");
}

function parseMap(text: string): Part {
  const map = parseXml(withoutSurroundings(text)).root;
  if (!map) return { layers: [] };
  return {
    ...fieldsOf(map),
    infinite: map.attributes.infinite === "1",
    layers: layersOf(map),
    tilesets: childrenOf(map, "tileset").map(tilesetOf),
  };
}

/** Tiled's XML in the shape of its JSON. */
export function parseTmx(text: string): Part {
  if (text.split("<", mostElements + 2).length > mostElements + 1)
    throw new MazelabError({ code: "too-large", message: "this map is over the limit of 500,000 tags" });
  try {
    return parseMap(text);
  } catch (error) {
    if (error instanceof RangeError)
      throw new MazelabError({ code: "too-deep", message: "this XML is nested too deep" });
    if (!(error instanceof XmlError)) throw error;
    const message = `this is not valid XML: ${error.message.split(" (line ")[0]}`;
    throw new MazelabError({ code: "bad-xml", message, line: error.line, column: error.column });
  }
}
