import type { JSX } from "preact";
import { isGrid, type Place } from "../../engine/boards.ts";
import type { Progress } from "../../engine/check.ts";
import { thinLines } from "../../ui/board/styled.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import { Toggle } from "../../ui/controls/Choices.tsx";
import type { Figure } from "../../ui/kind.ts";
import { OverlayToggle } from "../search/Overlays.tsx";
import { overlayLabels } from "../search/search-picture.ts";
import { sayError } from "../search/SearchAnswer.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { formatCost, sentenceCase } from "../../ui/wording.ts";
import { Posed } from "../problems/Posed.tsx";
import { rulesInForce } from "../problems/problem.ts";
import { type Game, gameOf } from "./game.ts";
import { hasDiagonals, sayStep } from "./grid-moves.ts";

const nameOf = (place: Place): string => (typeof place === "string" ? place : `(${place.join(", ")})`);

function sayEnd({ cost, best = cost, astray, path }: Progress): string {
  if (astray === undefined) return `Solved in ${formatCost(cost)}: that is the best there is.`;
  const lapse =
    astray === 0
      ? `No shortest path starts at ${nameOf(path[0])}.`
      : `Step ${astray}, from ${nameOf(path[astray - 1])} to ${nameOf(path[astray])}, left every shortest path.`;
  return `Solved in ${formatCost(cost)}, against a best of ${formatCost(best)}. ${lapse}`;
}

function sayHint(here: Place, next: Place): string {
  return `Hint: ${typeof here === "string" || typeof next === "string" ? `go to ${next}` : sayStep(here, next)}.`;
}

/** Where the walk must lead. */
function aimOf(lab: Lab, progress: Progress | undefined): string {
  const [board, { to, roundTrip, legs = 1 }] = [lab.board.value!, rulesInForce(lab)];
  const { keys, stops } = progress?.facets ?? {};
  const hasGoal = to !== undefined || !isGrid(board) || board.goals.length > 0;
  const aim = stops ? "through every stop" : keys && !hasGoal ? "to every key" : "to the goal";
  if (roundTrip) return `${aim} and back`;
  return legs > 1 ? `to cross ${legs} times between the start and the goal` : aim;
}

function sayState({ progress, refusal, error }: Game, aim: string): string {
  const now = progress.value;
  if (error.value) return sayError(error.value);
  if (!now) return "Setting up…";
  if (now.path.length === 0) return `${sentenceCase(now.fault!.reason)}, so there is no move to make.`;
  if (now.finished) return sayEnd(now);
  if (refusal.value) return `Not allowed: ${refusal.value.reason}.`;
  if (now.hint) return sayHint(now.path.at(-1)!, now.hint);
  if (now.hint === null) return `There is no way ${aim} from here.${now.path.length > 1 ? " Try Undo." : ""}`;
  if (now.path.length === 1) return `Find the best way ${aim}.`;
  return `You are at ${nameOf(now.path.at(-1)!)}${now.holding && `: ${now.holding}`}.`;
}

function sayContest(own: Progress | undefined, theirs: number): string {
  if (!own?.finished) return `Your challenger did it in ${formatCost(theirs)}. Can you do better?`;
  if (own.cost === theirs) return "You tied with your challenger.";
  const margin = formatCost(Math.abs(own.cost - theirs));
  return own.cost < theirs ? `You beat your challenger by ${margin}.` : `Your challenger won by ${margin}.`;
}

function WalkingHelp(): JSX.Element {
  const lab = useLab();
  const options = rulesInForce(lab);
  return (
    <p class="muted">
      <span class="for-finger">Swipe to run to the next fork, or drag the yellow dot.</span>
      <span class="for-mouse">
        Use the arrow keys or W A S D, or drag the yellow dot.{" "}
        {hasDiagonals(options) && "Q E Z C go diagonally. "}
        {gameOf(lab).progress.value?.facets?.time && "Space waits. "}
        With Shift, a key runs to the next fork. Backspace takes a step back, and H gives a hint.
      </span>
      {options.part === 2 && lab.board.value?.kind === "hill" && " Begin by choosing any lowest cell."}
    </p>
  );
}

export function PlayPanel(): JSX.Element {
  const lab = useLab();
  const game = gameOf(lab);
  const { Rules, unit = "cost", player } = lab.kind.value!;
  const [progress, rival] = [game.progress.value, game.rival.answer.value?.output];
  // At the goal, the stage shows the score against the best.
  const figures: Figure[] = progress?.finished
    ? []
    : [{ label: `Your ${unit}`, value: formatCost(progress?.cost ?? 0) }];
  if (rival?.finished) figures.push({ label: "To beat", value: formatCost(rival.cost) });
  const isBest = progress?.finished && progress.astray === undefined;
  const onGrid = isGrid(lab.board.value!);
  return (
    <>
      <div class={game.refusal.value ? "verdict wrong" : isBest ? "verdict right" : "verdict"}>
        <Answer figures={figures} sentence={sayState(game, aimOf(lab, progress))}>
          {rival?.finished && <p class="notice">{sayContest(progress, rival.cost)}</p>}
          {rival?.fault && (
            <p class="notice">The challenger's moves break these rules, so there is no score to beat.</p>
          )}
        </Answer>
      </div>
      {progress?.astray !== undefined && (
        <Toggle
          label="Show a best way"
          on={game.showsBest.value}
          onChange={(on) => (game.showsBest.value = on)}
        />
      )}
      <Posed />
      <div class="section">
        {onGrid ? (
          <WalkingHelp />
        ) : (
          <p class="muted">{player?.help ?? "Type the name of the place to move to."}</p>
        )}
        <OverlayToggle name={thinLines} label={overlayLabels.thin} />
        {Rules && !lab.locked.value && <Rules />}
      </div>
    </>
  );
}
