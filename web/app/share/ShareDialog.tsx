import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Segments } from "../../ui/controls/Choices.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { lazy } from "../../ui/controls/lazy.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { DialogProps } from "../page.ts";
import { EmbedTab } from "./EmbedTab.tsx";
import { LinkTab } from "./LinkTab.tsx";

const tabs = {
  Link: LinkTab,
  Embed: EmbedTab,
  Export: lazy(async () => (await import("./ExportTab.tsx")).ExportTab),
};
const tabNames = Object.keys(tabs) as (keyof typeof tabs)[];

export function ShareDialog({ onClose }: DialogProps): JSX.Element {
  const lab = useLab();
  const [tab, setTab] = useState(tabNames[0]);
  useLayoutEffect(() => lab.timeline.pause(), [lab]);
  // A link opens the page itself, which has every mode.
  const [present, standIn] = [lab.scene.value, tab === "Link" ? undefined : lab.standIn.value];
  const scene = useMemo(() => present && { ...present, ...standIn?.setting }, [present, standIn]);
  const Tab = tabs[tab];
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="stack share">
        <Segments
          label="How to share"
          value={tab}
          choices={tabNames.map((name) => [name, name])}
          onChange={(chosen) => setTab(chosen)}
        />
        <label class="field">
          <span>Title</span>
          <input
            value={lab.title.value}
            maxLength={200}
            placeholder="Optional"
            onInput={({ currentTarget }) => (lab.title.value = currentTarget.value)}
          />
        </label>
        {standIn && <p class="muted">{standIn.note}</p>}
        {scene && <Tab scene={scene} />}
      </div>
    </Dialog>
  );
}
