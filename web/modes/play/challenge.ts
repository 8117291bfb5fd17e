import type { Scene } from "../../engine/scene.ts";
import { thinLines } from "../../ui/board/styled.ts";

/** The scene for a friend to play, with a walk to beat: the sender's if it is finished, or else the one that the sender was set. */
export function walkChallenge(scene: Scene, hasFinished: boolean): Scene {
  const { play, rival: given } = scene.extras;
  const rival = hasFinished ? play : (given ?? play);
  const overlays = scene.overlays.filter((name) => name === thinLines);
  return { ...scene, mode: "play", step: null, overlays, extras: rival ? { rival } : {} };
}
