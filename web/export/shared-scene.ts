import type { Scene } from "../engine/scene.ts";
import { kindNamed } from "../kinds/index.ts";
import { hidesAnswer, modesOf } from "../modes/modes.ts";
import { walkChallenge } from "../modes/play/challenge.ts";

export function isAnswerHidden(scene: Scene): boolean {
  return hidesAnswer(kindNamed(scene.board.kind), scene);
}

/** The scene for a friend to play, with a score to beat. `hasFinished` tells of the sender's own game. */
export function challengeOf(scene: Scene, hasFinished: boolean): Scene {
  return kindNamed(scene.board.kind).challenge?.(scene, hasFinished) ?? walkChallenge(scene, hasFinished);
}

/** The scene for the readers of a page, who begin without the author's game or answer in any mode. */
export function forReaders(scene: Scene): Scene {
  const modes = modesOf(kindNamed(scene.board.kind));
  return {
    ...scene,
    extras: modes.reduce((extras, mode) => mode.withoutAttempt?.(extras) ?? extras, scene.extras),
  };
}
