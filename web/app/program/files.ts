import { MazelabError } from "../../engine/errors.ts";
import { programInput } from "../../engine/python/input.ts";
import { defaultName } from "../../engine/python/protocol.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { readFile } from "../read-file.ts";
import { isModuleName, programOf } from "./own-program.ts";

const longestFile = 2 ** 22;

/** Opens a helper module in the editor, empty if it is new. */
export function addHelper(lab: Lab, module: string | null): void {
  if (!module?.trim()) return;
  const program = programOf(lab);
  const file = `${module.trim().replace(/\.py$/, "")}.py`;
  if (!isModuleName(file)) {
    const message = "a module’s name has only letters, digits and underscores, as in grid_utils";
    lab.refusal.value = { error: new MazelabError({ code: "bad-option", message }) };
    return;
  }
  program.edit(file, program.files.peek()[file] ?? "");
  program.chosen.value = file;
}

/** Puts a text in a file's place, unless the user would rather keep what is there. */
function replaceFile(lab: Lab, file: string, text: string): void {
  const program = programOf(lab);
  const losesWork = ![undefined, "", text].includes(program.files.peek()[file]);
  if (losesWork && !confirm(`Put this in place of ${file === defaultName ? "your program" : file}?`)) return;
  program.edit(file, text);
  program.chosen.value = file;
}

async function textIn(file: File): Promise<string> {
  if (file.size > longestFile)
    throw new MazelabError({
      code: "too-large",
      message: `${file.name} is over the limit of 4 MB for a program or a log`,
    });
  return programInput((await readFile(file)).bytes) ?? "";
}

/** A file that another imports is a helper module, and any other is the program. */
export async function openProgramFiles(lab: Lab, files: File[]): Promise<void> {
  try {
    const texts = await Promise.all(files.map(textIn));
    const all = [...texts, ...Object.values(programOf(lab).files.peek())].join("\n");
    const isImported = (name: string): boolean =>
      isModuleName(name) && new RegExp(`^\\s*(from|import.*?) ${name.slice(0, -3)}\\b`, "m").test(all);
    files.forEach(({ name }, index) => replaceFile(lab, isImported(name) ? name : defaultName, texts[index]));
  } catch (error) {
    if (!(error instanceof MazelabError)) throw error;
    lab.refusal.value = { error };
  }
}

/** Turns Check to a program that was pasted or dropped. */
export async function openProgram(lab: Lab, given: string | File[]): Promise<void> {
  lab.setExtra("checks", "program");
  if (typeof given === "string") replaceFile(lab, defaultName, given);
  else await openProgramFiles(lab, given);
}

/** Before the page reads a program as a puzzle, or the editor inserts it. */
export function takeDroppedPrograms(lab: Lab): () => void {
  const take = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.some(({ name }) => /\.(py|m?js|log)$/i.test(name))) return;
    event.preventDefault();
    event.stopPropagation();
    void openProgramFiles(lab, files);
  };
  addEventListener("drop", take, true);
  return () => removeEventListener("drop", take, true);
}
