import type { Board } from "../boards.ts";
import { MazelabError } from "../errors.ts";
import type { GenerateOptions } from "../generators.ts";
import { type Linkable, type Linked, plainSetting } from "../scene.ts";
import { crc32, deflate, fromBase64Url, inflate, toBase64Url } from "./bytes.ts";
import { packCells, unpackCells } from "./cell-coder.ts";
import { linkFault, overLimit, unreadable } from "./fault.ts";
import { checkedSetting, isRecord } from "./setting.ts";

// The format is written down in docs/sharing.md. These lists and limits are part of it.
const version = 1;
const settingOrder = ["options", "title", "mode", "step", "overlays", "extras"] as const;
const recipeOrder = ["generator", "width", "height", "seed", "braid"] as const;
const mostHeadBytes = 2 ** 24;
const mostLayerBytes = 2 ** 25;
const mostLayers = 8;
const mostModelledCells = 2 ** 16;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const checksumOf = (text: string): string => crc32(utf8(text)).toString(16).padStart(8, "0");

function rowLength(board: object): number {
  const width = Reflect.get(board, "width");
  return Number.isInteger(width) && width > 0 ? width : 1;
}

/** The values in order, with `null` for the usual ones, and without a tail of those. */
function listed(order: readonly string[], fields: object, usual: object = {}): unknown[] {
  const values = order.map((name) => {
    const value = Reflect.get(fields, name) ?? null;
    return JSON.stringify(value) === JSON.stringify(Reflect.get(usual, name)) ? null : value;
  });
  return values.slice(0, values.findLastIndex((value) => value !== null) + 1);
}

function named(order: readonly string[], values: unknown[]): object {
  return Object.fromEntries(order.flatMap((name, at) => (values[at] == null ? [] : [[name, values[at]]])));
}

export async function writeCompact(scene: Linkable): Promise<string> {
  const { recipe, board } = scene;
  const fields = recipe ? [] : Object.entries(board!);
  const layers: [string, Uint8Array][] = fields.filter(([, value]) => ArrayBuffer.isView(value));
  const puzzle = recipe
    ? listed(recipeOrder, recipe)
    : [
        Object.fromEntries(fields.filter(([, value]) => !ArrayBuffer.isView(value))),
        ...layers.map(([name, cells]) => [name, cells.length]),
      ];
  const head = utf8(JSON.stringify([puzzle, ...listed(settingOrder, scene, plainSetting)]));
  if (head.length > mostHeadBytes) throw linkFault("too-large", "this puzzle is too large for a link");
  const parts = await Promise.all([
    deflate(head),
    ...layers.map(([, cells]) =>
      cells.length > mostModelledCells ? deflate(cells) : packCells(cells, rowLength(board!)),
    ),
  ]);
  const body = [`v${version}`, ...parts.map(toBase64Url)].join(".");
  return `${body}.${checksumOf(body)}`;
}

/** The parts between the version and the checksum, once both are found right. */
function partsOf(fragment: string): string[] {
  // Mail wraps long lines, and a sentence leaves its punctuation on a link's end.
  const [, body, checksum] =
    /^(.*)\.([\da-f]{8})[^\w-]*$/.exec(fragment.replaceAll(/\s|%20|%0[AD]/g, "")) ?? [];
  if (Number.parseInt(fragment.slice(1)) > version)
    throw linkFault("newer-link", "this link was made by a newer version of Mazelab; update to open it");
  if (!body) throw linkFault("cut-link", "this link is cut off; ask for the whole of it, or for a file");
  if (checksum !== checksumOf(body))
    throw linkFault("altered-link", "this link was altered on its way; ask for it again, or for a file");
  return body.split(".").slice(1);
}

async function readBoard(
  [fields, ...layers]: [object, ...[string, number][]],
  parts: string[],
): Promise<Board> {
  if (!isRecord(fields) || layers.length > mostLayers) throw unreadable("it holds no puzzle");
  let room = mostLayerBytes;
  for (const [, length] of layers) if (!(length >= 0 && (room -= length) >= 0)) throw overLimit();
  const entries = Object.entries(fields);
  for (const [at, [name, length]] of layers.entries()) {
    const bytes = fromBase64Url(parts[at]);
    const isModelled = length <= mostModelledCells;
    entries.push([
      name,
      isModelled ? unpackCells(bytes, length, rowLength(fields)) : await inflate(bytes, length),
    ]);
  }
  return Object.fromEntries(entries) as unknown as Board;
}

export async function readCompact(fragment: string): Promise<Linked> {
  const [head, ...parts] = partsOf(fragment);
  try {
    const json = new TextDecoder().decode(await inflate(fromBase64Url(head), mostHeadBytes));
    const [puzzle, ...values] = JSON.parse(json);
    const setting = checkedSetting(named(settingOrder, values));
    return typeof puzzle[0] === "string"
      ? { ...setting, recipe: named(recipeOrder, puzzle) as GenerateOptions }
      : { ...setting, board: await readBoard(puzzle, parts) };
  } catch (error) {
    throw error instanceof MazelabError ? error : unreadable("what it holds is damaged");
  }
}
