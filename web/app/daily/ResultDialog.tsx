import type { JSX } from "preact";
import { Copyable } from "../../ui/controls/Copyable.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import type { DialogProps } from "../page.ts";
import { SendButton } from "../share/SendButton.tsx";
import { todaysFragment } from "./today.ts";

export function ResultDialog({ result, onClose }: DialogProps & { result: string }): JSX.Element {
  const text = `${result}\n${new URL(`.${todaysFragment}`, location.href)}`;
  return (
    <Dialog title="Your result" onClose={onClose}>
      <div class="stack daily-result">
        <Copyable name="result" text={text} rows={5} primary />
        <SendButton data={{ text }} />
        <p class="muted">
          It gives nothing away. Your first try counts, and there is a new puzzle at midnight.
        </p>
      </div>
    </Dialog>
  );
}
