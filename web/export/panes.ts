import { isGrid, pointOf } from "../engine/boards.ts";
import type { Scene } from "../engine/scene.ts";
import { wayOfStep } from "../engine/trace.ts";
import { kindNamed } from "../kinds/index.ts";
import { sayResult } from "../modes/problems/answer.ts";
import { applicable, racingOptions, runnerName, runnersIn } from "../modes/search/race.ts";
import { type KeyedPicture, drawSearch, pictureOf, searchLegend } from "../modes/search/search-picture.ts";
import { hasStates } from "../modes/search/state-views.ts";
import { drawStates } from "../modes/states/state-picture.ts";
import { styled } from "../ui/board/styled.ts";
import { type Look, lookOf } from "../ui/kind.ts";
import type { Pane, RunJob } from "../ui/pane.ts";
import { formatNumber } from "../ui/wording.ts";
import { isAnswerHidden } from "./shared-scene.ts";

function styledLook({ board, options, overlays }: Scene, isHidden = false): Look | undefined {
  const look = lookOf(kindNamed(board.kind), board, options, isHidden);
  return look && styled(look, overlays);
}

async function searchPane(scene: Scene, run: RunJob, name?: string): Promise<Pane> {
  const { options, overlays } = scene;
  const board = scene.board.problem
    ? await run("boardOfPart", { board: scene.board, part: options.part === 2 ? 2 : 1 })
    : scene.board;
  const kind = kindNamed(board.kind);
  const look = styledLook({ ...scene, board });
  const drawing = await kind.drawing?.(board, options, run);
  const traced = await run("trace", { board, options });
  const passes = overlays.includes("shortest")
    ? (await run("shortestPaths", { board, options })).passes
    : undefined;
  const { result, names } = traced;
  const steps = traced.trace.order.length;
  const moment = (step: number) => ({
    solved: traced,
    traced,
    step: Math.min(step, steps),
    overlays,
    passes,
  });
  const hazards = board.kind === "maze" && board.hazards ? await run("hazards", { board }) : undefined;
  const draw = (on: Look, step: number): KeyedPicture =>
    isGrid(board) && hasStates(traced, traced)
      ? drawStates(on, moment(step), name ? undefined : scene.extras.slice, hazards)
      : drawSearch(on, moment(step));
  const answer = result.outOfBudget ? "No answer." : sayResult(kind, result);
  const chainAt = async (step: number): Promise<string[]> => {
    if (step >= steps) return names;
    const { trace } = traced;
    const way = await run("names", { board, states: wayOfStep(trace, Math.max(1, step)) });
    return way.map((word) => kind.nameToShow?.(word, board) ?? word);
  };
  return {
    caption: name ? `${name}: ${answer} Expanded ${formatNumber(result.expanded)}.` : answer,
    steps,
    pictureAt: look
      ? (step) => draw(look, step).picture
      : drawing && ((step) => drawing.pictureOf(moment(step))),
    chainAt: isGrid(board) || drawing ? undefined : chainAt,
    legendAt: (step) => {
      const own = look?.legend ?? drawing?.legend(true);
      if (!own || kind.showsOnePlace) return own ?? [];
      return [...own, ...(look ? draw(look, step).legend : searchLegend(moment(step)))];
    },
    path: () => (isGrid(board) ? Array.from(result.states, (state) => pointOf(state, board.width)) : names),
  };
}

/** The scene's search, or each search of its race. */
async function searchPanes(scene: Scene, run: RunJob): Promise<Pane[]> {
  if (scene.mode !== "race") return [await searchPane(scene, run)];
  const usual = kindNamed(scene.board.kind).runners?.(scene.board);
  const entered = runnersIn(scene.extras, usual).map((method) =>
    searchPane(
      { ...scene, options: racingOptions(scene.options, method) },
      run,
      runnerName(applicable(scene.options, method)),
    ),
  );
  return Promise.all(entered);
}

export function panesOf(scene: Scene, run: RunJob): Promise<Pane[]> {
  return kindNamed(scene.board.kind).panes?.(scene, run) ?? searchPanes(scene, run);
}

/** The puzzle with nothing of its answer. */
export async function unsolvedPane(scene: Scene, run: RunJob): Promise<Pane> {
  const { board } = scene;
  const look = styledLook(scene, isAnswerHidden(scene));
  const drawing = await kindNamed(board.kind).drawing?.(board, scene.options, run);
  return {
    caption: look || drawing ? "" : await run("write", { board }),
    steps: 0,
    pictureAt: look ? () => pictureOf(look) : drawing && (() => drawing.pictureOf()),
    legendAt: () => look?.legend ?? drawing?.legend(false) ?? [],
    path: () => [],
  };
}
