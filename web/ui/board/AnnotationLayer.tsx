import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addStyles } from "../late-styles.ts";
import { useLab } from "../state/hooks.ts";
import type { Annotation, Locate } from "./annotation.ts";
import styles from "./annotations.lazy.css?inline";

addStyles(styles);

type Spot = NonNullable<ReturnType<Locate>>;

function ringPath({ x, y, radius, halfWidth = radius }: Spot): string {
  const r = Math.max(7, radius);
  const side = 2 * Math.max(0, halfWidth - r);
  return `M${x - side / 2} ${y - r}h${side}a${r} ${r} 0 0 1 0 ${2 * r}h${-side}a${r} ${r} 0 0 1 0 ${-2 * r}`;
}

function arrowPath(from: Spot, to: Spot): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const along = ({ x, y }: { x: number; y: number }, length: number, turn = 0) => ({
    x: x + length * Math.cos(angle + turn),
    y: y + length * Math.sin(angle + turn),
  });
  // An arrow may enter a cell, but keeps clear of a name.
  const clearance = ({ radius, halfWidth }: Spot): number =>
    halfWidth ? radius + (halfWidth - radius) * Math.abs(Math.cos(angle)) : radius / 2;
  // Between named nodes it runs beside the edge, whose cost it would cover.
  const aside = from.halfWidth ? 0.8 * from.radius : 0;
  const [tail, tip] = [along(from, clearance(from)), along(to, -clearance(to))].map((end) =>
    along(end, aside, Math.PI / 2),
  );
  const barb = Math.max(6, Math.min(14, to.radius / 2));
  const [left, right] = [along(tip, -barb, 0.5), along(tip, -barb, -0.5)];
  return `M${tail.x} ${tail.y}L${tip.x} ${tip.y}M${left.x} ${left.y}L${tip.x} ${tip.y}L${right.x} ${right.y}`;
}

/** Sets a note above its place, or under it where there is no room, and keeps it within the board. */
function fitNote(note: HTMLElement, room: HTMLElement): void {
  const [x, y, radius] = [note.dataset.x, note.dataset.y, note.dataset.radius].map(Number);
  const gap = Math.max(7, radius) + 4;
  const above = y - gap - note.offsetHeight;
  const left = Math.max(2, Math.min(x - note.offsetWidth / 2, room.clientWidth - note.offsetWidth - 2));
  note.style.translate = `${left}px ${above >= 0 ? above : y + gap}px`;
  note.style.visibility = x < 0 || x > room.clientWidth || y < 0 ? "hidden" : "";
}

/** For the eye alone: whoever annotates also says it in words. */
export function AnnotationLayer({
  annotations,
  locate,
}: {
  annotations: Annotation[];
  locate: Locate;
}): JSX.Element {
  const palette = useLab().palette.value;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const note of root.current!.querySelectorAll("p")) fitNote(note, root.current!);
  });
  const placed = annotations.flatMap(({ place, to, text, color = "ink" }) => {
    const [from, end] = [locate(place), locate(to ?? place)];
    if (!from || !end) return [];
    const path = to === undefined ? ringPath(from) : arrowPath(from, end);
    const middle = to === undefined ? from : { x: (from.x + end.x) / 2, y: (from.y + end.y) / 2, radius: 0 };
    return { path, text, middle, color: palette[color] };
  });
  return (
    <div ref={root} class="annotations" aria-hidden>
      <svg>
        {placed.map(({ path, color }, index) => (
          <g key={index}>
            <path d={path} stroke={palette.floor} stroke-width={6} />
            <path d={path} stroke={color} stroke-width={3} />
          </g>
        ))}
      </svg>
      {placed.map(
        ({ text, middle }, index) =>
          text && (
            <p key={index} data-x={middle.x} data-y={middle.y} data-radius={middle.radius}>
              {text}
            </p>
          ),
      )}
    </div>
  );
}
