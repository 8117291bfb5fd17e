import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>();
  let loading: Promise<unknown> | undefined;
  return function Lazy(props: Props): JSX.Element | null {
    loading ??= load().then(
      (component) => (loaded.value = component),
      () => (loaded.value = "failed"),
    );
    const Loaded = loaded.value;
    if (Loaded === "failed") {
      return (
        <p class="notice bad" role="alert">
          This part could not be loaded. Check the connection and reload: your work is kept.
        </p>
      );
    }
    return Loaded ? <Loaded {...props} /> : null;
  };
}

/** A mode's stage and panel, from a module that exports both. */
export function lazyMode<Parts extends Record<"Stage" | "Panel", ComponentType>>(
  load: () => Promise<Parts>,
): Record<"Stage" | "Panel", ComponentType> {
  return { Stage: lazy(async () => (await load()).Stage), Panel: lazy(async () => (await load()).Panel) };
}
