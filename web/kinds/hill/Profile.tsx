import type { JSX, TargetedPointerEvent } from "preact";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { counted } from "../../ui/wording.ts";
import { highest, letterOf, standingHeights } from "./heights.ts";

const chart = { left: 14, width: 266, top: 6, height: 56 };

/** The height of the path at each step. Pointing at it points at the cell. */
export function Profile({ search }: { search: Search }): JSX.Element | null {
  const lab = useLab();
  const solved = search.solved.value;
  const states = solved?.miss?.states ?? solved?.result.states;
  if (solved?.board.kind !== "hill" || !states || states.length < 2) return null;
  const heights = standingHeights(solved.board);
  const steps = states.length - 1;
  const count = Math.min(steps, 600);
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const height = heights[states[Math.round((index / count) * steps)]];
    return `${(chart.left + (index / count) * chart.width).toFixed(1)},${(chart.top + chart.height * (1 - height / highest)).toFixed(1)}`;
  }).join(" ");
  const [right, bottom] = [chart.left + chart.width, chart.top + chart.height];
  const point = ({ currentTarget, clientX }: TargetedPointerEvent<SVGSVGElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const share = (((clientX - box.left) / box.width) * right - chart.left) / chart.width;
    lab.pointed.value = states[Math.round(Math.max(0, Math.min(1, share)) * steps)];
  };
  const color = lab.palette.value.path;
  const climb = `from ${letterOf(heights[states[0]])} to ${letterOf(heights[states[steps]])}`;
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${right} 78`}
      role="img"
      aria-label={`Height profile of the path: ${climb} in ${counted(steps, "step")}`}
      onPointerMove={point}
    >
      <polygon points={`${chart.left},${bottom} ${points} ${right},${bottom}`} fill={color} opacity={0.14} />
      <path class="axis" d={`M${chart.left} ${chart.top}V${bottom}H${right}`} />
      <polyline points={points} fill="none" stroke={color} stroke-width={1.5} stroke-linejoin="round" />
      <text x={0} y={chart.top + 5}>
        z
      </text>
      <text x={0} y={bottom + 2}>
        a
      </text>
      <text x={chart.left} y={75}>
        height along the path
      </text>
      <text x={right} y={75} text-anchor="end">
        {counted(steps, "step")}
      </text>
    </svg>
  );
}
