import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Level, levels } from "../../engine/difficulty.ts";
import { generators } from "../../engine/generators.ts";
import { Thumbnail } from "../../ui/board/Thumbnail.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { counted, sentenceCase } from "../../ui/wording.ts";
import type { DialogProps } from "../page.ts";
import { rollSeed } from "./choices.ts";
import { GeneratorForm } from "./GeneratorForm.tsx";
import { playLevel, recipeFor } from "./levels.ts";

function LevelCard({ level, onClose }: DialogProps & { level: Level }): JSX.Element {
  const lab = useLab();
  const [recipe] = useState(() => recipeFor(level, rollSeed()));
  const { answer, error } = useQuery("graded", () => ({ level, recipe }));
  const found = answer.value?.output;
  const play = (): void => {
    playLevel(lab, level, found!.recipe);
    onClose();
  };
  return (
    <button class="card" disabled={!found} onClick={play}>
      <Thumbnail kind={lab.setup.kinds.maze} board={found?.board} isHidden />
      <b>{sentenceCase(level)}</b>
      <span class="muted">
        {found && (
          <>
            <span>{counted(found.difficulty.choices, "choice")},</span>{" "}
            <span>{counted(found.difficulty.misled, "cell")} astray</span>
          </>
        )}
        {error.value && sayFailure(error.value)}
      </span>
    </button>
  );
}

export function GenerateDialog({ onClose }: DialogProps): JSX.Element {
  const kind = useLab().kind.peek()?.name;
  // The levels are mazes. Another kind that can be generated opens on its generator.
  const hasOwnGenerator = kind !== "maze" && generators.some((generator) => generator.kind === kind);
  return (
    <Dialog title="New puzzle" wide onClose={onClose}>
      <div class="levels" role="group" aria-label="A maze to play">
        {levels.map((level) => (
          <LevelCard key={level} level={level} onClose={onClose} />
        ))}
      </div>
      <p class="muted">
        Choices are the forks on the best way. Astray is the extra cells that you would visit by always
        heading for the goal.
      </p>
      <details class="fold section own-recipe" open={hasOwnGenerator || undefined}>
        <summary>Generators, sizes and seeds</summary>
        <GeneratorForm onClose={onClose} />
      </details>
    </Dialog>
  );
}
