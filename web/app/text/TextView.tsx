import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLab } from "../../ui/state/hooks.ts";
import { followText } from "./follow-text.ts";

export function TextView(): JSX.Element {
  const lab = useLab();
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => followText(lab, parent.current!), [lab]);
  return <div class="text-view" ref={parent} />;
}
