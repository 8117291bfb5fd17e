import { lazyMode } from "../../ui/controls/lazy.tsx";
import type { Mode } from "../../ui/kind.ts";

export const checkMode: Mode = {
  name: "check",
  label: "Check",
  ...lazyMode(() => import("./subject.tsx")),
  hidesAnswer: true,
  withoutAttempt: ({ answer: _answer, program: _program, ...extras }) => extras,
  async takes(source, scene, run) {
    const answer = await (await import("./pasted.ts")).answerIn(source, scene, run);
    return answer === undefined ? undefined : { answer, checks: undefined };
  },
};
