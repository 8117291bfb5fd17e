import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fieldsOf } from "../../engine/scene.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";

const storageKey = "mazelab-bot";

function readSaved(): string | undefined {
  try {
    return localStorage.getItem(storageKey) ?? undefined;
  } catch {
    return undefined;
  }
}

class OwnBot {
  /** The user's own bot. There is none until the editor has been opened. */
  readonly savedCode = signal(readSaved());
  readonly isStorageRefused = signal(false);
  /** The extra named `bot`, which links carry. */
  readonly carriedCode = computed(() => {
    const { code } = fieldsOf(this.#lab.extras.value.bot);
    // The editor would change the line ends, and the code would no longer be known for the same.
    return typeof code === "string" ? code.replaceAll(/\r\n?/g, "\n") : undefined;
  });
  /** The bot that plays. */
  readonly code = computed(() => this.carriedCode.value ?? this.savedCode.value);
  /** It came with a link, and editing it leaves the saved bot alone. */
  readonly isVisitor = computed(() => this.code.value !== this.savedCode.value);
  readonly name = computed(() => (this.isVisitor.value ? "The linked bot" : "Your bot"));
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
    addEventListener("storage", ({ key }) => key === storageKey && (this.savedCode.value = readSaved()));
  }

  save(text: string): void {
    this.savedCode.value = text;
    try {
      localStorage.setItem(storageKey, text);
      this.isStorageRefused.value = false;
    } catch {
      this.isStorageRefused.value = true;
    }
  }

  edit(text: string): void {
    batch(() => {
      if (!this.isVisitor.peek()) this.save(text);
      this.#lab.setExtra("bot", { code: text });
    });
  }

  dismissVisitor(): void {
    this.#lab.setExtra("bot", undefined);
  }
}

export const botOf = perLab((lab) => new OwnBot(lab));

/** Links carry the user's own bot only from the modes in which it plays. */
export function useCarriedBot(): void {
  const lab = useLab();
  const bot = botOf(lab);
  const [carried, saved] = [bot.carriedCode.value, bot.savedCode.value];
  useLayoutEffect(() => {
    if (carried === undefined && saved !== undefined) lab.setExtra("bot", { code: saved });
  }, [carried, saved]);
  useLayoutEffect(() => () => void (bot.isVisitor.peek() || bot.dismissVisitor()), []);
}
