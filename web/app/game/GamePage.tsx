import { useSignal } from "@preact/signals";
import { Pause, Play } from "lucide-preact";
import type { TargetedMouseEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { defaultPalette } from "../../render/palette.ts";
import { type Crowd, headcounts } from "./crowd.ts";
import { painterOf, unitColors } from "./draw.ts";
import type { Door, Town } from "./town.ts";

const dark = matchMedia("(prefers-color-scheme: dark)");
const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

export function GamePage({ town, crowd }: { town: Town; crowd: Crowd }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isPaused = useSignal(matchMedia("(prefers-reduced-motion: reduce)").matches);
  const news = useSignal({ text: "Choose a door to close it, or the floor to call everyone there." });
  const { width, height } = crowd.map;

  useEffect(() => {
    const paint = painterOf(canvas.current!, town, crowd);
    let before = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      crowd.plan();
      if (!isPaused.peek()) crowd.move(Math.min(now - before, 50) / 1000);
      before = now;
      paint(defaultPalette(dark.matches));
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [town, crowd, isPaused]);

  function change(what: string, action: () => void) {
    const began = performance.now();
    action();
    crowd.plan();
    news.value = {
      text: `${what}. New ways for ${crowd.units.length} units took ${(performance.now() - began).toFixed(1)} ms.`,
    };
  }

  function callHere({ offsetX, offsetY, currentTarget }: TargetedMouseEvent<HTMLCanvasElement>) {
    const [x, y] = [offsetX, offsetY].map((offset) =>
      Math.floor((offset * width) / currentTarget.clientWidth),
    );
    if (crowd.map.get(x, y) > 0) change("Everyone is called", () => crowd.callTo([x, y]));
  }

  const gatherOrScatter = () =>
    crowd.rally
      ? change("Everyone wanders", () => crowd.callTo())
      : change("Everyone is called", () => crowd.callTo([width >> 1, (height >> 1) - 5]));

  const doorButton = (door: Door, index: number) => (
    <button
      key={index}
      type="button"
      class="door"
      aria-label={`Close door ${index + 1}`}
      aria-pressed={!crowd.isOpen(door)}
      style={{
        left: percent(door.x, width),
        top: percent(door.y, height),
        width: percent(door.width, width),
        height: percent(door.height, height),
      }}
      onClick={() =>
        change(`Door ${index + 1} is ${crowd.isOpen(door) ? "closed" : "open"}`, () => crowd.toggle(door))
      }
    />
  );

  const [light, dim] = [false, true].map(defaultPalette);
  const swatch = (color: keyof typeof light) => ({
    background: `light-dark(${light[color]}, ${dim[color]})`,
  });
  return (
    <div class="mazelab game">
      <header>
        <h1>
          <a href="./">Mazelab</a> for games
        </h1>
        <p role="status">{news.value.text}</p>
        <div class="row">
          <button type="button" class="button" onClick={gatherOrScatter}>
            {crowd.rally ? "Scatter" : "Gather"}
          </button>
          <button type="button" class="button" onClick={() => (isPaused.value = !isPaused.value)}>
            {isPaused.value ? <Play size={16} /> : <Pause size={16} />}
            {isPaused.value ? "Play" : "Pause"}
          </button>
        </div>
      </header>
      <main>
        <div class="town" style={{ "--shape": width / height }}>
          <canvas
            ref={canvas}
            role="img"
            aria-label="Rooms, with units of three sizes on their ways"
            onClick={callHere}
          />
          {town.doors.map(doorButton)}
        </div>
      </main>
      <footer class="muted">
        {headcounts.map((count, index) => (
          <span key={index}>
            <i style={swatch(unitColors[index])} /> {count} of {index + 1}×{index + 1}
          </span>
        ))}
        <span>
          <i class="mud" style={swatch("cost")} /> Mud costs 4
        </span>
        <span>
          Every way is found by <code>mazelab/game</code>
        </span>
      </footer>
    </div>
  );
}
