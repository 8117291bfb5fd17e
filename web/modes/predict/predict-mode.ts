import { lazyMode } from "../../ui/controls/lazy.tsx";
import type { Mode } from "../../ui/kind.ts";

export const predictMode: Mode = {
  name: "predict",
  label: "Predict",
  ...lazyMode(() => import("./views.tsx")),
  traces: true,
  hidesAnswer: true,
  withoutAttempt: ({ replies: _replies, ...extras }) => extras,
};
