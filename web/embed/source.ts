import type { Board } from "../engine/boards.ts";
import { MazelabError } from "../engine/errors.ts";
import type { GeneratorName } from "../engine/generators.ts";
import { isLink } from "../engine/links/detect.ts";
import { type OpenOptions, optionsIn } from "../engine/options.ts";
import { plainSetting, type Scene } from "../engine/scene.ts";
import { type Attributes, attributesFor, numberIn, optionsFrom, refuse } from "./attributes.ts";
import { client } from "./engine.ts";

/** The attributes that say which puzzle it is. */
export const sourceAttributes = [
  "src",
  "link",
  "generator",
  "size",
  "seed",
  "braid",
  ...attributesFor(optionsIn("reading")),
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

async function read(source: string | Uint8Array, options: OpenOptions, signal: AbortSignal): Promise<Board> {
  return (await client.run("read", { source, options }, { signal })).board;
}

async function follow(link: string | Uint8Array, options: OpenOptions, signal: AbortSignal): Promise<Scene> {
  const { board, text, reading, ...setting } = await client.run("readLink", { link }, { signal });
  return { ...setting, board: board ?? (await read(text!, { ...reading, ...options }, signal)) };
}

/** The puzzle that an element names, or else the one in its text. A link may stand in any of these places. */
export async function loadScene(
  attributes: Attributes,
  text: () => string,
  signal: AbortSignal,
): Promise<Scene> {
  const { src, link, generator } = attributes;
  const start = optionsIn("rule").filter(({ name }) => name === "from");
  const options: OpenOptions = optionsFrom(attributes, [...optionsIn("reading"), ...start]);
  if (link) return follow(link, options, signal);
  if (generator) return generate(attributes, signal);
  const source = !src ? text() : isLink(src) ? src : await download(src, signal);
  if (isLink(source)) return follow(source, options, signal);
  return { ...plainSetting, board: await read(source, options, signal) };
}
