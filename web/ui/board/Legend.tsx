import type { JSX } from "preact";
import { colorIn } from "../../render/picture.ts";
import { useLab } from "../state/hooks.ts";
import type { LegendEntry } from "./legend-entry.ts";

export function Legend({ entries }: { entries: LegendEntry[] }): JSX.Element {
  const palette = useLab().palette.value;
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(({ label, colors, shape = colors.length > 1 ? "ramp" : "square" }) => {
        const stops = colors.map((color) => colorIn(palette, color));
        return (
          <li key={label}>
            <span
              hidden={stops.length === 0}
              class={`swatch ${shape}`}
              style={{ background: stops.length > 1 ? `linear-gradient(90deg, ${stops})` : stops[0] }}
            />
            {label}
          </li>
        );
      })}
    </ul>
  );
}
