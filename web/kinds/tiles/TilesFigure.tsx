import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useNames } from "../../modes/search/use-names.ts";
import { useLab, useOwned } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { askedTiles, editTiles } from "./edit.ts";
import { SlidePlayback } from "./playback.ts";
import { isArrow, swapped, tileFor, tilesIn } from "./position.ts";
import { Slides } from "./Slides.tsx";
import { Target } from "./SmallTray.tsx";
import { Tray } from "./Tray.tsx";

/** The position that the search expands at the timeline's step. Until its name has come, the one before stays. */
function useExpanded(search: Search): number[] | undefined {
  const { timeline } = useLab();
  const current = (): number | undefined => {
    const order = search.traced.value?.trace.order;
    return order?.[Math.min(timeline.step.value, order.length) - 1];
  };
  const nameOf = useNames(search, () => [current()].filter((state) => state !== undefined));
  const latest = useRef<number[] | undefined>(undefined);
  const state = current();
  const tiles = state === undefined ? undefined : tilesIn(nameOf(state));
  if (tiles?.length !== 0) latest.current = tiles;
  return latest.current;
}

function RacingTray({ search }: { search: Search }): JSX.Element {
  const board = askedTiles(useLab());
  const expanded = useExpanded(search);
  const tiles = expanded?.length === board.tiles.length ? expanded : board.tiles;
  return <Tray {...board} tiles={tiles} label="The position being expanded" />;
}

function SolvingTray({ search }: { search: Search }): JSX.Element {
  const lab = useLab();
  const board = askedTiles(lab);
  const playback = useOwned(() => new SlidePlayback(lab, search), [search]);
  const expanded = useExpanded(search);
  const shown = lab.timeline.atEnd.value
    ? tilesIn(playback.path.value[playback.slide.value] ?? "")
    : expanded;
  const tiles = shown?.length === board.tiles.length ? shown : board.tiles;
  const push = (pushed: number[]): void => {
    lab.timeline.seek(Infinity);
    editTiles(lab, { tiles: pushed.reduce((position, tile) => swapped(position, tile, 0), tiles) });
  };
  const pushByKey = (event: KeyboardEvent): void => {
    if (!isArrow(event)) return;
    event.preventDefault();
    const tile = tileFor(event.key, tiles, board.width);
    if (tile !== undefined) push([tile]);
  };
  const editing = lab.editable.value && { onPush: push, onKeyDown: pushByKey };
  return (
    <div class="tiles-figure">
      <div class="tiles-board">
        <Tray
          {...board}
          {...editing}
          tiles={tiles}
          label={editing ? "Tiles to slide with the arrow keys" : "Tiles"}
        />
        <Target {...board} />
      </div>
      <Slides playback={playback} />
    </div>
  );
}

export function TilesFigure({ search, racing }: { search: Search; racing: boolean }): JSX.Element {
  return racing ? <RacingTray search={search} /> : <SolvingTray search={search} />;
}
