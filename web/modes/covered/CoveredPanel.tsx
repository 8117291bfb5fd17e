import { Eye, SearchCheck } from "lucide-preact";
import type { JSX } from "preact";
import { Answer } from "../../ui/controls/Answer.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { Posed } from "../problems/Posed.tsx";

export function CoveredPanel(): JSX.Element {
  const lab = useLab();
  const { contestMode } = lab.setup;
  const choose = (mode: string) => (): void => {
    if (contestMode) contestMode.value = mode;
    lab.setMode(mode);
  };
  return (
    <>
      <Answer figures={[]} sentence="This looks like a contest's input, so its answer is covered.">
        <div class="row cover-choice">
          <button class="button" onClick={choose("solve")}>
            <Eye size={16} aria-hidden /> Show
          </button>
          <button class="button primary" onClick={choose("check")}>
            <SearchCheck size={16} aria-hidden /> Check mine
          </button>
        </div>
        {contestMode && <p class="muted">The next one opens as you choose now. Help lets you change that.</p>}
      </Answer>
      <Posed />
    </>
  );
}
