import type { JSX } from "preact";
import { Word } from "../../ui/controls/Word.tsx";
import { WordEntry } from "../../ui/controls/WordEntry.tsx";
import { askedEnds } from "../../ui/editing/named-ends.ts";
import type { PlayerProps } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";

/** Plays by the name of each next state, which suits any puzzle that is no grid. */
export function TypedMoves({
  game,
  progress: { path, finished },
  label = "Next state",
}: PlayerProps & { label?: string }): JSX.Element {
  const lab = useLab();
  return (
    <>
      <h2>
        From “{path[0]}” to “{askedEnds(lab).target}”
      </h2>
      {path.length > 0 && !finished && <Word word={String(path.at(-1))} before={path.at(-2)?.toString()} />}
      {!finished && <WordEntry label={label} action="Go" onEnter={(name) => game.step(() => name)} />}
    </>
  );
}
