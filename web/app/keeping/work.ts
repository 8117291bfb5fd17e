import type { Board } from "../../engine/boards.ts";
import type { ErrorDetails } from "../../engine/errors.ts";
import { crc32 } from "../../engine/links/bytes.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Attachments, Given } from "../../ui/state/shown.ts";

/** One puzzle, from when it was opened until another took its place. */
export interface Work {
  id: string;
  scene: Scene;
  /** Works that earlier versions stored have none. */
  attachments?: Attachments;
  /** Text that could not be read, which is the user's work as much as the board is. */
  refused?: { error: ErrorDetails; given: Given };
  /** Made here, and so not to be had again from a link, a file or the examples. */
  edited: boolean;
  time: number;
}

export const mostBulkInAddress = 70_000;

/** The cells, codes or words of a board. */
export function bulkOf(board: Board): number {
  return Object.values(board).reduce((sum: number, field) => sum + (field?.length ?? 0), 0);
}

/** The bulk of the board and of all the texts and files that are kept with it. */
export function wholeBulkOf({ scene, refused, attachments = {} }: Work): number {
  const { reading, queries, mazeFiles = [] } = attachments;
  const sources = [
    refused?.given.source,
    reading?.source,
    queries?.source,
    ...mazeFiles.map(({ bytes }) => bytes),
  ];
  return sources.reduce((sum, source) => sum + (source?.length ?? 0), bulkOf(scene.board));
}

/** Whether its link can be made between two frames. */
export function isLight({ board, recipe }: Scene): boolean {
  return recipe !== undefined || bulkOf(board) < mostBulkInAddress;
}

export function fingerprintOf({ scene, refused }: Work): string | undefined {
  if (refused || !isLight(scene)) return undefined;
  const summary = JSON.stringify([scene.title, scene.extras, scene.recipe ?? scene.board], (_name, field) =>
    field instanceof Uint8Array ? crc32(field) : field,
  );
  return String(crc32(new TextEncoder().encode(summary)));
}
