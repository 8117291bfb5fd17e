import type { JSX } from "preact";
import { hasUpdate } from "./register.ts";

export function UpdateNotice(): JSX.Element | null {
  if (!hasUpdate.value) return null;
  return (
    <div class="notice" aria-live="polite">
      <span>A new version of Mazelab is ready. Your work is kept.</span>
      <button class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
