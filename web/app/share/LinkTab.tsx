import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { longestSafeLink } from "../../engine/links/index.ts";
import type { Scene } from "../../engine/scene.ts";
import { challengeOf } from "../../export/shared-scene.ts";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { counted } from "../../ui/wording.ts";
import { Copyable } from "../../ui/controls/Copyable.tsx";
import { Failure } from "./Failure.tsx";
import { saveLink } from "./files.ts";
import { SendButton } from "./SendButton.tsx";
import { isLocal, site, useFragment } from "./use-fragment.ts";

export function LinkTab({ scene }: { scene: Scene }): JSX.Element {
  const [challenges, setChallenges] = useState(scene.mode === "play");
  const lab = useLab();
  const hasFinished = lab.finish.value !== undefined;
  const sent = useMemo(
    () => (challenges ? challengeOf(scene, hasFinished) : scene),
    [scene, challenges, hasFinished],
  );
  const { fragment, error } = useFragment(sent);
  const link = fragment && site + fragment;
  const isLong = link !== undefined && link.length > longestSafeLink;
  const saving = (
    <button
      class={isLong ? "button primary" : "button"}
      disabled={!link}
      onClick={() => saveLink(link!, scene)}
    >
      <Download size={16} aria-hidden /> Save as a file
    </button>
  );
  return (
    <>
      <Copyable name="link" text={link} primary={!isLong} />
      {!isLong && (
        <SendButton data={link ? { url: link, title: scene.title || "A Mazelab puzzle" } : undefined} />
      )}
      <Failure error={error} />
      {isLong && (
        <p class="notice" aria-live="polite">
          At {counted(link.length, "character")}, this link may be cut by chat programs. Send it as a file,
          which opens when dropped on Mazelab.
        </p>
      )}
      <div>
        <Toggle label="As a challenge" on={challenges} onChange={setChallenges} />
        <p class="muted">
          {challenges
            ? "It opens for play, with the solution hidden. If you have played to the end, yours is the score to beat."
            : (lab.mode.value?.linkNote ??
              "It opens as you see it now: the puzzle, its options and the step.")}
        </p>
      </div>
      <div class="row share-foot">
        <p class="muted">
          The whole puzzle is in the link; nothing is uploaded.
          {isLocal && " It points at this computer, so others paste it into their own Mazelab."}
        </p>
        {saving}
      </div>
    </>
  );
}
