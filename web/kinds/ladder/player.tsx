import type { JSX } from "preact";
import type { Player, PlayerProps } from "../../ui/kind.ts";
import { TypedMoves } from "../../modes/play/TypedMoves.tsx";
import { useLab } from "../../ui/state/hooks.ts";

const mostWordsListed = 40;

function Controls(props: PlayerProps): JSX.Element {
  const { words } = useLab().boardOf("ladder");
  return (
    <>
      <TypedMoves {...props} label="Next word" />
      {words && words.length <= mostWordsListed && <p class="muted">Words: {words.join(", ")}</p>}
    </>
  );
}

export const player: Player = {
  Controls,
  help: "Type a word that differs from the last in one letter.",
};
