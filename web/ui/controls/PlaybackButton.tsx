import { Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import type { Playback } from "../state/playback.ts";

/** `moves` is what the kind calls them, such as "turns". */
export function PlaybackButton({ playback, moves }: { playback: Playback; moves: string }): JSX.Element {
  const playing = playback.playing.value;
  const Icon = playing ? Pause : Play;
  return (
    <button class="button" onClick={() => (playing ? playback.pause() : playback.play())}>
      <Icon size={16} aria-hidden />
      <span>{`${playing ? "Pause" : "Play"} the ${moves}`}</span>
    </button>
  );
}
