import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isPythonBot } from "../../engine/python/bot.ts";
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
  /** It came with a link, and editing it leaves the saved bot alone. */
  readonly isVisitor = computed(
    () =>
      this.carriedCode.value !== undefined &&
      this.carriedCode.value !== this.savedCode.value &&
      !this.#lab.attachments.value.ownsBot,
  );
  /** The bot in the editor. */
  readonly code = computed(() => (this.isVisitor.value ? this.carriedCode.value : this.savedCode.value));
  readonly isPython = computed(() => isPythonBot(this.code.value ?? ""));
  /** The linked code that the reader has asked to run. */
  readonly allowedCode = signal<string | undefined>(undefined);
  /** Python that came with a link plays only when asked. */
  readonly isHeldBack = computed(
    () => this.isVisitor.value && this.isPython.value && this.allowedCode.value !== this.code.value,
  );
  readonly playingCode = computed(() => (this.isHeldBack.value ? undefined : this.code.value));
  readonly name = computed(() => (this.isVisitor.value ? "The linked bot" : "Your bot"));
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
    addEventListener("storage", ({ key }) => key === storageKey && (this.savedCode.value = readSaved()));
  }

  allow(): void {
    this.allowedCode.value = this.code.peek();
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
      if (this.isVisitor.peek()) {
        if (this.allowedCode.peek() === this.code.peek()) this.allowedCode.value = text;
        return this.#lab.setExtra("bot", { code: text });
      }
      this.save(text);
      this.carryOwn();
    });
  }

  /** Puts a copy of the saved bot in the scene, in place of any other. */
  carryOwn(): void {
    const code = this.savedCode.peek();
    batch(() => {
      if (code !== this.carriedCode.peek())
        this.#lab.setExtra("bot", code === undefined ? undefined : { code });
      if (!this.#lab.attachments.peek().ownsBot) this.#lab.attach({ ownsBot: true });
    });
  }
}

export const botOf = perLab((lab) => new OwnBot(lab));

/** Links carry the user's own bot only from the modes in which it plays. */
export function useCarriedBot(): void {
  const lab = useLab();
  const bot = botOf(lab);
  const inputs = [bot.isVisitor.value, bot.carriedCode.value, bot.savedCode.value, lab.shown.value];
  useLayoutEffect(() => void (bot.isVisitor.peek() || bot.carryOwn()), inputs);
  useLayoutEffect(() => () => void (bot.isVisitor.peek() || lab.setExtra("bot", undefined)), []);
}
