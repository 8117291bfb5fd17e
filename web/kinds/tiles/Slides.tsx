import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PlaybackButton } from "../../ui/controls/PlaybackButton.tsx";
import { formatNumber } from "../../ui/wording.ts";
import type { SlidePlayback } from "./playback.ts";
import { tilesIn } from "./position.ts";

const mostListed = 200;

/** Which tile slides, and which way. */
function slideBetween(before: string, after: string): { tile: number; arrow: string; way: string } {
  const [from, to] = [tilesIn(after).indexOf(0), tilesIn(before).indexOf(0)];
  const [arrow, way] =
    to === from + 1
      ? ["→", "right"]
      : to === from - 1
        ? ["←", "left"]
        : to > from
          ? ["↓", "down"]
          : ["↑", "up"];
  return { tile: tilesIn(after)[to], arrow, way };
}

/** The solution, to pick a slide from or to play on the tray. */
export function Slides({ playback }: { playback: SlidePlayback }): JSX.Element {
  const [path, shown] = [playback.path.value, playback.slide.value];
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which would move the page as well.
  useLayoutEffect(() => {
    const item = list.current?.children[shown];
    if (item instanceof HTMLElement)
      list.current?.scrollTo(item.offsetLeft - list.current.clientWidth / 2, 0);
  }, [shown]);
  if (path.length < 2) return <div class="tiles-slides" />;
  const slides = path.slice(1, mostListed + 1).map((name, index) => slideBetween(path[index], name));
  return (
    <div class="tiles-slides">
      <PlaybackButton playback={playback} moves="slides" />
      <ol ref={list} aria-label="Slides">
        {[undefined, ...slides].map((slide, index) => (
          <li key={index}>
            <button
              aria-label={slide && `${slide.tile} ${slide.way}`}
              aria-current={index === shown && "step"}
              onClick={() => playback.show(index)}
            >
              {slide ? `${slide.tile}${slide.arrow}` : "Start"}
            </button>
          </li>
        ))}
        {path.length > mostListed + 1 && (
          <li class="muted">and {formatNumber(path.length - mostListed - 1)} more</li>
        )}
      </ol>
    </div>
  );
}
