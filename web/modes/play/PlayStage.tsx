import type { JSX } from "preact";
import { isGrid, isPoint } from "../../engine/boards.ts";
import type { Progress } from "../../engine/check.ts";
import { stepMark, walkerMark } from "../../render/step-marks.ts";
import { BoardView } from "../../ui/board/BoardView.tsx";
import { pictureOf, wayOn } from "../search/search-picture.ts";
import { isTyping } from "../../ui/shortcuts.ts";
import { useInput, useLab, useQuery } from "../../ui/state/hooks.ts";
import { rulesInForce } from "../problems/problem.ts";
import { hazardsOf } from "../states/hazards.ts";
import { lookAlong } from "../states/state-picture.ts";
import { Chain } from "./Chain.tsx";
import { type Game, gameOf, rulesOf } from "./game.ts";
import { hasDiagonals, leadGesture, runBy, stepBy, stepFor } from "./grid-moves.ts";
import { PlayBar } from "./PlayBar.tsx";
import { TypedMoves } from "./TypedMoves.tsx";

interface Props {
  game: Game;
  best?: Pick<Progress, "path" | "states">;
}

/** In CSS pixels: how large the cells become where they are too small to walk among. */
const walkingCell = 22;

function GridPlay({ game, best }: Props): JSX.Element {
  const lab = useLab();
  const [progress, refusal] = [game.progress.value, game.refusal.value];
  const look = progress?.facets ? lookAlong(lab.look.value!, progress, hazardsOf(lab)) : lab.look.value!;
  const path = (progress?.path ?? []).filter(isPoint);
  const [here, astray] = [path.at(-1), progress?.astray];
  const picture = pictureOf(look, [
    wayOn(look, best?.states ?? [], { color: "otherPath", weight: 1.7 }),
    wayOn(look, progress?.states ?? []),
  ]);
  const marks = [
    here && walkerMark(here),
    astray && stepMark(path[astray - 1], path[astray], "wrong", { note: "first step astray" }),
    here && isPoint(progress?.hint) && stepMark(here, progress.hint, "start"),
    here && isPoint(refusal?.to) && stepMark(here, refusal.to, "wrong", { crossed: true }),
  ];
  return (
    <BoardView
      picture={{ ...picture, layers: [...picture.layers, ...marks.filter((mark) => !!mark)] }}
      label="Board to walk with the arrow keys"
      gesture={leadGesture(game, hasDiagonals(rulesInForce(lab)))}
      onKey={() => false}
      follow={path.length > 1 && !progress?.finished ? here : undefined}
      leastScale={walkingCell}
    />
  );
}

function NamedPlay({ game, best }: Props): JSX.Element | null {
  const Controls = useLab().kind.value!.player?.Controls ?? TypedMoves;
  const progress = game.progress.value;
  if (!progress) return <div class="walks" />;
  const mark = progress.astray ? { step: progress.astray, note: "astray" } : undefined;
  return (
    <div class="walks">
      <Controls game={game} progress={progress} />
      <Chain label="Your moves" path={progress.path} mark={mark} />
      {best && <h2>A best way</h2>}
      {best && <Chain label="A best way" path={best.path} />}
    </div>
  );
}

function actionFor(game: Game, event: KeyboardEvent, onGrid: boolean): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" ? () => game.undo() : undefined;
  if (event.altKey) return undefined;
  if (key === "backspace") return () => game.undo();
  if (key === "h") return () => game.hint();
  const isOnControl = event
    .composedPath()
    .some((at) => at instanceof Element && at.matches("button, summary, select, a, input"));
  if (key === " " && game.progress.peek()?.facets?.time && !isOnControl) return () => stepBy(game, [0, 0]);
  const step = onGrid ? stepFor(event) : undefined;
  return step && (() => (event.shiftKey ? runBy : stepBy)(game, step));
}

export function PlayStage(): JSX.Element {
  const lab = useLab();
  const game = gameOf(lab);
  const onGrid = isGrid(lab.board.value!);
  const best = useQuery("bestWalk", () =>
    game.showsBest.value ? { board: lab.board.value!, options: rulesOf(lab.options.value) } : undefined,
  ).answer.value?.output;

  useInput("keydown", (event) => {
    const action = isTyping(event) ? undefined : actionFor(game, event, onGrid);
    if (!action) return;
    event.preventDefault();
    action();
  });

  return (
    <div class="play">
      {onGrid ? <GridPlay game={game} best={best} /> : <NamedPlay game={game} best={best} />}
      <div class="play-bar-room">
        <PlayBar game={game} diagonals={onGrid ? hasDiagonals(rulesInForce(lab)) : undefined} />
      </div>
    </div>
  );
}
