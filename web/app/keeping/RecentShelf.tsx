import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hidesAnswer } from "../../modes/modes.ts";
import { Thumbnail } from "../../ui/board/Thumbnail.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { DialogProps } from "../page.ts";
import { useAwaited } from "../use-awaited.ts";
import { showWork } from "./recall.ts";
import { forget, listNotes, loadWork, type Note } from "./store.ts";

const shownAtFirst = 4;
const when = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

/** A puzzle that was opened again and again shows once. */
function grouped(notes: Note[]): Note[][] {
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const key = note.fingerprint ?? note.id;
    groups.set(key, [...(groups.get(key) ?? []), note]);
  }
  return [...groups.values()];
}

function RecentCard({
  notes,
  onClose,
  onForget,
}: DialogProps & { notes: Note[]; onForget(): void }): JSX.Element {
  const lab = useLab();
  const [note] = notes;
  const kind = lab.setup.kinds[note.kind];
  const work = useAwaited(() => loadWork(note.id), [note.id]).value;
  const name = note.setting.title || `Untitled ${kind.label.toLowerCase()}`;
  const facts = [note.summary, notes.some(({ edited }) => edited) && "edited", when.format(note.time)];
  return (
    <div class="recent">
      <button class="card" disabled={!work} onClick={() => (showWork(lab, work!), onClose())}>
        <Thumbnail kind={kind} board={work?.scene.board} isHidden={hidesAnswer(kind, note.setting)} />
        <b>{name}</b>
        <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
      </button>
      <IconButton label={`Forget ${name}`} icon={Trash2} onClick={onForget} />
    </div>
  );
}

export function RecentShelf({ onClose }: DialogProps): JSX.Element | null {
  const { kinds } = useLab().setup;
  const [showsAll, setShowsAll] = useState(false);
  const [forgotten, setForgotten] = useState<string[]>([]);
  const notes = useAwaited(listNotes, []).value ?? [];
  const groups = grouped(notes.filter(({ id, kind }) => kind in kinds && !forgotten.includes(id)));
  const forgetGroup = (group: Note[]): void => {
    const ids = group.map(({ id }) => id);
    void forget(ids).then(() => setForgotten((before) => [...before, ...ids]));
  };
  if (groups.length === 0) return null;
  return (
    <section class="shelf" aria-label="Recent">
      <h3>Recent</h3>
      <div class="cards">
        {groups.slice(0, showsAll ? undefined : shownAtFirst).map((group) => (
          <RecentCard key={group[0].id} notes={group} onClose={onClose} onForget={() => forgetGroup(group)} />
        ))}
      </div>
      {groups.length > shownAtFirst && (
        <button class="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${groups.length}`}
        </button>
      )}
    </section>
  );
}
