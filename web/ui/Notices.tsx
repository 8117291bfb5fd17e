import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { Board } from "../engine/boards.ts";
import type { OpenOptions } from "../engine/options.ts";
import type { Setting } from "../engine/scene.ts";
import { IconButton } from "./controls/IconButton.tsx";
import { useLab } from "./state/hooks.ts";
import { sayFailure } from "./page-words.ts";
import { sentenceCase } from "./wording.ts";

/** What was assumed in reading the puzzle, with a button for each other reading. */
export function ReadingLine(): JSX.Element | null {
  const lab = useLab();
  const { reading, queries } = lab.attachments.value;
  // Beside a refusal, it would seem to speak of what was refused.
  if (!reading || lab.refusal.value || (reading.assumed.length === 0 && reading.alternatives.length === 0))
    return null;
  const readAgain = async (otherwise: OpenOptions): Promise<void> => {
    const { board, title, mode, options, overlays, extras } = lab.scene.peek()!;
    const settingFor = (next: Board): Partial<Setting> =>
      next.kind === board.kind && next.problem === board.problem
        ? { title, mode, options, overlays, extras }
        : { title, mode: lab.modeForGiven(next), ...(mode === "check" && { extras }) };
    if (await lab.open(reading.source, { ...reading.options, ...otherwise }, settingFor))
      lab.attach({ queries });
  };
  return (
    <div class="notice reading" aria-live="polite">
      <span>{sentenceCase(reading.assumed.join("; ") || `read as ${reading.format}`)}.</span>
      <div class="other-readings">
        {reading.alternatives.map((other) => (
          <button key={other.label} class="button" onClick={() => readAgain(other.options)}>
            {sentenceCase(other.label)}
          </button>
        ))}
      </div>
      <IconButton label="Dismiss" icon={X} onClick={() => lab.attach({ reading: undefined })} />
    </div>
  );
}

export function RefusalLine(): JSX.Element | null {
  const { refusal } = useLab();
  if (!refusal.value) return null;
  return (
    <div class="notice bad" role="alert">
      <span>{sayFailure(refusal.value.error)}</span>
      <IconButton label="Dismiss" icon={X} onClick={() => (refusal.value = undefined)} />
    </div>
  );
}
