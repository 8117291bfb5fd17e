import type { JSX } from "preact";
import type { TilesBoard } from "../../engine/boards.ts";
import type { StepProps } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { askedTiles } from "./edit.ts";
import { nameOf, tilesIn, widthIn } from "./position.ts";

/** A still position, with the tile marked that has just slid. */
export function SmallTray({
  width,
  tiles,
  before,
}: {
  width: number;
  tiles: number[];
  before?: number[];
}): JSX.Element {
  const slid = before && tiles[before.indexOf(0)];
  return (
    <span class="small-tray" role="img" aria-label={nameOf(tiles, width)} style={{ "--columns": width }}>
      {tiles.map((tile) => (
        <span key={tile} class={tile === 0 ? "blank" : tile === slid ? "slid" : undefined}>
          {tile || ""}
        </span>
      ))}
    </span>
  );
}

export function TilesCover({ board }: { board: TilesBoard }): JSX.Element {
  return <SmallTray {...board} />;
}

export function TilesStep({ name, before }: StepProps): JSX.Element {
  return (
    <SmallTray width={widthIn(name)} tiles={tilesIn(name)} before={before ? tilesIn(before) : undefined} />
  );
}

export function Target({ width, target }: TilesBoard): JSX.Element {
  return (
    <figure class="tiles-target">
      <SmallTray width={width} tiles={target} />
      <figcaption class="muted">Target</figcaption>
    </figure>
  );
}

export function TilesWalk(): JSX.Element {
  const lab = useLab();
  const board = askedTiles(lab);
  return (
    <div class="row tiles-ends">
      <SmallTray {...board} /> to <SmallTray width={board.width} tiles={board.target} />
    </div>
  );
}
