import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Segments } from "../../ui/controls/Choices.tsx";
import { download } from "../../ui/download.ts";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { type Language, listingOf, programOf } from "./code/listing.ts";
import type { Method } from "./code/method.ts";
import { stepperOf } from "./stepper.ts";

const languages: [Language, string][] = [
  ["pseudocode", "Pseudocode"],
  ["python", "Python"],
  ["javascript", "JavaScript"],
];

function SaveProgram({
  method,
  language,
}: {
  method: Method;
  language: "python" | "javascript";
}): JSX.Element {
  const { client, search } = useLab();
  const failure = useSignal("");
  const save = (): void => {
    failure.value = "";
    client.run("searchedGraph", search.question.peek()!).then(
      (graph) =>
        download(
          language === "python" ? "search.py" : "search.js",
          "text/plain",
          programOf(method, language, graph),
        ),
      (error) => (failure.value = sayFailure(error)),
    );
  };
  return (
    <p>
      <button class="button" onClick={save}>
        Save with this puzzle, ready to run
      </button>
      {failure.value && (
        <span class="bad" role="alert">
          {" "}
          {failure.value}
        </span>
      )}
    </p>
  );
}

export function CodeView({ method }: { method: Method }): JSX.Element {
  const stepper = stepperOf(useLab());
  const language = useSignal<Language>("pseudocode");
  const list = useRef<HTMLOListElement>(null);
  const beat = stepper.beat.value;
  const startsOver = !beat && stepper.step.value === stepper.steps.value;
  useLayoutEffect(() => {
    const line = list.current!.querySelector<HTMLElement>("[aria-current]");
    // Not scrollIntoView, which would move a host's page too.
    if (line) list.current!.scrollTop = line.offsetTop - list.current!.clientHeight / 2;
  }, [beat, language.value]);
  return (
    <section class="code" aria-label="Code">
      <Segments
        label="Language"
        value={language.value}
        choices={languages}
        onChange={(chosen) => (language.value = chosen)}
      />
      <ol ref={list} class="code-lines" tabIndex={0} aria-label="Lines of code">
        {listingOf(method, language.value).map(({ text, role }, index) => (
          <li key={index} aria-current={role && role === beat?.role ? "step" : undefined}>
            {text || " "}
          </li>
        ))}
      </ol>
      <div class="row line-buttons">
        <button class="button" onClick={() => stepper.move(-1)}>
          Previous line
        </button>
        <button
          class="button primary"
          onClick={() => (startsOver ? stepper.goTo(0, () => 0) : stepper.move(1))}
        >
          Next line
        </button>
      </div>
      <p class="line-caption" aria-live="polite">
        {startsOver ? "The search is over. Next line goes through it from the start." : beat?.sentence}
      </p>
      {language.value !== "pseudocode" && <SaveProgram method={method} language={language.value} />}
    </section>
  );
}
