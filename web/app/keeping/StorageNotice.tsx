import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { storageTrouble } from "./store.ts";

const dismissed = signal(false);

export function StorageNotice(): JSX.Element | null {
  if (!storageTrouble.value || dismissed.value) return null;
  return (
    <div class="notice" aria-live="polite">
      <span>
        This browser’s storage is {storageTrouble.value}, so recent puzzles are not kept. The address still
        holds a small puzzle; save a large one from Share.
      </span>
      <IconButton label="Dismiss" icon={X} onClick={() => (dismissed.value = true)} />
    </div>
  );
}
