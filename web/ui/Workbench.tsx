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

interface Props {
  /** Between the brushes and the stage. */
  drawer?: ComponentChildren;
  /** At the top of the stage. */
  notices?: ComponentChildren;
}

/** Brushes, stage and panel, for the lab in context. */
export function Workbench({ drawer, notices }: Props): JSX.Element {
  const lab = useLab();
  const [mode, modes, kind] = [lab.mode.value, lab.modes.value, lab.kind.value];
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
      <div class="panel">
        {mode && modes.length > 1 && (
          <Segments
            label="Mode"
            value={mode.name}
            choices={modes.map(({ name, label }) => [name, label])}
            onChange={(name) => lab.setMode(name)}
          />
        )}
        {lab.title.value && <h2 class="puzzle-title">{lab.title.value}</h2>}
        {mode && <mode.Panel key={kind?.name} />}
      </div>
      <Announcer />
    </div>
  );
}
