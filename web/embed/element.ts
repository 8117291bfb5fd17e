import { batch, effect, signal, untracked } from "@preact/signals";
import { h, render } from "preact";
import type { Result } from "../engine/result.ts";
import type { TraceView } from "../engine/trace.ts";
import { lateSheet } from "../ui/late-styles.ts";
import type { Attributes } from "./attributes.ts";
import { client, holdEngine } from "./engine.ts";
import { announceEvents } from "./events.ts";
import { Exhibit } from "./exhibit.ts";
import { watchHostTheme } from "./host-theme.ts";
import { camelCase, settingAttributes } from "./presentation.ts";
import type { MazeLabMembers } from "./public.ts";
import { noteTags, puzzleText } from "./puzzle-text.ts";
import { Root } from "./Root.tsx";
import { loadScene, sourceAttributes } from "./source.ts";
import { sheet } from "./styles.ts";

const flags = ["autoplay", "loop", "axes"];
const reflected = [
  ...sourceAttributes,
  ...settingAttributes,
  "controls",
  "theme",
  "speed",
  "timeline",
  ...flags,
];

const parsed = new Promise((resolve) =>
  document.readyState === "loading"
    ? document.addEventListener("DOMContentLoaded", resolve)
    : resolve(undefined),
);

/** Whether a change of content leaves the puzzle as it was. */
function isToNotes({ target, addedNodes, removedNodes }: MutationRecord): boolean {
  const isInNote = (node: Node): boolean =>
    !!(node instanceof Element ? node : node.parentElement)?.closest(noteTags);
  const moved = [...addedNodes, ...removedNodes];
  return isInNote(target) || (moved.length > 0 && moved.every(isInNote));
}

/** `<maze-lab>`: see docs/embedding.md. */
export class MazeLab extends HTMLElement implements MazeLabMembers {
  static observedAttributes = [...reflected, "style", "class"];

  readonly #attributes = signal<Attributes>({});
  readonly #exhibit = signal<Exhibit | undefined>();
  readonly #failure = signal<Error | undefined>();
  readonly #hasNotes = signal(false);
  readonly #inSight = signal(false);
  readonly #started = signal(false);
  /** Counts the changes of puzzle. */
  readonly #sources = signal(0);
  /** What a script asked of a puzzle that had yet to load. */
  #orders: ((exhibit: Exhibit) => void)[] = [];
  #loading = true;
  #stop: (() => void) | undefined;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet, lateSheet];
  }

  connectedCallback(): void {
    // A script may have set properties before the element was defined.
    for (const [name, value] of Object.entries(this)) {
      if (name in MazeLab.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    this.#stop ??= this.#live();
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stop?.();
      this.#stop = undefined;
    });
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    const { [name]: _old, ...others } = this.#attributes.peek();
    batch(() => {
      this.#attributes.value = value === null ? others : { ...others, [name]: value };
      if (sourceAttributes.includes(name) || !this.#exhibit.peek()) this.#reload();
    });
  }

  /** The puzzle as the author gave it. Setting it replaces the element's content, `src`, `link` and `generator`. */
  get text(): string {
    return puzzleText(this);
  }
  set text(text: string) {
    for (const name of ["src", "link", "generator"]) this.removeAttribute(name);
    this.replaceChildren(Object.assign(document.createElement("pre"), { textContent: text }));
    this.#reload();
  }

  get result(): Result | undefined {
    return this.#current?.result.peek();
  }
  get runners(): Result[] {
    return this.#current?.runners.peek() ?? [];
  }
  get trace(): TraceView | undefined {
    return this.#current?.lab.search.traced.peek()?.trace;
  }
  get error(): Error | undefined {
    return this.#failure.peek() ?? this.#current?.error.peek();
  }
  get steps(): number {
    return this.#current?.lab.timeline.length.peek() ?? 0;
  }
  get playing(): boolean {
    return this.#current?.lab.timeline.playing.peek() ?? false;
  }
  get step(): number {
    return this.#current?.lab.timeline.step.peek() ?? 0;
  }
  set step(step: number) {
    this.#order((exhibit) => exhibit.seek(Number(step)));
  }

  play(): void {
    this.#order((exhibit) => (exhibit.wantsToPlay.value = true));
  }

  pause(): void {
    this.#order((exhibit) => exhibit.pause());
  }

  /** Starts the element, even out of sight, and gives the result for its puzzle and options as they are now. */
  solve(): Promise<Result> {
    this.#started.value = true;
    return new Promise((resolve, reject) => {
      const stop = effect(() => {
        const exhibit = this.#exhibit.value;
        const [result, error] = [exhibit?.result.value, this.#failure.value ?? exhibit?.error.value];
        if (this.#loading || !(result ?? error)) return;
        if (error) reject(error);
        else resolve(result!);
        queueMicrotask(() => stop());
      });
    });
  }

  /** The puzzle as text, with the reader's edits. */
  async editedText(): Promise<string> {
    await this.solve().catch((error) => this.#current ?? Promise.reject(error));
    return client.run("write", { board: this.#current!.lab.board.peek()! });
  }

  get #current(): Exhibit | undefined {
    return this.#loading ? undefined : this.#exhibit.peek();
  }

  #order(order: (exhibit: Exhibit) => void): void {
    if (this.#current) return order(this.#current);
    this.#orders.push(order);
    this.#started.value = true;
  }

  #reload(): void {
    this.#loading = true;
    this.#sources.value++;
  }

  async #load(signal: AbortSignal): Promise<void> {
    let exhibit: Exhibit | undefined;
    let failure: Error | undefined;
    await parsed;
    try {
      signal.throwIfAborted();
      const scene = await loadScene(this.#attributes.peek(), () => this.text, signal);
      signal.throwIfAborted();
      exhibit = new Exhibit(scene, this.#attributes.peek());
    } catch (error) {
      if (signal.aborted) return;
      failure = error as Error;
    }
    batch(() => {
      this.#loading = false;
      this.#hasNotes.value = this.querySelector(noteTags) !== null;
      this.#exhibit.value = exhibit;
      this.#failure.value = failure;
      for (const order of this.#orders.splice(0)) if (exhibit) order(exhibit);
    });
  }

  #followAttributes(): void {
    const [attributes, exhibit] = [this.#attributes.value, this.#exhibit.peek()];
    if (!exhibit || this.#loading) return;
    try {
      untracked(() => exhibit.follow(attributes));
      this.#failure.value = undefined;
    } catch (error) {
      this.#failure.value = error as Error;
    }
  }

  /** Sets going all that a connected element does. The function returned undoes it. */
  #live(): () => void {
    const sight = new IntersectionObserver((entries) => {
      this.#inSight.value = entries.at(-1)!.isIntersecting;
      if (this.#inSight.peek()) this.#started.value = true;
    });
    sight.observe(this);
    const content = new MutationObserver((changes) => {
      this.#hasNotes.value = this.querySelector(noteTags) !== null;
      if (!changes.every(isToNotes)) this.#reload();
    });
    content.observe(this, { childList: true, characterData: true, subtree: true });
    watchHostTheme();
    const state = {
      attributes: this.#attributes,
      exhibit: this.#exhibit,
      failure: this.#failure,
      hasNotes: this.#hasNotes,
    };
    render(h(Root, { host: this, ...state }), this.shadowRoot!);
    const stops = [
      holdEngine(),
      effect(() => {
        void this.#sources.value;
        const loading = new AbortController();
        if (this.#started.value) void this.#load(loading.signal);
        return () => loading.abort();
      }),
      effect(() => this.#followAttributes()),
      effect(() => {
        const exhibit = this.#exhibit.value;
        return () => exhibit?.lab.dispose();
      }),
      effect(() => {
        if (this.#exhibit.value) this.#exhibit.value.inSight.value = this.#inSight.value;
      }),
      announceEvents(this, this.#exhibit, this.#failure),
    ];
    return () => {
      sight.disconnect();
      content.disconnect();
      render(null, this.shadowRoot!);
      for (const stop of stops) stop();
      this.#exhibit.value = this.#failure.value = undefined;
      this.#started.value = this.#inSight.value = false;
      this.#loading = true;
    };
  }
}

for (const name of reflected.filter((attribute) => attribute !== "step")) {
  const isFlag = flags.includes(name);
  Object.defineProperty(MazeLab.prototype, camelCase(name), {
    get(this: MazeLab) {
      return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? "");
    },
    set(this: MazeLab, value: unknown) {
      if (isFlag) this.toggleAttribute(name, value === "" || Boolean(value));
      else if (value == null || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : String(value));
    },
  });
}
