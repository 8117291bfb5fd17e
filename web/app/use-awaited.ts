import { useEffect, useState } from "preact/hooks";

export interface Awaiting<T> {
  value?: T;
  error?: unknown;
  /** False while `value` or `error` is still that of earlier inputs. */
  isCurrent: boolean;
}

/** What `make` comes to, made again when an input changes. */
export function useAwaited<T>(make: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Awaiting<T> {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown; inputs?: unknown[] }>({});
  useEffect(() => {
    const making = new AbortController();
    make(making.signal).then(
      (value) => making.signal.aborted || setOutcome({ value, inputs }),
      (error) => making.signal.aborted || setOutcome({ error, inputs }),
    );
    return () => making.abort();
  }, inputs);
  const isCurrent = outcome.inputs?.every((input, at) => input === inputs[at]) ?? false;
  return { value: outcome.value, error: outcome.error, isCurrent };
}
