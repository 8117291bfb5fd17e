import type { ComponentChildren, JSX } from "preact";
import type { MazelabError } from "../../engine/errors.ts";
import { momentAt } from "../../engine/rat/record.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";
import { LedgerTable } from "./Ledger.tsx";
import { runOverlays } from "./look.ts";
import { sayBest, sayRatError, sayScore } from "./narration.ts";
import { bestName, setOverlay, type ShownRun } from "./RunStage.tsx";
import { ScoreChart } from "./ScoreChart.tsx";
import { bestOf } from "./state.ts";

interface AnswerProps {
  /** As in "Ransack scores". */
  subject: string;
  run?: ShownRun;
  working: boolean;
  error?: MazelabError;
  /** A sentence between the score and the best. */
  also?: string;
  children?: ComponentChildren;
}

/** A finished run's score beside the best. */
export function RunAnswer({ subject, run, working, error, also, children }: AnswerProps): JSX.Element {
  const { query, answer } = bestOf(useLab());
  const best = answer.value;
  const fault = error ?? query.error.value;
  if (!run)
    return (
      <Answer figures={[]} sentence={fault ? sayRatError(fault) : working ? "Running…" : "Cancelled."} />
    );
  const figures = [{ label: "Score", value: formatNumber(run.score) }];
  if (best) {
    const [atLeast, reached] = [best.exact ? "" : "≥ ", Math.max(best.score, run.score)];
    figures.push(
      { label: "Best", value: atLeast + formatNumber(reached) },
      { label: "Regret", value: atLeast + formatNumber(reached - run.score) },
    );
  }
  const isSettled = !working && query.state.value !== "working";
  const ending = isSettled
    ? best
      ? sayBest(best, run.score)
      : fault && sayRatError(fault)
    : "The best possible is…";
  return (
    <Answer
      figures={figures}
      sentence={[`${subject} ${sayScore(run)}.`, also, ending].filter(Boolean).join(" ")}
    >
      {children}
    </Answer>
  );
}

/** The chart and the ledger, at the timeline's step. */
export function RunAccounts({ name, run }: { name: string; run: ShownRun }): JSX.Element {
  const lab = useLab();
  const found = bestOf(lab).answer.value;
  const best = found === run ? undefined : found;
  const time = Math.min(lab.timeline.position.value ?? Infinity, run.actions.length);
  const own = { name: time < run.actions.length ? `${name} so far` : name, ...momentAt(run, time) };
  return (
    <div class="section">
      <ScoreChart run={run} best={best} />
      <LedgerTable accounts={best ? [own, { ...best, name: bestName(best) }] : [own]} />
    </div>
  );
}

export function RunOverlays(): JSX.Element {
  const lab = useLab();
  return (
    <div class="row rat-overlays" role="group" aria-label="Show">
      {Object.entries(runOverlays).map(([name, label]) => (
        <Toggle
          key={name}
          label={label}
          on={lab.overlays.value.includes(name)}
          onChange={(on) => setOverlay(lab, name, on)}
        />
      ))}
    </div>
  );
}
