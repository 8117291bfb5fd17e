import { ArrowUp, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isGrid, type Point } from "../../engine/boards.ts";
import type { Progress } from "../../engine/check.ts";
import { stepMark, walkerMark } from "../../render/step-marks.ts";
import { BoardView } from "../../ui/board/BoardView.tsx";
import { pictureOf, wayOn } from "../search/search-picture.ts";
import { isTyping } from "../../ui/shortcuts.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { Chain } from "./Chain.tsx";
import { type Game, gameOf, rulesOf } from "./game.ts";
import { leadGesture, stepBy, stepFor } from "./grid-moves.ts";
import { TypedMoves } from "./TypedMoves.tsx";

interface Props {
  game: Game;
  best?: Pick<Progress, "path" | "states">;
}

const padSteps: [name: string, step: Point][] = [
  ["Left", [-1, 0]],
  ["Up", [0, -1]],
  ["Down", [0, 1]],
  ["Right", [1, 0]],
];

function GridPlay({ game, best }: Props): JSX.Element {
  const lab = useLab();
  const [look, progress, refusal] = [lab.look.value!, game.progress.value, game.refusal.value];
  const path = (progress?.path ?? []) as Point[];
  const [here, astray] = [path.at(-1), progress?.astray];
  const picture = pictureOf(look, [
    wayOn(look, best?.states ?? [], { color: "otherPath", weight: 1.7 }),
    wayOn(look, progress?.states ?? []),
  ]);
  const marks = [
    here && walkerMark(here),
    astray && stepMark(path[astray - 1], path[astray], "wrong", { note: "first step astray" }),
    here && progress?.hint && stepMark(here, progress.hint as Point, "start"),
    here && refusal && stepMark(here, refusal.to as Point, "wrong", { crossed: true, note: refusal.reason }),
  ];
  return (
    <BoardView
      picture={{ ...picture, layers: [...picture.layers, ...marks.filter((mark) => !!mark)] }}
      label="Board to walk with the arrow keys"
      gesture={leadGesture(game, `${lab.options.value.moves ?? 4}` !== "4")}
      onKey={() => false}
      follow={path.length > 1 && !progress?.finished ? here : undefined}
      leastScale={path.length === 2 ? 12 : 0}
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
  const step = onGrid ? stepFor(event) : undefined;
  return step && (() => stepBy(game, step));
}

export function PlayStage(): JSX.Element {
  const lab = useLab();
  const game = gameOf(lab);
  const onGrid = isGrid(lab.board.value!);
  const progress = game.progress.value;
  const best = useQuery("bestWalk", () =>
    game.showsBest.value ? { board: lab.board.value!, options: rulesOf(lab.options.value) } : undefined,
  ).answer.value?.output;

  // On its own page the game takes the keys wherever the focus is; as a guest, only while it has the focus.
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = event.defaultPrevented || isTyping(event) ? undefined : actionFor(game, event, onGrid);
      if (!action) return;
      event.preventDefault();
      action();
    };
    const scope = lab.setup.guest ? stage.current! : document.body;
    scope.addEventListener("keydown", onKeyDown);
    return () => scope.removeEventListener("keydown", onKeyDown);
  }, [lab, game, onGrid]);

  const hasMoved = (progress?.path.length ?? 0) > 1;
  const actions = [
    { label: "Undo", Icon: Undo2, can: hasMoved, act: () => game.undo() },
    { label: "Hint", Icon: Lightbulb, can: !progress?.finished, act: () => game.hint() },
    { label: "Restart", Icon: RotateCcw, can: hasMoved, act: () => game.restart() },
  ];
  return (
    <div class="play" ref={stage}>
      {onGrid ? <GridPlay game={game} best={best} /> : <NamedPlay game={game} best={best} />}
      <div class={onGrid ? "play-bar with-pad" : "play-bar"}>
        {actions.map(({ label, Icon, can, act }) => (
          <button
            key={label}
            class="button"
            aria-label={label}
            aria-disabled={!can}
            onClick={() => can && act()}
          >
            <Icon size={16} aria-hidden />
            <span>{label}</span>
          </button>
        ))}
        {onGrid && (
          <div class="pad" role="group" aria-label="Steps">
            {padSteps.map(([name, step]) => (
              <button key={name} class="button" aria-label={name} onClick={() => stepBy(game, step)}>
                <ArrowUp size={18} aria-hidden style={{ rotate: `${Math.atan2(step[0], -step[1])}rad` }} />
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
