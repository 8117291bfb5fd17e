import type { GenerateOptions } from "../generators.ts";
import type { Linked } from "../scene.ts";
import { unreadable } from "./fault.ts";
import { checkedSetting, optionShapes } from "./setting.ts";

const readingOptions = "kind from format wall numbers ends transpose header xFirst crop cellSize layer".split(
  " ",
);

const toPlace = (text: string): unknown =>
  /^-?\d+, *-?\d+$/.test(text) ? text.split(",").map(Number) : text;
const toFlag = (text: string): boolean => text !== "false" && text !== "0";

const conversions = new Map<string, (text: string) => unknown>([
  ...["weight", "budget", "part", "step", "seed", "braid", "cellSize"].map((name) => [name, Number] as const),
  ...["from", "to"].map((name) => [name, toPlace] as const),
  ...["transpose", "header", "xFirst", "crop"].map((name) => [name, toFlag] as const),
]);

function fieldsOf(fragment: string): Map<string, string> {
  // A form writes each space as +. Where spaces are written otherwise, + is a corner of a drawn maze.
  const spaced = /%20| /.test(fragment) ? fragment.replaceAll("+", "%2B") : fragment;
  return new Map(new URLSearchParams(spaced));
}

/** Reads `text=…&algorithm=…`, or `generator=…&size=…`. */
export function readByHand(fragment: string): Linked {
  const fields = fieldsOf(fragment);
  const pick = (names: string[]): Record<string, unknown> =>
    Object.fromEntries(
      [...fields]
        .filter(([name, text]) => names.includes(name) && text !== "")
        .map(([name, text]) => [name, (conversions.get(name) ?? String)(text)]),
    );
  const race = fields.get("race")?.split(",");
  const setting = checkedSetting({
    mode: race && "race",
    ...pick(["title", "mode", "step"]),
    options: pick(Object.keys(optionShapes)),
    overlays: fields.get("overlays")?.split(","),
    extras: race && { race: race.map((algorithm) => checkedSetting({ options: { algorithm } }).options) },
  });
  const text = fields.get("text");
  if (text !== undefined) return { ...setting, text, reading: pick(readingOptions) };
  if (!fields.has("generator")) throw unreadable("it holds no puzzle");
  const size = /^(\d+)x(\d+)$/.exec(fields.get("size") ?? "");
  if (!size) throw unreadable("its size should be like 41x21");
  const recipe = { ...pick(["generator", "seed", "braid"]), width: Number(size[1]), height: Number(size[2]) };
  return { ...setting, recipe: recipe as GenerateOptions };
}
