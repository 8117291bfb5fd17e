import type { MazelabError } from "../../engine/errors.ts";
import type { OpenOptions, Reading } from "../../engine/options.ts";
import type { Scene } from "../../engine/scene.ts";

/** What the user gave, kept so that it can be read otherwise, or mended. */
export interface Given {
  source: string | Uint8Array;
  options: OpenOptions;
}

export interface Refusal {
  error: MazelabError;
  given?: Given;
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** What is kept with a puzzle in this browser, and is in no link. */
export interface Attachments {
  /** How the board was read, until it is edited. */
  reading?: Reading & Given;
  /** A Moving AI .scen file. `map` is the one of its maps that the board is known to be. */
  queries?: { source: Given["source"]; map?: string; hasFoundMap?: boolean };
  /** The mazes of a tournament. */
  mazeFiles?: NamedFile[];
  /** The bot in the scene is a copy of the user's own, and did not come with a link. */
  ownsBot?: boolean;
  /** The same for the program in Check. */
  ownsProgram?: boolean;
}

/** A puzzle with all that surrounds it. */
export interface Shown {
  scene: Scene;
  attachments: Attachments;
  refusal?: Refusal;
}

/** The text of a refusal, if it is one that the user can mend. */
export function textToMend(refusal: Refusal | undefined): Given | undefined {
  const given = refusal?.given;
  return given && (refusal.error.line || typeof given.source === "string") ? given : undefined;
}

/** The extras that say how to search or whom to watch, which suit any puzzle of their kind. */
const lastingExtras = ["race", "answerIs", "checks", "predict", "watch", "tournament", "bot"];

/** The puzzle of `shown`, with the settings of `present`. */
export function withSettings({ scene, attachments }: Shown, present: Shown): Shown {
  const { mode, options, overlays, extras } = present.scene;
  const { from: _from, to: _to, stops: _stops, part: presentPart, ...method } = options;
  const { from, to, stops } = scene.options;
  // A part belongs to its problem.
  const part = scene.board.problem === present.scene.board.problem ? presentPart : scene.options.part;
  // A recorded run belongs to its maze.
  const lasts = ([name, extra]: [string, unknown]): boolean =>
    lastingExtras.includes(name) && Object(extra).actions === undefined;
  const merged = [
    ...Object.entries(extras).filter(lasts),
    ...Object.entries(scene.extras).filter((entry) => !lasts(entry)),
  ];
  const { mazeFiles, ownsBot } = present.attachments;
  return {
    scene: {
      ...scene,
      mode,
      overlays,
      options: {
        ...method,
        ...(from && { from }),
        ...(to && { to }),
        ...(stops && { stops }),
        ...(part && { part }),
      },
      extras: Object.fromEntries(merged),
    },
    attachments: { ...attachments, mazeFiles, ownsBot },
  };
}
