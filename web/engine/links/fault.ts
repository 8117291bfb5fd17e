import { MazelabError } from "../errors.ts";

export function linkFault(code: string, message: string): MazelabError {
  return new MazelabError({ code, message });
}

export function unreadable(why: string): MazelabError {
  return linkFault("bad-link", `this link cannot be opened: ${why}`);
}

export function overLimit(): MazelabError {
  return linkFault(
    "too-large",
    "this link would unpack to more than the largest puzzle, so it is not opened",
  );
}
