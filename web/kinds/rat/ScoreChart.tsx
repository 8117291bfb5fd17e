import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import type { RecordedBest } from "../../engine/jobs/rat.ts";
import type { RecordedRun } from "../../engine/rat/record.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { counted, formatNumber } from "../../ui/wording.ts";

const chart = { left: 38, right: 300, top: 6, bottom: 82 };

/** The score after each action, beside the best run's. Dragging along it moves the timeline. */
export function ScoreChart({ run, best }: { run: RecordedRun; best?: RecordedBest }): JSX.Element {
  const { timeline, palette } = useLab();
  const { left, right, top, bottom } = chart;
  const { x, y, line, bestLine, length, highest } = useMemo(() => {
    const length = Math.max(1, run.actions.length, best?.actions.length ?? 0);
    const highest = run.record.scores.reduce((most, score) => Math.max(most, score), best?.score ?? 0);
    const x = (time: number): number => left + (time / length) * (right - left);
    const y = (score: number): number => bottom - (score / (highest || 1)) * (bottom - top);
    const lineOf = ({ actions, record }: RecordedRun): string => {
      const count = Math.min(actions.length, 600) || 1;
      const times = Array.from({ length: count + 1 }, (_, at) => Math.round((at / count) * actions.length));
      return times.map((time) => `${x(time).toFixed(1)},${y(record.scores[time]).toFixed(1)}`).join(" ");
    };
    return { x, y, line: lineOf(run), bestLine: best && lineOf(best), length, highest };
  }, [run, best]);
  const time = Math.min(timeline.position.value ?? Infinity, run.actions.length);
  const seek = ({ currentTarget, clientX, buttons }: TargetedPointerEvent<SVGSVGElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    if (buttons)
      timeline.seek(((((clientX - box.left) / box.width) * (right + 4) - left) / (right - left)) * length);
  };
  const { path, otherPath } = palette.value;
  return (
    <svg
      class="chart score-chart"
      viewBox={`0 0 ${right + 4} 98`}
      role="img"
      aria-label={`Score over time: ${formatNumber(run.score)} after ${counted(run.actions.length, "action")}`}
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <path class="axis" d={`M${left} ${top}V${bottom}H${right}`} />
      {best && (
        <>
          <polyline points={bestLine} stroke={otherPath} stroke-dasharray="3 2" />
          <text x={left + 5} y={top + 6} style={{ fill: otherPath }}>
            {best.exact ? "best" : "good"} run
          </text>
        </>
      )}
      <polyline points={line} stroke={path} />
      <circle cx={x(time)} cy={y(run.record.scores[time])} r={3.5} fill={path} />
      <g text-anchor="end">
        <text x={left - 4} y={top + 5}>
          {highest < 1e5 ? formatNumber(highest) : `${Math.round(highest / 1000)}k`}
        </text>
        <text x={left - 4} y={bottom + 2}>
          0
        </text>
        <text x={right} y={95}>
          {counted(length, "action")}
        </text>
      </g>
      <text x={left} y={95}>
        score over time
      </text>
    </svg>
  );
}
