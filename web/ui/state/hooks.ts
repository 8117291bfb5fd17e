import { createContext, type RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { JobInput, JobName } from "../../engine/worker/protocol.ts";
import type { Lab, StandIn } from "./lab.ts";
import { Query } from "./query.ts";

export const LabContext = createContext<Lab | undefined>(undefined);

export function useLab(): Lab {
  return useContext(LabContext)!;
}

/** Where a lab hears keys and pasting: the whole page, or as a guest its own element. */
export const InputScope = createContext<RefObject<HTMLElement | null> | undefined>(undefined);

/** Lets a mode hear input before the lab's own shortcuts do. It claims an event by `preventDefault`. */
export function useInput<Type extends "keydown" | "paste" | "drop">(
  type: Type,
  hear: (event: HTMLElementEventMap[Type]) => void,
): void {
  const scope = useContext(InputScope);
  useLayoutEffect(() => {
    const target: HTMLElement = scope?.current ?? document.documentElement;
    const listener = (event: HTMLElementEventMap[Type]): void => void (event.defaultPrevented || hear(event));
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  });
}

/** Something that lives as long as the component, or until an input changes. */
export function useOwned<T extends { dispose(): void }>(create: () => T, inputs: unknown[] = []): T {
  const owned = useMemo(create, inputs);
  useEffect(() => () => owned.dispose(), [owned]);
  return owned;
}

/** A job that follows the signals that `ask` reads. Anything else that it reads belongs in `inputs`. */
export function useQuery<Name extends JobName>(
  name: Name,
  ask: () => JobInput<Name> | undefined,
  { inputs = [], delayMs = 0 }: { inputs?: unknown[]; delayMs?: number } = {},
): Query<Name> {
  const { client } = useLab();
  return useOwned(() => new Query(client, name, ask, () => delayMs), inputs);
}

/** For a mode that the element lacks: says what to embed and draw in its place. */
export function useStandIn(make: () => StandIn, inputs: unknown[]): void {
  const lab = useLab();
  useLayoutEffect(() => {
    const standIn = (lab.standIn.value = make());
    return () => void (lab.standIn.peek() === standIn && (lab.standIn.value = undefined));
  }, inputs);
}

/** For a mode with steps of its own. */
export function useTimelineLength(length: number, fastestUsualRate = Infinity): void {
  const lab = useLab();
  useLayoutEffect(() => {
    lab.timeline.length.value = length;
    lab.timeline.fastestUsualRate = fastestUsualRate;
    return () => void (lab.timeline.fastestUsualRate = Infinity);
  }, [lab, length, fastestUsualRate]);
}
