import { MazelabError } from "./errors.ts";

/** Check a file's size against this before reading it. */
export const mostBytes = 2 ** 26;

export function tooManyBytes(): MazelabError {
  return new MazelabError({ code: "too-large", message: "this is over the limit of 64 MiB" });
}
