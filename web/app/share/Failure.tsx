import type { JSX } from "preact";
import { explain } from "../../engine/errors.ts";
import { sentenceCase } from "../../ui/wording.ts";

export function Failure({ error }: { error: unknown }): JSX.Element | null {
  if (error === undefined) return null;
  return (
    <p class="notice bad" role="alert">
      {sentenceCase(explain(error))}.
    </p>
  );
}
