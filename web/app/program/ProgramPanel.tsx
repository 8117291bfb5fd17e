import { CircleCheck, CircleX, Crosshair, FilePlus } from "lucide-preact";
import type { JSX } from "preact";
import { sayError as sayRunError } from "../../engine/debug.ts";
import type { Watched } from "../../engine/jobs/debugging.ts";
import { pythonLimits } from "../../engine/python/protocol.ts";
import { AnswerChoice } from "../../modes/check/AnswerForm.tsx";
import { sayRefusal } from "../../modes/check/checking.ts";
import { Posed } from "../../modes/problems/Posed.tsx";
import { Answer } from "../../ui/controls/Answer.tsx";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { formatNumber } from "../../ui/wording.ts";
import { addHelper } from "./files.ts";
import { FindFailing } from "./FindFailing.tsx";
import { programOf } from "./own-program.ts";
import { watchingOf } from "./watching.ts";

const longestOutputShown = 4000;

function headlineOf({ answer, error, fault }: Watched, isLog: boolean): string {
  if (isLog) return fault ? "A wrong step" : "No wrong step";
  if (error) return "It did not finish";
  return answer?.headline ?? "It printed no answer";
}

function Verdict({ watched }: { watched: Watched }): JSX.Element {
  const lab = useLab();
  const watching = watchingOf(lab);
  const { correct, fault, doubt, error, remark, reading } = watched;
  const wrong = fault ?? doubt;
  const Icon = correct ? CircleCheck : CircleX;
  const sentences = [
    fault?.reason,
    doubt && `Another input may go wrong. ${doubt.reason}`,
    error && sayRunError(error),
    remark,
  ];
  return (
    <Answer
      figures={[]}
      sentence={
        <>
          <strong class={correct ? "headline good" : "headline bad"}>
            <Icon size={24} aria-hidden /> {headlineOf(watched, !watching.run.value)}.
          </strong>{" "}
          {sentences.filter(Boolean).join(" ")}
        </>
      }
    >
      {watching.isOutdated.value && <p class="notice">The code has changed since this run.</p>}
      {wrong && !watching.isAtWrongStep.value && (
        <button class="button reveal" onClick={() => lab.timeline.seek(wrong.step)}>
          <Crosshair size={16} aria-hidden /> Back to step {formatNumber(wrong.step)}
        </button>
      )}
      {error?.module && <MissingModule module={error.module} />}
      {reading && (
        <p class="muted">
          Read as {reading}.{Array.isArray(wrong?.to) && " Places are given here as (x, y) from 0."}
        </p>
      )}
    </Answer>
  );
}

function MissingModule({ module }: { module: string }): JSX.Element {
  const lab = useLab();
  return (
    <>
      <p class="muted">
        Python’s own library is here, but no package such as NumPy. <code>mazelab debug</code> uses those that
        you have installed.
      </p>
      <button class="button reveal" onClick={() => addHelper(lab, module)}>
        <FilePlus size={16} aria-hidden /> It is mine: add {module}.py
      </button>
    </>
  );
}

function sayState(lab: Lab): string {
  const [{ language, source }, { phase, query, error }] = [programOf(lab), watchingOf(lab)];
  if (phase.value !== "idle") return phase.value === "loading" ? "Loading Python…" : "Running…";
  if (query.state.value === "working") return "Judging the search…";
  if (error.value) return sayRefusal(error.value);
  if (source.value.trim() === "")
    return "Paste your program. Mazelab watches its search, and stops at the first wrong step.";
  if (language.value === "python") return "Run it to watch its search on this puzzle.";
  if (language.value === "javascript")
    return "JavaScript can be tested here. To watch its search, paste a log of the places that it visits.";
  return "Only Python can be watched. Have this program print each place that it visits, and paste that here.";
}

function Output({ text }: { text: string }): JSX.Element {
  // oxlint-disable-next-line no-control-regex -- a terminal's colour codes mean nothing here
  const plain = text.replaceAll(/\x1b\[[\d;]*m/g, "").trimEnd();
  return (
    <details class="section fold" open={plain.length < 200}>
      <summary>What it printed</summary>
      <pre class="program-output" tabIndex={0}>
        {plain.length > longestOutputShown ? `…${plain.slice(-longestOutputShown)}` : plain}
      </pre>
    </details>
  );
}

export function Panel(): JSX.Element {
  const lab = useLab();
  const watching = watchingOf(lab);
  const [watched, run] = [watching.watched.value, watching.run.value];
  const { Rules, checkChoice } = lab.kind.value!;
  return (
    <>
      {watched ? (
        <Verdict watched={watched} />
      ) : (
        <Answer figures={[]} sentence={sayState(lab)}>
          {!watching.error.value && (
            <p class="muted">
              It gets this puzzle from any file that it opens, from standard input, or as the arguments of a
              LeetCode <code>Solution</code>. It runs in your browser, for {pythonLimits.seconds} seconds at
              most, and cannot reach this page or the network. The first run downloads Python, 13 MB.
            </p>
          )}
        </Answer>
      )}
      <AnswerChoice />
      <FindFailing />
      {watched?.reading && (
        <Toggle
          label="Race it against ours, which shows the answer"
          on={watching.isRacing.value}
          onChange={(on) => (watching.isRacing.value = on)}
        />
      )}
      {watched && run?.output && <Output text={run.output} />}
      <Posed />
      {Rules && !checkChoice && (
        <div class="section">
          <Rules />
        </div>
      )}
    </>
  );
}
