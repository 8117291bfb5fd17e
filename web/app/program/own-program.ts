import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { languageOf } from "../../engine/python/language.ts";
import { defaultName } from "../../engine/python/protocol.ts";
import { fieldsOf } from "../../engine/scene.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";

/** A program or a log, and the helper modules beside it, by the names of their files. */
export type Files = Record<string, string>;

const storageKey = "mazelab-program";
const moduleName = /^[A-Za-z_]\w*\.py$/;

export const isModuleName = (name: string): boolean => moduleName.test(name);

/** The files in a text, which may come from a link. */
function filesIn(json: string | undefined): Files {
  const files: Files = { [defaultName]: "" };
  for (const [name, text] of Object.entries(fieldsOf(JSON.parse(json ?? "{}")))) {
    // The editor would change the line ends, and the code would no longer be known for the same.
    if (isModuleName(name) && typeof text === "string") files[name] = text.replaceAll(/\r\n?/g, "\n");
  }
  return files;
}

function readSaved(): string | undefined {
  try {
    return JSON.stringify(filesIn(localStorage.getItem(storageKey) ?? undefined));
  } catch {
    return undefined;
  }
}

class OwnProgram {
  readonly #saved = signal(readSaved());
  /** The extra named `program`, which links carry. */
  readonly #carried = computed(() => {
    const { program } = this.#lab.extras.value;
    return program === undefined ? undefined : JSON.stringify(filesIn(JSON.stringify(program)));
  });
  /** It came with a link, and editing it leaves the saved program alone. */
  readonly isVisitor = computed(
    () =>
      ![undefined, this.#saved.value].includes(this.#carried.value) &&
      !this.#lab.attachments.value.ownsProgram,
  );
  readonly #shown = computed(() => (this.isVisitor.value ? this.#carried.value : this.#saved.value));
  readonly files = computed(() => filesIn(this.#shown.value));
  readonly source = computed(() => this.files.value[defaultName]);
  readonly language = computed(() => languageOf(this.source.value));
  readonly hasOwn = computed(() => filesIn(this.#saved.value)[defaultName] !== "");
  readonly isStorageRefused = signal(false);
  /** The file in the editor. */
  readonly chosen = signal(defaultName);
  readonly shownFile = computed(() =>
    this.chosen.value in this.files.value ? this.chosen.value : defaultName,
  );
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
    addEventListener("storage", ({ key }) => key === storageKey && (this.#saved.value = readSaved()));
  }

  /** Without a text, the file is removed. */
  edit(name: string, text: string | undefined): void {
    const files = filesIn(JSON.stringify({ ...this.files.peek(), [name]: text }));
    if (this.isVisitor.peek()) this.#lab.setExtra("program", files);
    else this.keep(files);
  }

  /** Makes these the user's own. */
  keep(files: Files): void {
    batch(() => {
      this.#saved.value = JSON.stringify(files);
      this.carryOwn();
    });
    try {
      localStorage.setItem(storageKey, JSON.stringify(files));
      this.isStorageRefused.value = false;
    } catch {
      this.isStorageRefused.value = true;
    }
  }

  /** Puts a copy of the saved program in the scene, in place of any other. */
  carryOwn(): void {
    const saved = this.hasOwn.peek() ? this.#saved.peek() : undefined;
    batch(() => {
      if (saved !== this.#carried.peek()) this.#lab.setExtra("program", saved && filesIn(saved));
      if (!this.#lab.attachments.peek().ownsProgram) this.#lab.attach({ ownsProgram: true });
    });
  }
}

export const programOf = perLab((lab) => new OwnProgram(lab));

/** Links carry the user's own program only while it is in sight. */
export function useCarriedProgram(): void {
  const lab = useLab();
  const program = programOf(lab);
  const inputs = [program.isVisitor.value, program.files.value, lab.shown.value];
  useLayoutEffect(() => void (program.isVisitor.peek() || program.carryOwn()), inputs);
  useLayoutEffect(() => () => void (program.isVisitor.peek() || lab.setExtra("program", undefined)), []);
}
