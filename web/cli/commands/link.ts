import type { Command } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { encodeLink, longestSafeLink } from "../../engine/links/index.ts";
import { formatNumber } from "../../ui/wording.ts";
import { addPuzzleFlags, addSearchFlags, inputHelp, usualBase } from "../flags.ts";
import { openScene, type SceneFlags } from "../input.ts";

async function link(input: string, flags: SceneFlags & { base: string }): Promise<void> {
  const { puzzle, scene } = await openScene(await createEngine(), input, flags);
  // Options that do not suit the puzzle should fail here, and not for whoever opens the link.
  if (Object.keys(scene.options).length > 0) puzzle.solve(scene.options);
  const address = await encodeLink(scene, flags.base);
  console.log(address);
  if (address.length <= longestSafeLink) return;
  console.error(
    `Chat programs may cut a link of ${formatNumber(address.length)} characters. Saved as a file, it opens too.`,
  );
}

export default function addLink(program: Command): void {
  const command = program
    .command("link")
    .description("print a link that opens the puzzle in the page")
    .argument("<input>", inputHelp)
    .option("--base <url>", "where the page is served", usualBase)
    .option("--title <text>", "shown above the answer")
    .option("--mode <name>", "solve, race or play (default: solve)");
  addSearchFlags(addPuzzleFlags(command)).action(link);
}
