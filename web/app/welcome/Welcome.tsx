import { SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { AlgorithmSelect } from "../../modes/search/MethodForm.tsx";
import { SearchAnswer } from "../../modes/search/SearchAnswer.tsx";
import type { Lab } from "../../ui/state/lab.ts";
import { usePage } from "../page.ts";
import { arrivalOf } from "./arrival.ts";
import { ways } from "./ways.ts";

function invitationOf(lab: Lab): string {
  if (arrivalOf(lab).value === "inviting") return "Draw a wall across the path, and watch it find another.";
  const isBlocked = lab.search.solved.value?.result.found === false;
  return isBlocked ? "No way is left. Undo opens it again." : "You can drag S and E too.";
}

export function Invitation(): JSX.Element {
  return <p class="invitation">{invitationOf(usePage().lab)}</p>;
}

/** The first screen's panel: the answer, and the ways on. */
export function Welcome(): JSX.Element {
  const page = usePage();
  const { lab } = page;
  return (
    <>
      <div class="welcome-answer">
        <SearchAnswer search={lab.search} />
        <AlgorithmSelect options={lab.options.value} onChange={(changes) => lab.setOptions(changes)} />
      </div>
      <div class="ways" role="group" aria-label="Ways on">
        {ways.map(({ label, icon: Icon, blurb, run }) => (
          <div key={label}>
            <Icon size={22} aria-hidden />
            <button onClick={() => run(page)}>{label}</button>
            <span>{blurb}</span>
          </div>
        ))}
      </div>
      <button class="button quiet all-settings" onClick={() => (arrivalOf(lab).value = undefined)}>
        <SlidersHorizontal size={16} aria-hidden /> All modes and settings
      </button>
      <p class="muted for-mouse welcome-foot">
        Have a maze, a map or a contest input of your own? Paste or drop it anywhere. It stays in your
        browser.
      </p>
    </>
  );
}
