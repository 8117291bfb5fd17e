import { signal } from "@preact/signals";
import { createStore, getMany, promisifyRequest } from "idb-keyval";
import type { Board } from "../../engine/boards.ts";
import type { Scene } from "../../engine/scene.ts";
import { fingerprintOf, wholeBulkOf, type Work } from "./work.ts";
import { counted } from "../../ui/wording.ts";

/** A work without what is heavy, which is stored apart: moving the timeline does not write the board again. */
export interface Note extends Pick<Work, "id" | "edited" | "time"> {
  setting: Omit<Scene, "board">;
  kind: string;
  /** A grid's size, or the two ends of what is no grid. */
  summary: string;
  bulk: number;
  /** The same for works that are alike, where that is quick to tell. */
  fingerprint?: string;
}

type Body = Pick<Work, "refused" | "attachments"> & Pick<Scene, "board">;

// Edited works have an allowance of their own, so that no run of links or examples pushes one out.
const allowances = [
  { edited: true, count: 100, bulk: 2 ** 28 },
  { edited: false, count: 24, bulk: 2 ** 26 },
];

const store = createStore("mazelab", "works");
const noteKey = (id: string): string => `note ${id}`;
const bodyKey = (id: string): string => `body ${id}`;

/** Why the last work could not be stored. */
export const storageTrouble = signal<"full" | "blocked" | undefined>();

let written: Work | undefined;

async function change(edit: (objects: IDBObjectStore) => void): Promise<void> {
  await store("readwrite", (objects) => {
    edit(objects);
    // The page may be closing, and would then not live to commit by itself.
    objects.transaction.commit();
    return promisifyRequest(objects.transaction);
  });
}

/** The newest first. */
export async function listNotes(): Promise<Note[]> {
  const range = IDBKeyRange.bound(noteKey(""), noteKey("~"));
  const notes = await store("readonly", (objects) => promisifyRequest<Note[]>(objects.getAll(range)));
  return notes.toSorted((one, other) => other.time - one.time);
}

export async function forget(ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  if (written && ids.includes(written.id)) written = undefined;
  await change((objects) => [...ids.map(noteKey), ...ids.map(bodyKey)].forEach((key) => objects.delete(key)));
}

async function forgetOldest(): Promise<void> {
  const notes = await listNotes();
  const excess = allowances.flatMap(({ edited, count, bulk }) =>
    notes
      .filter((note) => note.edited === edited)
      .filter((note, at) => (bulk -= note.bulk) < 0 || at >= count),
  );
  await forget(excess.map(({ id }) => id));
}

function summaryOf(board: Board): string {
  if (board.kind === "graph") return counted(board.nodes.length, "node");
  return "width" in board ? `${board.width}×${board.height}` : `${board.start} → ${board.target}`;
}

/** Whether it was stored; if not, `storageTrouble` says why. */
export async function storeWork(work: Work): Promise<boolean> {
  const { id, edited, time, refused, attachments } = work;
  const { board, ...setting } = work.scene;
  const bulk = wholeBulkOf(work);
  const note: Note = {
    id,
    edited,
    time,
    setting,
    kind: board.kind,
    summary: summaryOf(board),
    bulk,
    fingerprint: fingerprintOf(work),
  };
  const hasBody =
    written?.id === id &&
    written.scene.board === board &&
    written.refused === refused &&
    written.attachments === attachments;
  written = work;
  try {
    await change((objects) => {
      objects.put(note, noteKey(id));
      if (!hasBody) objects.put({ board, refused, attachments } satisfies Body, bodyKey(id));
    });
    storageTrouble.value = undefined;
    if (!hasBody) await forgetOldest();
    return true;
  } catch (error) {
    written = undefined;
    storageTrouble.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    return false;
  }
}

export async function loadWork(id: string): Promise<Work | undefined> {
  try {
    const [note, { board, refused, attachments }] = (await getMany([noteKey(id), bodyKey(id)], store)) as [
      Note,
      Body,
    ];
    return {
      id,
      edited: note.edited,
      time: note.time,
      refused,
      attachments,
      scene: { ...note.setting, board },
    };
  } catch {
    return undefined;
  }
}
