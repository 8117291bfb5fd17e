import { useComputed, useSignal } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { counted } from "../../ui/wording.ts";

const chart = { width: 280, top: 16, height: 52 };

/** How many codes lie at each distance from the start. The target's bar stands out. */
export function DistanceChart({ search }: { search: Search }): JSX.Element | null {
  const lab = useLab();
  const board = useComputed(() => search.traced.value?.board);
  const ask = () => board.value && { board: board.value, options: { from: lab.options.value.from } };
  const sizes = useQuery("layerSizes", ask, { inputs: [search], delayMs: 100 }).answer.value?.output;
  const pointed = useSignal<number | undefined>(undefined);
  if (!sizes || sizes.length < 2) return null;

  const best = search.solved.value?.best;
  const most = sizes.reduce((one, other) => Math.max(one, other));
  const [bar, bottom] = [chart.width / sizes.length, chart.top + chart.height];
  const barAt = (distance: number): string => {
    const height = Math.max(1, ((sizes[distance] ?? 0) / most) * chart.height);
    return `M${(distance + 0.1) * bar} ${bottom}v${-height}h${0.8 * bar}v${height}z`;
  };
  const point = ({ currentTarget, clientX }: TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    pointed.value = Math.floor(((clientX - left) / width) * sizes.length);
  };
  const chosen =
    [pointed.value, best].find((distance) => sizes[distance!] !== undefined) ?? sizes.indexOf(most);
  const total = sizes.reduce((sum, size) => sum + size);
  const { expanded, path, frontier } = lab.palette.value;
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${chart.width} ${bottom + 14}`}
      role="img"
      aria-label={`Codes at each distance from the start: ${sizes.slice(0, 40).join(", ")}`}
      onPointerMove={point}
      onPointerLeave={() => (pointed.value = undefined)}
    >
      <path d={sizes.map((_, distance) => barAt(distance)).join("")} fill={expanded} />
      <path d={barAt(chosen)} fill={chosen === best ? path : frontier} />
      <path class="axis" d={`M0 ${bottom}H${chart.width}`} />
      <text y={10}>
        {counted(sizes[chosen], "code")} at {counted(chosen, "turn")}, of {counted(total, "code")} in reach
      </text>
      <text y={bottom + 12}>0</text>
      <text x={chart.width / 2} y={bottom + 12} text-anchor="middle">
        turns from the start
      </text>
      <text x={chart.width} y={bottom + 12} text-anchor="end">
        {sizes.length - 1}
      </text>
    </svg>
  );
}
