import { pointOf } from "../../engine/boards.ts";
import type { RecordedRun } from "../../engine/rat/record.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import type { Scene } from "../../engine/scene.ts";
import { playedIn } from "./played.ts";
import { runLegend, runPicture } from "./run-picture.ts";
import { bestBot, watchedIn } from "./watched.ts";
import { mazeGround } from "../../render/maze-ground.ts";
import { counted, formatNumber, sentenceCase } from "../../ui/wording.ts";
import type { Pane, RunJob } from "../../ui/pane.ts";

async function runOf(scene: Scene<RatBoard>, run: RunJob): Promise<[name: string, RecordedRun]> {
  const asked = { board: scene.board, rules: scene.options.rules };
  const played = scene.mode === "play" && playedIn(scene).actions;
  const { actions, ...watched } = played ? { actions: played } : watchedIn(scene.extras);
  if (actions !== undefined) return ["This run", await run("ratPlay", { ...asked, actions })];
  if (watched.bot === bestBot) return ["With the map, a rat", await run("ratBest", asked)];
  const recorded = await run("ratWatch", { ...asked, ...watched });
  return [sentenceCase(recorded.bot!), recorded];
}

/** The run that is watched or played. */
export async function ratPanes(scene: Scene<RatBoard>, run: RunJob): Promise<Pane[]> {
  const { board } = scene;
  const [name, recorded] = await runOf(scene, run);
  const style = { ground: mazeGround(board), heat: scene.overlays.includes("heat") };
  const pane: Pane = {
    caption: `${name} scores ${formatNumber(recorded.score)} in ${counted(recorded.moves, "move")}.`,
    steps: recorded.actions.length,
    pictureAt: (step) => runPicture(board, recorded, step, style),
    legendAt: () => runLegend(recorded, style),
    path: () =>
      Array.from(recorded.record.positions)
        .filter((state, at, states) => state !== states[at - 1])
        .map((state) => pointOf(state, board.width)),
  };
  return [pane];
}
