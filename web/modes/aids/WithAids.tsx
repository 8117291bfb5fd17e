import type { ComponentChildren, JSX } from "preact";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { lazy } from "../../ui/controls/lazy.tsx";
import { useLab } from "../../ui/state/hooks.ts";

/** The aids are overlays, so that a link keeps them. */
const aidLabels = { code: "Show the code", queue: "Show the queue" };

const Aids = lazy(async () => (await import("./Aids.tsx")).Aids);

export function WithAids({ children }: { children: ComponentChildren }): JSX.Element {
  const shown = useLab().overlays.value.filter((name) => name in aidLabels);
  return shown.length > 0 ? <Aids shown={shown}>{children}</Aids> : <>{children}</>;
}

export function AidToggles(): JSX.Element {
  const { overlays } = useLab();
  const set = (name: string, on: boolean): void => {
    overlays.value = [...overlays.value.filter((other) => other !== name), ...(on ? [name] : [])];
  };
  return (
    <div class="row">
      {Object.entries(aidLabels).map(([name, label]) => (
        <Toggle
          key={name}
          label={label}
          on={overlays.value.includes(name)}
          onChange={(on) => set(name, on)}
        />
      ))}
    </div>
  );
}
