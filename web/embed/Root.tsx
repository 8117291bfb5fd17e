import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { explain } from "../engine/errors.ts";
import { lazy } from "../ui/controls/lazy.tsx";
import { sentenceCase } from "../ui/wording.ts";
import type { Attributes } from "./attributes.ts";
import type { Exhibit } from "./exhibit.ts";
import { FigureView } from "./FigureView.tsx";
import { hostRestyled, themeAround } from "./host-theme.ts";
import { Placeholder } from "./Placeholder.tsx";

export interface RootProps {
  host: Element;
  attributes: ReadonlySignal<Attributes>;
  exhibit: ReadonlySignal<Exhibit | undefined>;
  failure: ReadonlySignal<Error | undefined>;
  hasNotes: ReadonlySignal<boolean>;
}

const Notes = lazy(async () => (await import("./Notes.tsx")).Notes);

let keys = 0;

/** What is in an element's shadow: the figure, why there is none, or the room kept for it. */
export function Root({ host, ...signals }: RootProps): JSX.Element {
  const [attributes, exhibit, failure] = [
    signals.attributes.value,
    signals.exhibit.value,
    signals.failure.value,
  ];
  const looks = [hostRestyled.value, attributes.style, attributes.class];
  const restyled = useMemo(() => keys++, looks);
  const around = useMemo(() => themeAround(host), looks);
  const key = useMemo(() => keys++, [exhibit]);
  const theme = (["light", "dark", "auto"] as const).find((name) => name === attributes.theme) ?? around;
  return (
    <div class="root" dir="ltr" lang="en">
      {failure && (
        <div class="mazelab failed" data-theme={theme}>
          <p class="notice bad" role="alert">
            {sentenceCase(explain(failure))}.
          </p>
        </div>
      )}
      {!failure && !exhibit && (
        <div class="mazelab figure" data-theme={theme}>
          <Placeholder host={host} attributes={attributes} />
        </div>
      )}
      {exhibit && (
        <FigureView key={key} exhibit={exhibit} theme={theme} restyled={restyled}>
          {signals.hasNotes.value && <Notes host={host} />}
        </FigureView>
      )}
    </div>
  );
}
