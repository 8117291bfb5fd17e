const key = "mazelab-tab";

const randomPart = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]);

interface Remembered {
  id: string;
  /** For each kind, the id of the work that was last shown. */
  latest: Record<string, string>;
}

function remembered(): Remembered | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * What one of the browser's tabs knows through its reloads. A work's id begins with that of the tab that writes it,
 * and any other tab writes a copy, so two tabs never write over each other.
 */
export class BrowserTab {
  readonly wasReloaded: boolean;
  readonly #state: Remembered;

  constructor() {
    const [load] = performance.getEntriesByType("navigation");
    this.wasReloaded = load instanceof PerformanceNavigationTiming && load.type === "reload";
    const before = remembered();
    // A duplicated tab begins with the other's session storage.
    this.#state = { id: before && this.wasReloaded ? before.id : randomPart(), latest: before?.latest ?? {} };
  }

  newWorkId(): string {
    return `${this.#state.id}-${randomPart()}`;
  }

  /** The id of this tab's copy of a work, which is the work's own if it was begun here. */
  ownId(workId: string): string {
    return workId.replace(/^[^-]*/, this.#state.id);
  }

  latestOf(kind: string): string | undefined {
    return this.#state.latest[kind];
  }

  noteLatest(kind: string, workId: string): void {
    this.#state.latest[kind] = workId;
    try {
      sessionStorage.setItem(key, JSON.stringify(this.#state));
    } catch {
      // Without storage, it lasts until the next reload.
    }
  }
}
