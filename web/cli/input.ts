import { createReadStream } from "node:fs";
import type { Engine } from "../engine/engine.ts";
import { MazelabError } from "../engine/errors.ts";
import { mostBytes, tooManyBytes } from "../engine/limits.ts";
import { isLink, openLink } from "../engine/links/index.ts";
import { type OpenOptions, pickOptions, type SolveOptions, withoutMethod } from "../engine/options.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { type Linked, plainSetting, type Scene } from "../engine/scene.ts";
import { stateReading } from "./reading.ts";
import { withoutProgress } from "./terminal/progress.ts";

const reasons: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

async function readBytes(input: string): Promise<Uint8Array> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of input === "-"
      ? process.stdin
      : createReadStream(input, { highWaterMark: 1 << 20 })) {
      if ((size += chunk.length) > mostBytes) throw tooManyBytes();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof MazelabError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new MazelabError({
      code: "unreadable",
      message: `cannot read ${input}: ${reasons[code] ?? message}`,
    });
  }
}

/** The bytes of a file, or of standard input for `-`. */
export function readInput(input: string): Promise<Uint8Array> {
  return input === "-" ? withoutProgress(readBytes(input)) : readBytes(input);
}

async function open(
  engine: Engine,
  input: string,
  flags: OpenOptions,
): Promise<Linked & { puzzle: Puzzle; source?: Uint8Array }> {
  if (isLink(input) || /^https?:\/\//.test(input)) return openLink(engine, input, flags);
  const bytes = await readInput(input);
  if (isLink(bytes)) return openLink(engine, new TextDecoder().decode(bytes), flags);
  return { ...plainSetting, puzzle: await engine.load(bytes, flags), source: bytes };
}

/** Opens a command's INPUT. The options returned are those to solve it with: a link's, under the flags. */
export async function openInput(
  engine: Engine,
  input: string,
  flags: OpenOptions & SolveOptions,
): Promise<{ puzzle: Puzzle; options: SolveOptions; linked: Linked; source?: string | Uint8Array }> {
  const name = isLink(input) ? "link" : input;
  const { puzzle, source, ...linked } = await open(engine, input, flags).catch((error: unknown) => {
    if (error instanceof MazelabError)
      stateReading(name, { assumed: error.assumed ?? [], alternatives: [] }, flags);
    throw error;
  });
  const asked = { ...pickOptions(flags, "rule", "method"), ...(flags.rules && { rules: flags.rules }) };
  if (flags.kind !== undefined && flags.kind !== puzzle.kind && linked.text === undefined) {
    // A link states its kind; its text may still read as another, as a maze does as a rat's.
    const reread = await engine.load(puzzle.text(), flags);
    puzzle.dispose();
    return { puzzle: reread, options: asked, linked: { ...plainSetting, title: linked.title } };
  }
  stateReading(name, puzzle.reading, flags);
  const { options } = linked;
  const isOtherMethod = flags.algorithm !== undefined && flags.algorithm !== options.algorithm;
  return {
    puzzle,
    options: { ...(isOtherMethod ? withoutMethod(options) : options), ...asked },
    linked,
    source: source ?? linked.text,
  };
}

export type SceneFlags = OpenOptions & SolveOptions & Partial<Pick<Scene, "title" | "mode" | "step">>;

/** A command's INPUT as the page would hold it. */
export async function openScene(
  engine: Engine,
  input: string,
  flags: SceneFlags,
): Promise<{ puzzle: Puzzle; scene: Scene }> {
  const { puzzle, options, linked } = await openInput(engine, input, flags);
  const { recipe, overlays, extras } = linked;
  const { title, mode, step } = { ...linked, ...flags };
  return {
    puzzle,
    scene: { board: puzzle.board(), recipe, title, mode, step, overlays, extras, options },
  };
}
