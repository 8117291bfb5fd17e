import type { SolveOptions } from "../engine/options.ts";
import type { Lab } from "../ui/state/lab.ts";

export function followAddress(lab: Lab): void {
  const follow = async (): Promise<void> => {
    const { text, ...options } = Object.fromEntries(
      new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")),
    );
    const opened = text !== undefined && (await lab.open(text, {}, { options: options as SolveOptions }));
    if (opened || lab.board.peek()) return;
    const refusal = lab.refusal.peek();
    await lab.openExample(lab.setup.kinds.maze.examples[0]);
    lab.refusal.value = refusal;
  };
  addEventListener("hashchange", follow);
  void follow();
}
