import { Shrink } from "lucide-preact";
import type { JSX } from "preact";
import { headlineOf, sayFailure, sayPassed } from "../../engine/testing/report.ts";
import type { TestResult } from "../../engine/testing/test-program.ts";
import type { Progress } from "../../engine/testing/trials.ts";
import { sayRefusal } from "../../modes/check/checking.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { counted } from "../../ui/wording.ts";
import { programOf } from "./own-program.ts";
import { testingOf } from "./testing.ts";

const longestPuzzleShown = 2000;

function Working({ progress }: { progress: Progress | "loading" }): JSX.Element {
  const testing = testingOf(useLab());
  const { phase, runs = 0, share } = progress === "loading" ? {} : progress;
  const doing = phase === "shrinking" ? "Shrinking a failure" : "Testing";
  return (
    <div class="row finding">
      <progress aria-label={doing} value={share} />
      <span class="muted">{phase ? `${doing}: ${counted(runs, "run")}` : "Loading…"}</span>
      <button class="button" onClick={() => testing.stop()}>
        Stop
      </button>
    </div>
  );
}

function Found({ result }: { result: TestResult }): JSX.Element {
  const lab = useLab();
  const { failure, notes } = result;
  const remarks = notes.length > 0 && <p class="muted">{notes.join(" ")}</p>;
  if (!failure) {
    return (
      <>
        <p>
          <strong class="good">Passed.</strong> {sayPassed(result)}
        </p>
        {remarks}
      </>
    );
  }
  const { own, input } = failure.trial;
  const isPython = programOf(lab).language.value === "python";
  return (
    <>
      <p>
        <strong class="bad">
          {headlineOf(failure)} on {own ? "your puzzle, and on no smaller one" : "this puzzle"}.
        </strong>{" "}
        {sayFailure(failure, own && lab.hidesAnswer.value)}
      </p>
      {!own && input.length <= longestPuzzleShown && (
        <pre class="program-output" tabIndex={0} aria-label="The failing puzzle">
          {input.trimEnd()}
        </pre>
      )}
      {!own && (
        <button class="button primary" onClick={() => void testingOf(lab).open(failure)}>
          {isPython ? "Watch it on this puzzle" : "Open this puzzle"}
        </button>
      )}
      {remarks}
    </>
  );
}

export function FindFailing(): JSX.Element | null {
  const lab = useLab();
  const testing = testingOf(lab);
  const [progress, result, error] = [testing.progress.value, testing.result.value, testing.error.value];
  const language = programOf(lab).language.value;
  if (language !== "python" && language !== "javascript") return null;
  return (
    <div class="section">
      {progress && <Working progress={progress} />}
      {!progress && !result && (
        <button class="button" onClick={() => void testing.start()}>
          <Shrink size={16} aria-hidden /> Find a small failing puzzle
        </button>
      )}
      <div class="found" aria-live="polite">
        {result && <Found result={result} />}
        {error && <p class="notice bad">{sayRefusal(error)}</p>}
      </div>
    </div>
  );
}
