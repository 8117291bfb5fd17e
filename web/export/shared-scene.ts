import type { Scene } from "../engine/scene.ts";
import { kindNamed } from "../kinds/index.ts";
import { walkChallenge } from "../modes/play/challenge.ts";

/** The scene for a friend to play, with the game played so far as the one to beat. */
export function challengeOf(scene: Scene): Scene {
  return kindNamed(scene.board.kind).challenge?.(scene) ?? walkChallenge(scene);
}
