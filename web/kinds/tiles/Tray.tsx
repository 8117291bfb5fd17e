import type { JSX } from "preact";
import { pushedBy } from "./position.ts";

interface Props {
  width: number;
  tiles: number[];
  target: number[];
  label: string;
  /** The tile to point out. */
  marked?: number;
  /** Hears the tiles that a push moves, the one beside the blank first. Without this, the tray only shows. */
  onPush?(tiles: number[]): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** The tiles, as large as there is room for. Each keeps its element, and so glides to its next cell. */
export function Tray({ width, tiles, target, label, marked, onPush, onKeyDown }: Props): JSX.Element {
  const drawTile = (tile: number): JSX.Element => {
    const cell = tiles.indexOf(tile);
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const pushed = onPush ? pushedBy(tile, tiles, width) : [];
    // A press moves the tile at once, which serves a swipe as well as a tap. A screen reader sends only a click.
    const push = (isMeant: boolean): void => void (isMeant && pushed.length > 0 && onPush?.(pushed));
    return (
      <button
        key={tile}
        class={["tray-tile", target[cell] === tile && "home", tile === marked && "marked"]
          .filter(Boolean)
          .join(" ")}
        style={{ "--column": column, "--row": row }}
        tabIndex={-1}
        aria-label={`${tile}, row ${row + 1}, column ${column + 1}`}
        aria-disabled={pushed.length === 0}
        onPointerDown={(event) => push(event.button === 0)}
        onClick={(event) => push(event.detail === 0)}
      >
        {tile}
      </button>
    );
  };
  return (
    <div class="tray-room">
      <div
        key={`${width} ${tiles.length}`}
        class="tray"
        role="group"
        aria-label={label}
        tabIndex={onPush && 0}
        style={{ "--columns": width, "--rows": tiles.length / width }}
        onKeyDown={onKeyDown}
      >
        {tiles.slice(1).map((_, index) => drawTile(index + 1))}
      </div>
    </div>
  );
}
