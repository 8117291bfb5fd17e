import type { JSX } from "preact";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { overlayLabels } from "./search-picture.ts";

export function Overlays(): JSX.Element | null {
  const { overlays, look } = useLab();
  if (!look.value) return null;
  const set = (name: string, on: boolean): void => {
    overlays.value = on ? [...overlays.value, name] : overlays.value.filter((other) => other !== name);
  };
  return (
    <details class="fold section" open={overlays.value.length > 0 || undefined}>
      <summary>Overlays</summary>
      {Object.entries(overlayLabels).map(([name, label]) => (
        <Toggle
          key={name}
          label={label}
          on={overlays.value.includes(name)}
          onChange={(on) => set(name, on)}
        />
      ))}
    </details>
  );
}
