import { writeFile } from "node:fs/promises";
import { MazelabError } from "../engine/errors.ts";

/** Writes a file, or with "-" to standard output. */
export async function writeOut(path: string, content: string | Uint8Array): Promise<void> {
  if (path === "-") return void process.stdout.write(content);
  await writeFile(path, content).catch(({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "ENOENT" ? "there is no such folder" : message;
    throw new MazelabError({
      code: "unwritable",
      message: `cannot write ${path}: ${reason}`,
    });
  });
}
