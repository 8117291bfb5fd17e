import { Send } from "lucide-preact";
import type { JSX } from "preact";

/** Opens the system's share sheet, where there is one. If the user closes it, what it held can still be copied. */
export function SendButton({ data }: { data?: ShareData }): JSX.Element | null {
  if (!("share" in navigator)) return null;
  return (
    <button class="button" disabled={!data} onClick={() => void navigator.share(data).catch(() => undefined)}>
      <Send size={16} aria-hidden /> Send it with an app
    </button>
  );
}
