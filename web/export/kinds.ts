import type { Board, LadderBoard } from "../engine/boards.ts";
import type { Scene } from "../engine/scene.ts";
import { ratChallenge } from "../kinds/rat/played.ts";
import { challengeOf } from "../modes/play/challenge.ts";
import { type Pane, type RunJob, searchPanes } from "./panes.ts";
import { ratPanes } from "./rat-panes.ts";

/** How a kind leaves the page. */
interface Exporter {
  panes(scene: Scene, run: RunJob): Promise<Pane[]>;
  /** The scene in play mode, with the moves played so far as those to beat. */
  challenge(scene: Scene): Scene;
  /** Whether a page of its own must carry the built-in word list. */
  needsWords?(board: Board): boolean;
}

const ofSearch: Exporter = { panes: searchPanes, challenge: challengeOf };

// Only a kind with modes or data of its own needs a line here.
const exporters: Record<string, Exporter> = {
  rat: { panes: ratPanes, challenge: ratChallenge },
  ladder: { ...ofSearch, needsWords: ({ words }: LadderBoard) => !words },
};

export function exporterOf({ board }: Scene): Exporter {
  return exporters[board.kind] ?? ofSearch;
}
