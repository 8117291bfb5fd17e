import { stateOf } from "../../engine/boards.ts";
import type { RatBoard, RatRules } from "../../engine/rat/types.ts";
import { fieldsOf, type Scene } from "../../engine/scene.ts";

/** A game by hand: the extra named `ratPlay`. */
export interface Played {
  actions: string;
  /** The letters of a run to beat. */
  challenge?: string;
  /** The limit that the run to beat was played under, once the scene has another. */
  challengeLimit?: RatRules["limit"];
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
  const { actions, challenge, challengeLimit: limit, maze } = fieldsOf(extras.ratPlay);
  const present = fingerprint(board);
  if (maze !== undefined && maze !== present) return { actions: "", maze: present };
  return {
    actions: typeof actions === "string" ? actions : "",
    challenge: typeof challenge === "string" ? challenge : undefined,
    challengeLimit: typeof limit === "number" || limit === "contest" || limit === "none" ? limit : undefined,
    maze: present,
  };
}

/** The maze under fog, with a run to beat: the sender's if it is finished, or else the one that the sender was set. */
export function ratChallenge(scene: Scene<RatBoard>, hasFinished: boolean): Scene {
  const played = playedIn(scene);
  const own = { challenge: played.actions || undefined, maze: played.maze };
  const ratPlay: Played = { ...(hasFinished || !played.challenge ? own : played), actions: "" };
  return { ...scene, mode: "play", step: null, overlays: [], extras: { ratPlay } };
}

export function withoutAttempt({ ratPlay, ...extras }: Scene["extras"]): Scene["extras"] {
  const played = fieldsOf(ratPlay);
  return played.challenge ? { ...extras, ratPlay: { ...played, actions: "" } } : extras;
}
