import type { JSX } from "preact";
import { sayFailure } from "../../ui/page-words.ts";

export function Failure({ error }: { error: unknown }): JSX.Element | null {
  if (error === undefined) return null;
  return (
    <p class="notice bad" role="alert">
      {sayFailure(error)}
    </p>
  );
}
