import type { JSX } from "preact";
import type { PlayerProps } from "../../ui/kind.ts";
import { isTyping } from "../../ui/shortcuts.ts";
import { useInput, useLab } from "../../ui/state/hooks.ts";
import { askedTiles } from "./edit.ts";
import { isArrow, nameOf, swapped, tileFor, tilesIn } from "./position.ts";
import { Target } from "./SmallTray.tsx";
import { Tray } from "./Tray.tsx";

export function TilesPlayer({ game, progress }: PlayerProps): JSX.Element {
  const lab = useLab();
  const board = askedTiles(lab);
  const { width } = board;
  const tiles = tilesIn(String(progress.path.at(-1)));
  // Quick moves come before the tiles have slid, so each is applied to the position that the walk has by then.
  const slide = (choose: (here: number[]) => number | undefined): void =>
    void game.step((name) => {
      const here = tilesIn(String(name));
      const tile = choose(here);
      return tile === undefined ? undefined : nameOf(swapped(here, tile, 0), width);
    });
  useInput("keydown", (event) => {
    if (!isArrow(event) || isTyping(event)) return;
    event.preventDefault();
    slide((here) => tileFor(event.key, here, width));
  });
  return (
    <div class="tiles-board">
      <Tray
        {...board}
        tiles={tiles}
        label="Tiles to slide with the arrow keys"
        marked={progress.hint ? tiles[tilesIn(String(progress.hint)).indexOf(0)] : undefined}
        onPush={(pushed) => pushed.forEach((tile) => slide(() => tile))}
      />
      <Target {...board} />
    </div>
  );
}
