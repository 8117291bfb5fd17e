import { lazy } from "../../ui/controls/lazy.tsx";
import type { Mode } from "../../ui/kind.ts";

export const checkMode: Mode = {
  name: "check",
  label: "Check",
  Stage: lazy(async () => (await import("./CheckStage.tsx")).CheckStage),
  Panel: lazy(async () => (await import("./CheckPanel.tsx")).CheckPanel),
  hidesAnswer: true,
  withoutAttempt: ({ answer: _answer, ...extras }) => extras,
  async takes(source, scene, run) {
    const answer = await (await import("./pasted.ts")).answerIn(source, scene, run);
    return answer === undefined ? undefined : { answer };
  },
};
