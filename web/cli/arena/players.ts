import { createHash, randomBytes } from "node:crypto";
import { MazelabError } from "../../engine/errors.ts";
import type { Journal } from "./journal.ts";

export interface Player {
  /** Stands for the key in the journal. */
  id: string;
  /** Shown to everyone, so never the key. */
  name: string;
  key: string;
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

/** `count` keys of the arena's own making, the same ones after a restart. */
export function madeUpKeys(count: number, journal?: Journal): string[] {
  const keys = journal?.entries.flatMap((entry) => ("key" in entry ? [entry.key] : [])) ?? [];
  while (keys.length < count) {
    const key = randomBytes(12).toString("hex");
    journal?.append({ key });
    keys.push(key);
  }
  return keys;
}

/** Each of `written` is `KEY` or `NAME:KEY`. */
export function playersOf(written: string[]): Player[] {
  const players = written.map((text, index) => {
    const colon = text.indexOf(":");
    const key = text.slice(colon + 1);
    return { id: digestOf(key), name: text.slice(0, Math.max(0, colon)) || `Rat ${index + 1}`, key };
  });
  const refuse = (message: string): never => {
    throw new MazelabError({ code: "bad-option", message });
  };
  for (const player of players) {
    if (!/^[!-~]+$/.test(player.key)) refuse(`the key of ${player.name} must be ASCII, without spaces`);
    const twin = players.find(({ key, name }) => key === player.key || name === player.name)!;
    if (twin.name === player.name && twin !== player) refuse(`two players are named ${player.name}`);
    if (twin !== player) refuse(`${twin.name} and ${player.name} have the same key`);
  }
  return players;
}
