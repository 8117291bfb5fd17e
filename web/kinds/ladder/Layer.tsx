import type { JSX, TargetedPointerEvent } from "preact";
import type { ColorName } from "../../render/palette.ts";
import type { Size } from "../../render/view.ts";
import { useLab } from "../../ui/state/hooks.ts";

export interface LayerProps {
  states: number[];
  /** The room that each side of a rung has. */
  room: Size;
  colorOf(state: number): ColorName | undefined;
}

const lineHeight = 21;
const largestPitch = 11;

/** The distance between dots at which the largest layer just fits. */
export function pitchFor(count: number, { width, height }: Size): number {
  let lines = Math.max(1, Math.floor(height / largestPitch));
  while (lines * Math.floor((width * lines) / height) < count && lines < 1000) lines++;
  return Math.min(largestPitch, height / lines);
}

/** Every word of a layer as a dot, filling columns outwards from the rung. */
export function Dots({ states, room, colorOf, pitch }: LayerProps & { pitch: number }): JSX.Element {
  const lab = useLab();
  const lines = Math.max(
    1,
    Math.min(Math.floor(room.height / pitch + 1e-6), Math.ceil(Math.sqrt(states.length))),
  );
  const fitted = Math.max(lines, Math.ceil(states.length / Math.max(1, Math.floor(room.width / pitch))));
  const middleOf = (index: number): number[] => [Math.floor(index / fitted) + 0.5, (index % fitted) + 0.5];
  const paths: Partial<Record<ColorName, string>> = {};
  states.forEach((state, index) => {
    const color = colorOf(state) ?? "grid";
    paths[color] = `${paths[color] ?? ""}M${middleOf(index)}h0`;
  });
  const point = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    lab.pointed.value =
      states[Math.floor((clientX - left) / pitch) * fitted + Math.floor((clientY - top) / pitch)];
  };
  const pointed = states.indexOf(lab.pointed.value!);
  const [x, y] = middleOf(pointed);
  const columns = Math.ceil(states.length / fitted);
  return (
    <svg
      class="layer-dots"
      width={columns * pitch}
      height={fitted * pitch}
      viewBox={`0 0 ${columns} ${fitted}`}
      aria-hidden
      onPointerMove={point}
      onPointerDown={point}
    >
      {Object.entries(paths).map(([color, d]) => (
        <path key={color} d={d} stroke={lab.palette.value[color as ColorName]} />
      ))}
      {pointed >= 0 && <circle cx={x} cy={y} r={Math.max(0.6, 4 / pitch)} />}
    </svg>
  );
}

/** As many words of a layer as there is room to write, the first nearest the rung. */
export function Words({ states, room, colorOf, names }: LayerProps & { names: string[] }): JSX.Element {
  const lab = useLab();
  const width = 7.3 * [...(names[0] ?? "")].length + 14;
  const lines = Math.max(1, Math.min(3, Math.floor(room.height / lineHeight)));
  const columns = Math.floor(room.width / width);
  const written = states.slice(0, lines * columns);
  const rows = Math.min(lines, Math.ceil(Math.sqrt(written.length)));
  const fitted = Math.max(rows, Math.ceil(written.length / Math.max(1, columns)));
  return (
    <div
      class="layer-words"
      aria-hidden
      style={{ gridTemplateRows: `repeat(${fitted}, ${lineHeight - 3}px)` }}
    >
      {written.map((state) => (
        <span
          key={state}
          class={state === lab.pointed.value ? `${colorOf(state)} pointed` : colorOf(state)}
          style={{ width: `${width - 3}px`, "--color": lab.palette.value[colorOf(state)!] }}
          onPointerEnter={() => (lab.pointed.value = state)}
        >
          {names[state]}
        </span>
      ))}
    </div>
  );
}
