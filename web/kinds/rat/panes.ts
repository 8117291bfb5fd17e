import { pointOf } from "../../engine/boards.ts";
import type { RecordedRun } from "../../engine/rat/record.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import type { Scene } from "../../engine/scene.ts";
import { playedIn } from "./played.ts";
import { runLegend, runPicture, type RunStyle, runStyles } from "./run-picture.ts";
import { bestBot, type Watched, watchedIn } from "./watched.ts";
import { mazeGround } from "../../render/maze-ground.ts";
import { counted, formatNumber, sentenceCase } from "../../ui/wording.ts";
import type { Pane, RunJob } from "../../ui/pane.ts";

const withTheMap = "With the map, a rat";

async function runOf(scene: Scene<RatBoard>, run: RunJob): Promise<[name: string, RecordedRun]> {
  const asked = { board: scene.board, rules: scene.options.rules };
  const played = scene.mode === "play" && playedIn(scene).actions;
  const {
    actions,
    name = "This run",
    ...watched
  }: Watched = played ? { actions: played } : watchedIn(scene.extras);
  if (actions !== undefined) return [name, await run("ratPlay", { ...asked, actions })];
  if (watched.bot === bestBot) return [withTheMap, await run("ratBest", asked)];
  const recorded = await run("ratWatch", { ...asked, ...watched });
  return [sentenceCase(recorded.bot!), recorded];
}

function runPane(board: RatBoard, name: string, recorded: RecordedRun, style: RunStyle): Pane {
  return {
    caption: `${name} scores ${formatNumber(recorded.score)} in ${counted(recorded.moves, "move")}.`,
    steps: recorded.actions.length,
    pictureAt: (step) => runPicture(board, recorded, step, style),
    legendAt: () => runLegend(recorded, style),
    path: () =>
      Array.from(recorded.record.positions)
        .filter((state, at, states) => state !== states[at - 1])
        .map((state) => pointOf(state, board.width)),
  };
}

/** The run that is watched or played, and the best run if it is shown beside it. */
export async function ratPanes(scene: Scene<RatBoard>, run: RunJob): Promise<Pane[]> {
  const { board, options, overlays } = scene;
  const [name, recorded] = await runOf(scene, run);
  const [ground, isBest] = [mazeGround(board), name === withTheMap];
  const styles = runStyles(overlays, isBest);
  const own = runPane(board, name, recorded, { ...styles.own, ground });
  if (isBest || !overlays.includes("best")) return [own];
  const best = await run("ratBest", { board, rules: options.rules });
  return [own, runPane(board, withTheMap, best, { ...styles.beside, ground })];
}
