import { stateOf } from "../../engine/boards.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import { fieldsOf, type Scene } from "../../engine/scene.ts";

/** A game by hand: the extra named `ratPlay`. */
export interface Played {
  actions: string;
  /** The letters of a run to beat. */
  challenge?: string;
  /** The `fingerprint` of the maze that the letters were played in. They mean nothing in another. */
  maze?: number;
}

type PlayedScene = Pick<Scene<RatBoard>, "board" | "extras">;

function fingerprint({ width, cells, start, goals, cheese }: RatBoard): number {
  const marks = [[start ?? [0, 0]], goals, cheese].flatMap((points) =>
    points.map((point) => stateOf(point, width)).sort((one, other) => one - other),
  );
  const mix = (hash: number, part: number): number => Math.imul(hash ^ part, 16777619) >>> 0;
  return marks.reduce(mix, cells.reduce(mix, width));
}

export function playedIn({ board, extras }: PlayedScene): Played {
  const { actions, challenge, maze } = fieldsOf(extras.ratPlay);
  const present = fingerprint(board);
  if (maze !== undefined && maze !== present) return { actions: "", maze: present };
  return {
    actions: typeof actions === "string" ? actions : "",
    challenge: typeof challenge === "string" ? challenge : undefined,
    maze: present,
  };
}

/** The scene that sets the game played in this one as the run to beat, with the maze under fog. */
export function ratChallenge(scene: Scene<RatBoard>): Scene {
  const { actions, challenge, maze } = playedIn(scene);
  const ratPlay: Played = { actions: "", challenge: actions || challenge, maze };
  return { ...scene, mode: "play", step: null, overlays: [], extras: { ratPlay } };
}
