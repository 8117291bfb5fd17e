import type { JSX } from "preact";
import type { Board, LadderBoard } from "../../engine/boards.ts";
import { Word } from "../../ui/controls/Word.tsx";

export function Cover({ board }: { board: Board }): JSX.Element {
  const { start, target } = board as LadderBoard;
  return (
    <span class="ladder-cover" style={{ "--tile": `${Math.min(28, 125 / [...start].length)}px` }}>
      <Word word={start} />
      <span />
      <Word word={target} before={start} />
    </span>
  );
}
