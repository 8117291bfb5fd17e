import { X } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "./controls/IconButton.tsx";
import { useLab } from "./state/hooks.ts";
import { sayFailure } from "./page-words.ts";
import { sentenceCase } from "./wording.ts";

/** What was assumed in reading the puzzle, with a button for each other reading. */
export function ReadingLine(): JSX.Element | null {
  const lab = useLab();
  const reading = lab.reading.value;
  if (!reading || (reading.assumed.length === 0 && reading.alternatives.length === 0)) return null;
  const { title, mode, options } = lab.scene.peek()!;
  return (
    <div class="notice reading" aria-live="polite">
      <span>{sentenceCase(reading.assumed.join("; ") || `read as ${reading.format}`)}.</span>
      <div class="other-readings">
        {reading.alternatives.map((other) => (
          <button
            key={other.label}
            class="button"
            onClick={() =>
              lab.open(reading.source, { ...reading.options, ...other.options }, { title, mode, options })
            }
          >
            {sentenceCase(other.label)}
          </button>
        ))}
      </div>
      <IconButton label="Dismiss" icon={X} onClick={() => (lab.reading.value = undefined)} />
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
