import type { LadderBoard } from "../../engine/boards.ts";

// The built-in list has these, and the lengths of its ladders depend on them, so they stay in the search.
const rudeWords = new Set(
  `anal anus arse ass bastard bestial bitch bondage boob brothel butt clit cock coitus condom crap crotch damn dick
  dike enema fart feces fetish genital horny hymen incest kinky libido lynch molest muff nipple nude orgasm orgies orgy
  panties pee penile penis piss porn porno prick pubic pussy queer randy rape raping rapist rectum scrotum semen sex
  sexual sexy shag shit slut sperm tampon teat tit turd vagina vaginal vulva whore`.split(/\s+/),
);

/** Whether a word is one that a teacher would not project. A list of the user's own is shown as it is. */
export function isRude(word: string, { words, start, target }: LadderBoard): boolean {
  if (words || word === start || word === target) return false;
  return [/s$/, /es$/, /(?<=e)d$/, /(?<=..[^aeiou])(ed|ing)$/].some((ending) =>
    rudeWords.has(word.replace(ending, "")),
  );
}

/** Where a step of the search must name a rude word, its first letter stands for it. */
export function politely(word: string, board: LadderBoard): string {
  return isRude(word, board) ? word[0].padEnd(word.length, "•") : word;
}
