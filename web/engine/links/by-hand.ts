import type { GenerateOptions } from "../generators.ts";
import { valueFrom } from "../option-text.ts";
import { type DeclaredOption, optionsIn } from "../options.ts";
import type { Linked } from "../scene.ts";
import { unreadable } from "./fault.ts";
import { checkedSetting } from "./setting.ts";

type Field = Pick<DeclaredOption, "name" | "type">;

const fieldsNamed = (type: Field["type"], ...names: string[]): Field[] =>
  names.map((name) => ({ name, type }));

function fieldsOf(fragment: string): Map<string, string> {
  // A form writes each space as +. Where spaces are written otherwise, + is a corner of a drawn maze.
  const spaced = /%20| /.test(fragment) ? fragment.replaceAll("+", "%2B") : fragment;
  return new Map(new URLSearchParams(spaced));
}

/** Reads `text=…&algorithm=…`, or `generator=…&size=…`. */
export function readByHand(fragment: string): Linked {
  const fields = fieldsOf(fragment);
  const pick = (wanted: Field[]): Record<string, unknown> =>
    Object.fromEntries(
      wanted.flatMap((field) => {
        const text = fields.get(field.name);
        return text ? [[field.name, valueFrom(text, field)]] : [];
      }),
    );
  const race = fields.get("race")?.split(",");
  const setting = checkedSetting({
    mode: race && "race",
    ...pick([...fieldsNamed("text", "title", "mode"), ...fieldsNamed("number", "step")]),
    options: pick(optionsIn("rule", "method")),
    overlays: fields.get("overlays")?.split(","),
    extras: {
      ...(race && { race: race.map((algorithm) => checkedSetting({ options: { algorithm } }).options) }),
      ...pick(fieldsNamed("text", "slice")),
    },
  });
  const text = fields.get("text");
  if (text !== undefined)
    return { ...setting, text, reading: pick([...optionsIn("reading"), ...fieldsNamed("place", "from")]) };
  if (!fields.has("generator")) throw unreadable("it holds no puzzle");
  const size = /^(\d+)x(\d+)$/.exec(fields.get("size") ?? "");
  if (!size) throw unreadable("its size should be like 41x21");
  const recipe = {
    ...pick([...fieldsNamed("text", "generator"), ...fieldsNamed("number", "seed", "braid")]),
    width: Number(size[1]),
    height: Number(size[2]),
  };
  return { ...setting, recipe: recipe as GenerateOptions };
}
