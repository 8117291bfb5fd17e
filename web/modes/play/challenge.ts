import type { Scene } from "../../engine/scene.ts";

/** The scene for a friend to play: the sender's moves become the score to beat, if they reach the goal. */
export function walkChallenge(scene: Scene): Scene {
  const { play } = scene.extras;
  return { ...scene, mode: "play", step: null, overlays: [], extras: play ? { rival: play } : {} };
}
