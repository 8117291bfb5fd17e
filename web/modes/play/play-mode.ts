import { lazy } from "../../ui/controls/lazy.tsx";
import type { Mode } from "../../ui/kind.ts";

export const playMode: Mode = {
  name: "play",
  label: "Play",
  Stage: lazy(async () => (await import("./PlayStage.tsx")).PlayStage),
  Panel: lazy(async () => (await import("./PlayPanel.tsx")).PlayPanel),
  hidesAnswer: true,
  withoutAttempt: ({ play: _walk, ...extras }) => extras,
};
