import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** Counts the caller among those who want something, for as long as it is rendered. */
export function useCount(count: Signal<number>): void {
  useLayoutEffect(() => {
    count.value++;
    return () => void count.value--;
  }, [count]);
}
