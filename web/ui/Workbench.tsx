import type { ComponentChildren, JSX } from "preact";
import { Segments } from "./controls/Choices.tsx";
import { Toolbar } from "./editing/Toolbar.tsx";
import { ReadingLine, RefusalLine } from "./Notices.tsx";
import { useLab } from "./state/hooks.ts";

export function Announcer(): JSX.Element {
  return (
    <p class="unseen" aria-live="polite">
      {useLab().announcement.value}
    </p>
  );
}

function ModePanel(): JSX.Element | null {
  const lab = useLab();
  const [mode, modes] = [lab.mode.value, lab.modes.value];
  if (!mode) return null;
  return (
    <>
      {modes.length > 1 && (
        <Segments
          label="Mode"
          value={mode.name}
          choices={modes.map(({ name, label }) => [name, label])}
          onChange={(name) => lab.setMode(name)}
        />
      )}
      {lab.title.value && <h2 class="puzzle-title">{lab.title.value}</h2>}
      <mode.Panel key={lab.kind.value?.name} />
    </>
  );
}

interface Props {
  /** Between the brushes and the stage. */
  drawer?: ComponentChildren;
  /** At the top of the stage. */
  notices?: ComponentChildren;
  /** In place of the modes and their panel. */
  panel?: ComponentChildren;
}

/** Brushes, stage and panel, for the lab in context. */
export function Workbench({ drawer, notices, panel }: Props): JSX.Element {
  const lab = useLab();
  const [mode, kind] = [lab.mode.value, lab.kind.value];
  return (
    <div class="workbench">
      {lab.editable.value && <Toolbar />}
      {drawer}
      <div class="stage">
        {notices}
        <RefusalLine />
        <ReadingLine />
        {mode && <mode.Stage key={kind?.name} />}
        {lab.opening.value && (
          <div class="working">
            <progress aria-label="Opening" /> Opening…
            <button class="button" onClick={() => lab.stopOpening()}>
              Cancel
            </button>
          </div>
        )}
      </div>
      <div class="panel">{panel ?? <ModePanel />}</div>
      <Announcer />
    </div>
  );
}
