import type { JSX } from "preact";
import type { LadderBoard } from "../../engine/boards.ts";
import { Word } from "../../ui/controls/Word.tsx";

export function Cover({ board: { start, target } }: { board: LadderBoard }): JSX.Element {
  return (
    <span class="ladder-cover" style={{ "--tile": `${Math.min(28, 125 / [...start].length)}px` }}>
      <Word word={start} />
      <span />
      <Word word={target} before={start} />
    </span>
  );
}
