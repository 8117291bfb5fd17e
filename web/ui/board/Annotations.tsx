import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { lazy } from "../controls/lazy.tsx";
import { useLab } from "../state/hooks.ts";
import type { Annotation, Locate } from "./annotation.ts";

const AnnotationLayer = lazy(async () => (await import("./AnnotationLayer.tsx")).AnnotationLayer);

/** Puts annotations on the lab's boards, for as long as the caller is rendered. */
export function useAnnotations(own: Annotation[]): void {
  const { annotations } = useLab();
  const owner = useId();
  useLayoutEffect(() => {
    annotations.value = { ...annotations.peek(), [owner]: own };
    return () => void (annotations.value = { ...annotations.peek(), [owner]: [] });
  }, [annotations, JSON.stringify(own)]);
}

/** The lab's annotations, over a board. */
export function Annotations({ locate }: { locate: Locate }): JSX.Element | null {
  const all = Object.values(useLab().annotations.value).flat();
  return all.length > 0 ? <AnnotationLayer annotations={all} locate={locate} /> : null;
}
