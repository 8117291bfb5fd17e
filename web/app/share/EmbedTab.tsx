import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Scene } from "../../engine/scene.ts";
import { forReaders, isAnswerHidden } from "../../export/shared-scene.ts";
import { elementSnippet, frameAddress, frameSnippet } from "../../export/snippets.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { Copyable } from "../../ui/controls/Copyable.tsx";
import { Failure } from "./Failure.tsx";
import { isLocal, site, useFragment } from "./use-fragment.ts";

const forms = { element: elementSnippet, iframe: frameSnippet };
// Browsers load no longer address than about this.
const longestAddress = 2_000_000;

export function EmbedTab({ scene }: { scene: Scene }): JSX.Element {
  const lab = useLab();
  const [form, setForm] = useState<keyof typeof forms>("element");
  const [mode, setMode] = useState("");
  const { fragment, error } = useFragment(
    useMemo(() => forReaders(scene), [scene]),
    true,
  );
  const title = scene.title || `${lab.kind.value!.label} puzzle`;
  const embedding = fragment === undefined ? undefined : { fragment, title, mode: mode || undefined };
  const address = embedding && frameAddress(embedding, site);
  const has = (name: string): boolean => lab.modes.value.some((other) => other.name === name);
  const warning = isAnswerHidden(scene) ? " (shows the answer)" : "";
  const modes: [string, string][] = [
    ["", "As it is now"],
    ["view", `A still figure${warning}`],
    ["step", `With a timeline${warning}`],
    ["edit", `To edit${warning}`],
    ["play", "To play"],
    ["check", "To check an answer"],
    ["race", `As a race${warning}`],
  ];
  return (
    <>
      <div class="row">
        <Select
          label="Form"
          value={form}
          choices={[
            ["element", "<maze-lab> element"],
            ["iframe", "iframe"],
          ]}
          onChange={(chosen) => setForm(chosen)}
        />
        <Select
          label="Shown"
          value={mode}
          choices={modes.filter(([name]) => !["race", "check"].includes(name) || has(name))}
          onChange={setMode}
        />
      </div>
      <Copyable name="snippet" rows={4} primary text={embedding && forms[form](embedding, site)} />
      {isLocal && (
        <p class="muted">
          It loads Mazelab from this computer. For other readers, put the site on a server and copy it from
          there.
        </p>
      )}
      <Failure error={error} />
      <div class="share-preview">
        {/* A frame that is kept and sent elsewhere would add to the page's history. */}
        {address && address.length < longestAddress && <iframe key={address} title="Preview" src={address} />}
        {address && address.length >= longestAddress && (
          <p class="muted">
            This puzzle is too large for an iframe, and so for a preview. The element takes it.
          </p>
        )}
      </div>
    </>
  );
}
