import type { JSX } from "preact";
import { thinLines } from "../../ui/board/styled.ts";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { overlayLabels } from "./search-picture.ts";

export function OverlayToggle({ name, label }: { name: string; label: string }): JSX.Element | null {
  const { overlays, look, mode } = useLab();
  // The tree stands beside the board, and only while one search is shown. The rest are drawn on its cells.
  if (name === "tree" ? mode.value?.name !== "solve" : !look.value) return null;
  if (name === thinLines && !look.value?.thinGround) return null;
  const set = (on: boolean): void => {
    overlays.value = on ? [...overlays.value, name] : overlays.value.filter((other) => other !== name);
  };
  return <Toggle label={label} on={overlays.value.includes(name)} onChange={set} />;
}

export function Overlays(): JSX.Element | null {
  const { overlays, look, mode } = useLab();
  if (!look.value && mode.value?.name !== "solve") return null;
  return (
    <details class="fold section" open={overlays.value.some((name) => name in overlayLabels) || undefined}>
      <summary>Overlays</summary>
      {Object.entries(overlayLabels).map(([name, label]) => (
        <OverlayToggle key={name} name={name} label={label} />
      ))}
    </details>
  );
}
