import { signal } from "@preact/signals";

/** Gives nothing until `load` has come, which the first call starts. A view that asks is drawn again then. */
export function onDemand<T>(load: () => Promise<T>): () => T | undefined {
  const loaded = signal<T | undefined>();
  let loading: Promise<unknown> | undefined;
  return () => {
    // Without a connection, the view stays as it is.
    loading ??= load().then((value) => (loaded.value = value), console.warn);
    return loaded.value;
  };
}
