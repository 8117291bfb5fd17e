import { MazelabError } from "../engine/errors.ts";
import type { GeneratorName } from "../engine/generators.ts";
import type { OpenOptions } from "../engine/options.ts";
import { plainSetting, type Scene } from "../ui/state/scene.ts";
import { type Attributes, numberIn, placeIn, refuse } from "./attributes.ts";
import { client } from "./engine.ts";

/** The attributes that say which puzzle it is. */
export const sourceAttributes = [
  "src",
  "link",
  "generator",
  "size",
  "seed",
  "braid",
  "kind",
  "format",
  "wall",
];

async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  let cause = "it is out of reach, or its server does not allow this page to read it";
  try {
    const response = await fetch(url, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `the server answered ${response.status}`;
  } catch {
    if (location.protocol === "file:") cause = "a page opened from a file may not read other files";
  }
  throw new MazelabError({ code: "unreadable", message: `could not load ${url}: ${cause}` });
}

async function generate(attributes: Attributes, signal: AbortSignal): Promise<Scene> {
  const size =
    /^(\d+)[x×](\d+)$/.exec(attributes.size ?? "31x15") ?? refuse(attributes, "size", "like 31x15");
  const recipe = {
    generator: attributes.generator as GeneratorName,
    width: Number(size[1]),
    height: Number(size[2]),
    seed: numberIn(attributes, "seed"),
    braid: numberIn(attributes, "braid"),
  };
  return { ...plainSetting, recipe, board: await client.run("generate", recipe, { signal }) };
}

/** The puzzle that an element names, or else the one in its text. */
export async function loadScene(
  attributes: Attributes,
  text: () => string,
  signal: AbortSignal,
): Promise<Scene> {
  const { src, generator, kind, format, wall } = attributes;
  if (generator) return generate(attributes, signal);
  const source = src ? await download(src, signal) : text();
  const options: OpenOptions = { kind, format, wall, from: placeIn(attributes, "from") };
  const { board } = await client.run("read", { source, options }, { signal });
  return { ...plainSetting, board };
}
