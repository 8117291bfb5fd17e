import { ArrowUp, Hourglass, Lightbulb, PartyPopper, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Point } from "../../engine/boards.ts";
import type { Progress } from "../../engine/check.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { formatCost, sentenceCase } from "../../ui/wording.ts";
import type { Game } from "./game.ts";
import { directionOf, stepBy } from "./grid-moves.ts";

/** A telephone's keypad without its middle, row by row. */
const padSteps = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((across): Point[] => (across || down ? [[across, down]] : [])),
);

function Pad({ game, diagonals }: { game: Game; diagonals: boolean }): JSX.Element {
  const steps = padSteps.filter(([across, down]) => diagonals || !across || !down);
  return (
    <div class={diagonals ? "pad of-eight" : "pad"} role="group" aria-label="Steps">
      {steps.map(([across, down]) => (
        <button
          key={`${across} ${down}`}
          class="button"
          style={{ gridColumn: across + 2, gridRow: diagonals ? down + 2 : down < 0 ? 1 : 2 }}
          aria-label={sentenceCase(directionOf([across, down]))}
          onClick={() => stepBy(game, [across, down])}
        >
          <ArrowUp size={20} aria-hidden style={{ rotate: `${Math.atan2(across, -down)}rad` }} />
        </button>
      ))}
      {game.progress.value?.facets?.time && (
        <button
          class="button"
          style={{ gridArea: diagonals ? "2 / 2" : "1 / 3" }}
          aria-label="Wait"
          title="Wait (Space)"
          onClick={() => stepBy(game, [0, 0])}
        >
          <Hourglass size={18} aria-hidden />
        </button>
      )}
    </div>
  );
}

/** The player's way against the best, and what to do next. */
function Win({
  game,
  progress: { cost, best = cost, astray },
}: {
  game: Game;
  progress: Progress;
}): JSX.Element {
  const { palette, setup } = useLab();
  const isBest = astray === undefined;
  const bar = (label: string, value: number, color: string): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd>
        <span style={{ width: `${(85 * value) / (cost || 1)}%`, background: color }} /> {formatCost(value)}
      </dd>
    </div>
  );
  return (
    <section class="play-bar win" aria-label="Result">
      <h2 class={isBest ? "good" : undefined}>
        {isBest && <PartyPopper size={22} aria-hidden />}
        {isBest ? "Perfect!" : "You made it!"}
      </h2>
      <dl>
        {bar("You", cost, palette.value.path)}
        {bar("Best", best, palette.value.otherPath)}
      </dl>
      <div class="row">
        <button class="button" aria-label="Restart" title="Restart" onClick={() => game.restart()}>
          <RotateCcw size={16} aria-hidden />
        </button>
        {setup.AfterWin && <setup.AfterWin />}
      </div>
    </section>
  );
}

/** `diagonals` is given for a grid, which has a pad. */
export function PlayBar({ game, diagonals }: { game: Game; diagonals?: boolean }): JSX.Element {
  const progress = game.progress.value;
  if (progress?.finished) return <Win game={game} progress={progress} />;
  const hasMoved = (progress?.path.length ?? 0) > 1;
  // Restart cannot be undone, so it lies furthest from the pad.
  const actions = [
    { label: "Restart", Icon: RotateCcw, can: hasMoved, act: () => game.restart() },
    { label: "Hint", Icon: Lightbulb, can: true, act: () => game.hint() },
    { label: "Undo", Icon: Undo2, can: hasMoved, act: () => game.undo() },
  ];
  return (
    <div class={diagonals === undefined ? "play-bar" : "play-bar with-pad"}>
      <div class="play-actions">
        {actions.map(({ label, Icon, can, act }) => (
          <button key={label} class="button" aria-disabled={!can} onClick={() => can && act()}>
            <Icon size={16} aria-hidden />
            {label}
          </button>
        ))}
      </div>
      {diagonals !== undefined && <Pad game={game} diagonals={diagonals} />}
    </div>
  );
}
