import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useLab } from "../state/hooks.ts";
import { speeds } from "../state/timeline.ts";
import { formatNumber } from "../wording.ts";
import { IconButton } from "./IconButton.tsx";

/** The controls of the lab's timeline. `caption` says what the present step did. */
export function TimelineBar({ caption, noun = "Step" }: { caption?: string; noun?: string }): JSX.Element {
  const { timeline } = useLab();
  const [step, length, playing] = [timeline.step.value, timeline.length.value, timeline.playing.value];
  const place = `${noun} ${formatNumber(step)} of ${formatNumber(length)}`;
  return (
    <div class="timeline" role="group" aria-label="Timeline">
      <div class="timeline-buttons">
        <IconButton
          label="To the start"
          icon={SkipBack}
          disabled={step === 0}
          onClick={() => timeline.seek(0)}
        />
        <IconButton
          label="Step back"
          icon={StepBack}
          disabled={step === 0}
          onClick={() => timeline.move(-1)}
        />
        <IconButton
          label={playing ? "Pause" : "Play the steps"}
          icon={playing ? Pause : Play}
          primary
          disabled={length === 0}
          onClick={() => timeline.toggle()}
        />
        <IconButton
          label="Step forward"
          icon={StepForward}
          disabled={step === length}
          onClick={() => timeline.move(1)}
        />
        <IconButton
          label="To the end"
          icon={SkipForward}
          disabled={step === length}
          onClick={() => timeline.seek(length)}
        />
      </div>
      <input
        type="range"
        aria-label={noun}
        aria-valuetext={place}
        min={0}
        max={length}
        value={step}
        onInput={(event) => timeline.seek(Number(event.currentTarget.value))}
      />
      <span class="timeline-place" style={{ minWidth: `${2 * formatNumber(length).length + 2}ch` }}>
        {formatNumber(step)} / {formatNumber(length)}
      </span>
      <select
        aria-label="Speed"
        value={timeline.speed.value}
        onChange={(event) => (timeline.speed.value = Number(event.currentTarget.value))}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      {caption !== undefined && (
        <p class="timeline-caption" aria-live={playing ? "off" : "polite"}>
          {caption}
        </p>
      )}
    </div>
  );
}
