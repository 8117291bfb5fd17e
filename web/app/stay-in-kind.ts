import { MazelabError } from "../engine/errors.ts";
import { isLink } from "../engine/links/detect.ts";
import type { OpenOptions } from "../engine/options.ts";
import type { Lab } from "../ui/state/lab.ts";
import type { Given } from "../ui/state/shown.ts";

/**
 * How to read a source so that it stays the present problem's input, where it fits that; or in the present kind,
 * where that adopts it: a rat's maze may have no cheese.
 */
export async function optionsToStay(lab: Lab, source: Given["source"]): Promise<OpenOptions> {
  const [kind, present] = [lab.kind.peek(), lab.board.peek()];
  // The text of a tiled map would be tiled again.
  const problem = present?.kind === "maze" && present.tiled ? undefined : present?.problem;
  if (!kind || !(problem || kind.adopts) || isLink(source)) return {};
  try {
    const { board, reading } = await lab.client.run("read", { source });
    if (problem && reading.alternatives.some(({ options }) => options.problem === problem))
      return { problem };
    if (board.kind !== kind.adopts) return {};
    await lab.client.run("read", { source, options: { kind: kind.name } });
    return { kind: kind.name };
  } catch (error) {
    if (error instanceof MazelabError) return {};
    throw error;
  }
}
