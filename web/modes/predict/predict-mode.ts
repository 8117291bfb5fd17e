import { lazyMode } from "../../ui/controls/lazy.tsx";
import type { Mode } from "../../ui/kind.ts";

export const predictMode: Mode = {
  name: "predict",
  label: "Predict",
  ...lazyMode(() => import("./views.tsx")),
  traces: true,
  hidesAnswer: true,
  linkNote:
    "It opens this exercise with your replies so far. To set it for others, share it before you reply.",
  withoutAttempt: ({ replies: _replies, ...extras }) => extras,
};
