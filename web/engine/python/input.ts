import { textOf } from "../encodings.ts";
import { imageHeaderOf } from "../images.ts";

/** The puzzle as the user gave it, which is the form that their program reads. An image has no such text. */
export function programInput(given: string | Uint8Array | undefined): string | undefined {
  if (given === undefined || (typeof given !== "string" && imageHeaderOf(given))) return undefined;
  return (typeof given === "string" ? given : textOf(given))
    .replace(/^\ufeff/, "")
    .replaceAll(/\r\n?/g, "\n");
}
