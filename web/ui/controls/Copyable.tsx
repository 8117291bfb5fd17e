import { Check, Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

// A field that holds megabytes would stall the page.
const longestShown = 100_000;

interface Props {
  /** What the text is, such as "link". */
  name: string;
  /** Nothing, while it is being made. */
  text: string | undefined;
  rows?: number;
  primary?: boolean;
}

export function Copyable({ name, text, rows = 1, primary }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text?: string; copied: boolean }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text!);
      setAttempt({ text, copied: true });
    } catch {
      // A page served without TLS has no clipboard.
      field.current!.select();
      setAttempt({ text, copied: text!.length <= longestShown && document.execCommand("copy") });
    }
  };
  const outcome = attempt?.text === text ? attempt : undefined;
  const Icon = outcome?.copied ? Check : Copy;
  const isTooLong = text !== undefined && text.length > longestShown;
  return (
    <div class="copyable">
      <textarea
        ref={field}
        aria-label={`The ${name}`}
        readOnly
        rows={rows}
        wrap={rows > 1 ? "soft" : "off"}
        value={isTooLong ? "" : (text ?? "")}
        placeholder={isTooLong ? "Too long to show" : "Working…"}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button class={primary ? "button primary" : "button"} disabled={!text} onClick={copy}>
        <Icon size={16} aria-hidden />
        <span aria-live="polite">{outcome?.copied ? "Copied" : `Copy ${name}`}</span>
      </button>
      {outcome?.copied === false && (
        <p class="notice bad" role="alert">
          The browser did not allow it. Copy the selected text by hand, or save a file.
        </p>
      )}
    </div>
  );
}
