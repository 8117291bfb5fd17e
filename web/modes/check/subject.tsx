import type { JSX } from "preact";
import { languageOf } from "../../engine/python/language.ts";
import { Segments } from "../../ui/controls/Choices.tsx";
import { useInput, useLab } from "../../ui/state/hooks.ts";
import { checkingOf } from "./checking.ts";
import { CheckPanel } from "./CheckPanel.tsx";
import { CheckStage } from "./CheckStage.tsx";

// Check is of an answer or, where the lab can run one, of a program.

export function Stage(): JSX.Element {
  const lab = useLab();
  const { programCheck } = lab.setup;
  useInput("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!programCheck || !languageOf(text)) return;
    event.preventDefault();
    void programCheck.open(lab, text);
  });
  useInput("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!programCheck || !files.some(({ name }) => /\.py$/i.test(name))) return;
    event.preventDefault();
    void programCheck.open(lab, files);
  });
  return programCheck && checkingOf(lab).checksProgram.value ? <programCheck.Stage /> : <CheckStage />;
}

export function Panel(): JSX.Element {
  const lab = useLab();
  const { programCheck } = lab.setup;
  if (!programCheck) return <CheckPanel />;
  const checksProgram = checkingOf(lab).checksProgram.value;
  return (
    <>
      <Segments
        label="What to check"
        value={checksProgram ? "program" : "answer"}
        choices={[
          ["answer", "My answer"],
          ["program", "My program"],
        ]}
        onChange={(subject) => lab.setExtra("checks", subject === "program" ? subject : undefined)}
      />
      {checksProgram ? <programCheck.Panel /> : <CheckPanel />}
    </>
  );
}
