import { axesGutter, axesLayer } from "../../render/axes.ts";
import type { Look } from "../kind.ts";

/** The overlay that draws walls as thin lines. It shows nothing of the answer, so every mode keeps it. */
export const thinLines = "thin";

export function styled(look: Look, overlays: string[]): Look {
  const ground = look.thinGround && overlays.includes(thinLines) ? look.thinGround() : look.ground;
  // A look that has a gutter labels its own axes.
  if (!overlays.includes("axes") || look.gutter) return { ...look, ground };
  return { ...look, ground, gutter: axesGutter, marks: [...look.marks, axesLayer(look.height)] };
}
