import { MazelabError } from "../engine/errors.ts";
import { mostBytes, tooManyBytes } from "../engine/limits.ts";
import type { NamedFile } from "../ui/state/shown.ts";

export async function readFile(file: File): Promise<NamedFile> {
  if (file.size > mostBytes) throw tooManyBytes();
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new MazelabError({ code: "unreadable", message: `${file.name} cannot be read` });
  }
}
