import type { Look } from "../kind.ts";

/** The overlay that draws walls as thin lines. It shows nothing of the answer, so every mode keeps it. */
export const thinLines = "thin";

export function styled(look: Look, overlays: string[]): Look {
  return look.thinGround && overlays.includes(thinLines) ? { ...look, ground: look.thinGround() } : look;
}
