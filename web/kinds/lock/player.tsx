import type { JSX } from "preact";
import type { Player, PlayerProps } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { Wheels } from "./Wheels.tsx";

const mostDeadEndsListed = 40;

function Controls({ game, progress }: PlayerProps): JSX.Element {
  const lab = useLab();
  const { start, target, symbols, deadends } = lab.boardOf("lock");
  const code = String(progress.path.at(-1) ?? start);
  // Quick turns come before the wheels have moved, so each is applied to the code that the walk has by then.
  const turn = (turned: string): void => {
    const shift = (digit: string, wheel: number): number =>
      (Number(digit) + Number(turned[wheel]) - Number(code[wheel]) + symbols) % symbols;
    void game.step((here) => Array.from(String(here), shift).join(""));
  };
  const unlisted = deadends.length - mostDeadEndsListed;
  return (
    <>
      <h2>Open it at {lab.options.value.to ?? target}</h2>
      <Wheels
        code={code}
        symbols={symbols}
        open={progress.finished}
        stuck={progress.path.length === 0}
        onChange={turn}
      />
      {deadends.length > 0 && (
        <p class="muted">
          Dead ends: {deadends.slice(0, mostDeadEndsListed).join(", ")}
          {unlisted > 0 && ` and ${unlisted} more`}
        </p>
      )}
    </>
  );
}

export const player: Player = {
  Controls,
  help: "Drag or tap a wheel. A turn moves one wheel by one.",
};
