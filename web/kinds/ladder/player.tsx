import type { JSX } from "preact";
import type { LadderBoard } from "../../engine/boards.ts";
import { WordEntry } from "../../ui/controls/WordEntry.tsx";
import type { Player, PlayerProps } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { Word } from "./Word.tsx";

const mostWordsListed = 40;

function Controls({ game, progress: { path, finished } }: PlayerProps): JSX.Element {
  const lab = useLab();
  const { target, words } = lab.board.value as LadderBoard;
  return (
    <>
      <h2>
        From “{path[0]}” to “{lab.options.value.to ?? target}”
      </h2>
      <Word word={path.at(-1) as string} before={path.at(-2) as string | undefined} />
      {!finished && <WordEntry label="Next word" action="Go" onEnter={(word) => game.step(() => word)} />}
      {words && words.length <= mostWordsListed && <p class="muted">Words: {words.join(", ")}</p>}
    </>
  );
}

export const player: Player = {
  Controls,
  Tiles: Word,
  help: "Type a word that differs from the last in one letter, and press Enter.",
};
